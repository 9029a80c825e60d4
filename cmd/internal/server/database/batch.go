package database

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// maxBatch is the most rows that go into one statement.
const maxBatch = 128

// place names an entry.
type place struct {
	room string
	n    int
}

// job is a read or a write that waits for the next statement.
type job struct {
	place
	entries [][]byte
	done    chan error
}

// submit waits for a job's turn, and then for its statement.
func (db *DB) submit(ctx context.Context, queue chan<- *job, j *job) error {
	j.done = make(chan error, 1)
	select {
	case queue <- j:
		return <-j.done
	case <-db.closing:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

// runBatches gives run all the jobs that have come during its last call. So the busier a server is, the less each job costs.
func (db *DB) runBatches(queue <-chan *job, run func(context.Context, []*job)) {
	for {
		select {
		case first := <-queue:
			ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
			run(ctx, gather(first, queue))
			cancel()
		case <-db.closing:
			return
		}
	}
}

func gather(first *job, queue <-chan *job) []*job {
	batch := []*job{first}
	for len(batch) < maxBatch {
		select {
		case j := <-queue:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

// values returns rows of parameters, numbered from 1, with the types of their columns.
func values(count int, types ...string) string {
	rows := make([]string, count)
	for i := range rows {
		columns := make([]string, len(types))
		for j, kind := range types {
			columns[j] = fmt.Sprintf("CAST($%d AS %s)", 1+i*len(types)+j, kind)
		}
		rows[i] = "(" + strings.Join(columns, ", ") + ")"
	}
	return strings.Join(rows, ", ")
}
