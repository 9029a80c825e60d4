package database

import (
	"context"
	"time"

	"tetrad/cmd/internal/play/circle"
)

// How many days after its last change a room or a circle is kept.
const (
	RoomDays   = 180
	CircleDays = 365
)

// Sweep deletes what has been kept long enough, and returns the number of rows. It takes a little at a time, so that moves need not wait.
func (db *DB) Sweep(ctx context.Context, now time.Time) (deleted int64, err error) {
	for _, step := range []struct {
		statement string
		before    any
	}{
		{`DELETE FROM entries WHERE room IN (
			SELECT room FROM entries opening WHERE n = 0 AND stored < $1
			AND (SELECT stored FROM entries e WHERE e.room = opening.room ORDER BY n DESC LIMIT 1) < $1 LIMIT 20)`,
			now.AddDate(0, 0, -RoomDays).Unix()},
		{`DELETE FROM circles WHERE id IN (SELECT id FROM circles WHERE changed < $1 LIMIT 1)`, now.AddDate(0, 0, -CircleDays).Unix()},
		{`DELETE FROM results WHERE (circle, member, kind, game, name) IN (
			SELECT circle, member, kind, game, name FROM results WHERE kind = 'daily' AND name < $1 LIMIT 500)`,
			now.AddDate(0, 0, -circle.DailyDays).Format(time.DateOnly)},
	} {
		for count := int64(1); count > 0; deleted += count {
			result, err := db.writer.ExecContext(ctx, step.statement, step.before)
			if err != nil {
				return deleted, err
			}
			count, _ = result.RowsAffected() // both drivers know it
		}
	}
	return deleted, nil
}
