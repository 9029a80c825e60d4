package database

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match/room"
)

// maxBatch is the most rows that go into one statement.
const maxBatch = 128

// place names an entry.
type place struct {
	room string
	n    int
}

func (p *place) fields() []any { return []any{&p.room, &p.n} }

// pending is an entry that waits for the next commit.
type pending struct {
	place
	entry string
	done  chan error
}

// Append is that of a room.Store. Entries that come while one commit waits for the disk share the next.
func (db *DB) Append(ctx context.Context, id string, n int, entry []byte) error {
	p := &pending{place{id, n}, string(entry), make(chan error, 1)}
	select {
	case db.appends <- p:
		return <-p.done
	case <-db.closing:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (db *DB) commitAppends() {
	defer close(db.closed)
	for {
		select {
		case first := <-db.appends:
			db.commit(db.gather(first))
		case <-db.closing:
			return
		}
	}
}

func (db *DB) gather(first *pending) []*pending {
	batch := []*pending{first}
	for len(batch) < maxBatch {
		select {
		case p := <-db.appends:
			batch = append(batch, p)
		default:
			return batch
		}
	}
	return batch
}

// commit stores each entry that follows the last of its room.
func (db *DB) commit(batch []*pending) {
	// In one order, so that the batches of two servers cannot deadlock.
	slices.SortStableFunc(batch, func(a, b *pending) int { return cmp.Or(strings.Compare(a.room, b.room), a.n-b.n) })
	unique := slices.CompactFunc(slices.Clone(batch), func(a, b *pending) bool { return a.place == b.place })
	args := []any{time.Now().Unix()}
	for _, p := range unique {
		args = append(args, p.room, p.n, p.entry)
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	stored, err := collect(ctx, db.writer, (*place).fields, `
		WITH batch (room, n, entry) AS (VALUES `+values(len(unique), 2, "TEXT", "BIGINT", "TEXT")+`)
		INSERT INTO entries SELECT room, n, entry, CAST($1 AS BIGINT) FROM batch
		WHERE n = 0 OR (SELECT 1 FROM entries e WHERE e.room = batch.room AND e.n = batch.n - 1) = 1
		ON CONFLICT DO NOTHING RETURNING room, n`, args...)
	for _, p := range batch {
		if i := slices.Index(stored, p.place); err == nil && i >= 0 {
			p.done <- nil
			stored[i] = place{} // a second entry for the same place has lost
		} else {
			p.done <- cmp.Or(err, room.ErrConflict)
		}
	}
}

// values returns rows of parameters, numbered from first, with the types of their columns.
func values(count, first int, types ...string) string {
	rows := make([]string, count)
	for i := range rows {
		columns := make([]string, len(types))
		for j, kind := range types {
			columns[j] = fmt.Sprintf("CAST($%d AS %s)", first+i*len(types)+j, kind)
		}
		rows[i] = "(" + strings.Join(columns, ", ") + ")"
	}
	return strings.Join(rows, ", ")
}

// Read is that of a room.Store.
func (db *DB) Read(ctx context.Context, id string, n int) ([][]byte, error) {
	return collect(ctx, db.reader, oneColumn[[]byte], `SELECT entry FROM entries WHERE room = $1 AND n >= $2 ORDER BY n`, id, n)
}

// Behind returns those of some open rooms that have more entries than they have read.
func (db *DB) Behind(ctx context.Context, rooms []room.Open) (behind []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	for batch := range slices.Chunk(rooms, maxBatch) {
		var args []any
		for _, r := range batch {
			args = append(args, r.ID, r.Entries)
		}
		ids, err := collect(ctx, db.reader, oneColumn[string], `
			WITH batch (room, n) AS (VALUES `+values(len(batch), 1, "TEXT", "BIGINT")+`)
			SELECT room FROM batch WHERE (SELECT 1 FROM entries e WHERE e.room = batch.room AND e.n = batch.n) = 1`, args...)
		if err != nil {
			return nil, err
		}
		behind = append(behind, ids...)
	}
	return behind, nil
}
