package challenge

import (
	"fmt"
	"slices"
	"time"

	"tetrad/game"
)

// rotation is the puzzles that are dailies from a date on.
type rotation struct {
	from string
	ids  []string
}

// rotations are in the order of their dates, and never change, since friends with different releases must get the same
// daily. New puzzles come in with a new rotation, from a date well ahead, and not before 2028.
var rotations = []rotation{{
	ids: slices.Concat(
		firstOf("forks", 14), firstOf("harvest", 16), firstOf("hold", 12), firstOf("tempo", 16), firstOf("honeycomb", 18),
		firstOf("cannonballs", 18), firstOf("quiet", 14), firstOf("escapes", 14), firstOf("windfall", 12), firstOf("finish", 8),
		[]string{"align-finish-14"}),
}}

// firstOf returns the IDs of the first puzzles of one of Align's packs.
func firstOf(pack string, count int) (ids []string) {
	for i := range count {
		ids = append(ids, fmt.Sprintf("align-%s-%d", pack, i+1))
	}
	return ids
}

// dailyPuzzle returns the puzzle of a calendar date. It has an ID of its own, so that its progress is kept apart from the pack's.
func dailyPuzzle(day time.Time) game.Record {
	// stride is a prime larger than any rotation, so the days visit every puzzle before one returns.
	const stride = 7919
	date, days := day.Format(time.DateOnly), uint64(Date(day).Unix()/(24*60*60))
	var ids []string
	for _, r := range rotations {
		if r.from <= date {
			ids = r.ids
		}
	}
	pack, i, _ := Builtin().Find(ids[days*stride%uint64(len(ids))]) // a test finds them all
	record := pack.Challenges[i].Record
	record.Daily, record.Challenge = date, new(*record.Challenge)
	record.Challenge.ID = "daily-" + record.Game + "-" + date
	return record
}
