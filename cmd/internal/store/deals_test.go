package store_test

import (
	"testing"
	"time"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
)

func TestHowLongHelpCounts(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 12, 0, 0, 0, time.Local) }
	level := game.Record{Game: "align", Challenge: &game.Challenge{Goal: "win", Within: 2}}
	puzzle, deal := level, game.Record{Game: "2048", Seed: 20270110}
	daily := deal
	puzzle.Daily, daily.Daily = "2027-01-10", "2027-01-10"
	for name, c := range map[string]struct {
		helped, played     game.Record
		helpedOn, playedOn int
		counts             bool
	}{
		"a level, the same day":            {level, level, 10, 10, true},
		"a level, the next day":            {level, level, 10, 11, false},
		"a daily puzzle, for good":         {puzzle, puzzle, 10, 30, true},
		"a daily from a later time zone":   {puzzle, puzzle, 9, 10, true},
		"the daily, opened as a level":     {level, puzzle, 10, 11, true},
		"the level, before it was a daily": {level, puzzle, 9, 10, false},
		"the level, after it was a daily":  {puzzle, level, 10, 11, false},
		"a daily deal, opened by its seed": {deal, daily, 1, 30, true},
		"another deal":                     {deal, game.Record{Game: "2048", Seed: 1}, 10, 10, false},
	} {
		dir := t.TempDir()
		one, other := store.Open(disk.At(dir), nil), store.Open(disk.At(dir), nil)
		if other.Helped(store.DealOf(c.played), day(c.playedOn)) {
			t.Errorf("%s: help counts before it is given", name)
		}
		one.NoteHelp(store.DealOf(c.helped), day(c.helpedOn))
		one.Close()
		if got := other.Helped(store.DealOf(c.played), day(c.playedOn)); got != c.counts {
			t.Errorf("%s: help counts: %t", name, got)
		}
		other.Close()
	}
}

func TestHelpAndTriesCountWithoutTheirOwnFile(t *testing.T) {
	files := store.Open(storage.NewMemory(), nil)
	defer files.Close()
	deal := game.Record{Game: "2048", Seed: 3, Board: []string{"2 .", ". 2"}}
	files.MarkSeen("hinted-" + store.IDOf(deal))
	puzzle := game.Record{Game: "align", Challenge: &game.Challenge{Goal: "win"}, Daily: "2027-01-10", ID: "second"}
	files.AddBestResult(store.BestResult{Deal: store.DealKey(puzzle), Daily: puzzle.Daily, ID: "first", UsedHint: true})
	files.NoteTry(puzzle, time.Now())
	if !files.Helped(store.DealOf(deal), time.Now()) || !files.Helped(store.DealOf(puzzle), time.Now()) || files.Retries(puzzle) != 1 {
		t.Error("something is forgotten")
	}
}
