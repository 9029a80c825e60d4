package challenge_test

import (
	"testing"
	"time"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/game/match3"
)

var today = time.Date(2027, 3, 1, 23, 30, 0, 0, time.FixedZone("west", -8*60*60))

func TestTheMatch3DailyEndsAndLeavesAnEndlessOneAlone(t *testing.T) {
	files := store.Open(storage.NewMemory(), nil)
	defer files.Close()
	g, _ := games.Find("match3")
	// sit plays so many moves at a table, or until the end.
	sit := func(session *game.Session, err error, moves int) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		at := table.New(g.Kind, session, table.Options{Files: files})
		for at.Enter(); moves > 0 && !at.Over(); moves-- {
			if err := at.Play(session.State().Moves()[0]); err != nil {
				t.Fatal(err)
			}
		}
		at.Leave()
	}
	released := games.Daily(g, today)
	released.Mode, released.ID = match3.ModeEndless, "daily-match3-2027-03-01"
	endless, err := game.Open(g.Rules, released)
	sit(endless, err, 40)

	session, err := challenge.OpenDaily(files, g, today)
	if sit(session, err, 10); session.Played() != 10 || len(challenge.ReadDiary(files, g)) > 0 {
		t.Errorf("after %d moves the diary is %v", session.Played(), challenge.ReadDiary(files, g))
	}
	session, err = challenge.OpenDaily(files, g, today.AddDate(0, 0, -1))
	sit(session, err, 1)
	session, err = challenge.OpenDaily(files, g, today)
	sit(session, err, 20)
	if got := challenge.ReadDiary(files, g); !session.Over() || len(got) != 1 || got["2027-03-01"].Score != session.State().Scores()[0] {
		t.Errorf("after %d moves the diary is %v", session.Played(), got)
	}
	if kept, _ := files.Find(g.Name, released.ID); len(kept.Moves) != 40 || kept.Mode != match3.ModeEndless {
		t.Errorf("the endless daily became %+v", kept)
	}
}

func TestStreaksRunAcrossGamesAndWaitForToday(t *testing.T) {
	for _, c := range []struct {
		diaries          []challenge.Diary
		current, longest int
	}{
		{nil, 0, 0},
		{[]challenge.Diary{{"2027-03-01": {}, "2027-02-27": {}}, {"2027-02-28": {}, "2027-03-01": {}}}, 3, 3},
		{[]challenge.Diary{{"2027-02-28": {}, "2026-12-31": {}, "2027-01-01": {}}}, 1, 2},
		{[]challenge.Diary{{"2027-02-27": {}, "2027-03-02": {}, "soon": {}}}, 0, 1},
	} {
		if current, longest := challenge.Streaks(c.diaries, today); current != c.current || longest != c.longest {
			t.Errorf("%v: got %d and %d, want %d and %d", c.diaries, current, longest, c.current, c.longest)
		}
	}
}
