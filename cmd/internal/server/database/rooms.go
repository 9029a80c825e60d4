package database

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match/room"
)

// Append is that of a room.Store. Entries that come while one commit waits for the disk share the next.
func (db *DB) Append(ctx context.Context, id string, n int, entry []byte) error {
	return db.submit(ctx, db.appends, &job{place: place{id, n}, entries: [][]byte{entry}})
}

// commit stores each entry that follows the last of its room.
func (db *DB) commit(ctx context.Context, batch []*job) {
	// In one order, so that the batches of two servers cannot deadlock.
	slices.SortStableFunc(batch, func(a, b *job) int { return cmp.Or(strings.Compare(a.room, b.room), a.n-b.n) })
	unique := slices.CompactFunc(slices.Clone(batch), func(a, b *job) bool { return a.place == b.place })
	var args []any
	for _, j := range unique {
		args = append(args, j.room, j.n, string(j.entries[0]), time.Now().Unix())
	}
	stored, err := collect(ctx, db.writer, func(p *place) []any { return []any{&p.room, &p.n} }, `
		WITH batch (room, n, entry, stored) AS (VALUES `+values(len(unique), "TEXT", "BIGINT", "TEXT", "BIGINT")+`)
		INSERT INTO entries SELECT * FROM batch
		WHERE n = 0 OR (SELECT 1 FROM entries e WHERE e.room = batch.room AND e.n = batch.n - 1) = 1
		ON CONFLICT DO NOTHING RETURNING room, n`, args...)
	for _, j := range batch {
		if i := slices.Index(stored, j.place); err == nil && i >= 0 {
			j.done <- nil
			stored[i] = place{} // a second entry for the same place has lost
		} else {
			j.done <- cmp.Or(err, room.ErrConflict)
		}
	}
}

// Read is that of a room.Store. Rooms that catch up share a query. A whole room may be long, and so is read by itself.
func (db *DB) Read(ctx context.Context, id string, n int) ([][]byte, error) {
	if n == 0 {
		return collect(ctx, db.reader, func(entry *[]byte) []any { return []any{entry} }, `SELECT entry FROM entries WHERE room = $1 ORDER BY n`, id)
	}
	j := &job{place: place{id, n}}
	err := db.submit(ctx, db.reads, j)
	return j.entries, err
}

// catchUp reads the entries from each job's place on.
func (db *DB) catchUp(ctx context.Context, batch []*job) {
	type row struct {
		job   int
		entry []byte
	}
	var args []any
	for i, j := range batch {
		args = append(args, i, j.room, j.n)
	}
	rows, err := collect(ctx, db.reader, func(r *row) []any { return []any{&r.job, &r.entry} }, `
		WITH batch (job, room, n) AS (VALUES `+values(len(batch), "BIGINT", "TEXT", "BIGINT")+`)
		SELECT job, entry FROM batch CROSS JOIN entries e WHERE e.room = batch.room AND e.n >= batch.n ORDER BY e.n`, args...)
	for _, r := range rows {
		batch[r.job].entries = append(batch[r.job].entries, r.entry)
	}
	for _, j := range batch {
		j.done <- err
	}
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
		ids, err := collect(ctx, db.reader, func(id *string) []any { return []any{id} }, `
			WITH batch (room, n) AS (VALUES `+values(len(batch), "TEXT", "BIGINT")+`)
			SELECT room FROM batch WHERE (SELECT 1 FROM entries e WHERE e.room = batch.room AND e.n = batch.n) = 1`, args...)
		if err != nil {
			return nil, err
		}
		behind = append(behind, ids...)
	}
	return behind, nil
}
