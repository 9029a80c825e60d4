package align_test

import (
	"testing"

	"tetrad/game"
	"tetrad/game/align"
)

func TestEitherSeatForfeitsAndTheOtherWins(t *testing.T) {
	for _, c := range []struct {
		move, written game.Move
		want          game.Outcome
		format        int
	}{
		{"resign 1", "resign 1", game.Outcome{Ending: game.Resigned, Winner: 2}, 3},
		{" Resign  2", "resign", game.Outcome{Ending: game.Resigned, Winner: 1}, 2},
		{"timeout", "timeout", game.Outcome{Ending: game.TimeUp, Winner: 1}, 3},
	} {
		record := align.Defaults()
		record.Moves = []game.Move{"0,0,0", c.move}
		session, err := game.Open(align.Start, record)
		if err != nil {
			t.Fatal(err)
		}
		if got := session.Record(); session.Outcome() != c.want || got.Moves[1] != c.written || got.Format != c.format || session.State().Moves() != nil {
			t.Errorf("%q ends as %+v, and is written %q in format %d", c.move, session.Outcome(), got.Moves[1], got.Format)
		}
		if _, err := session.Play("resign 2"); err == nil {
			t.Errorf("a seat resigned after %q", c.move)
		}
	}
}

func TestThereIsNoThirdSeatToResign(t *testing.T) {
	record := align.Defaults()
	record.Moves = []game.Move{"resign 3"}
	if _, err := game.Open(align.Start, record); err == nil {
		t.Error("it was accepted")
	}
}
