package slide_test

import (
	"reflect"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/slide"
)

func TestOutcomesAndStars(t *testing.T) {
	chain := []string{". . . .", ". . . .", ". . . .", "64 32 16 16"}
	met, failed := game.Outcome{Ending: game.GoalMet, Won: true}, game.Outcome{Ending: game.GoalFailed}
	for _, c := range []struct {
		what         string
		board        []string
		challenge    *game.Challenge
		lefts, stars int
		want         game.Outcome
	}{
		{"in play", chain, nil, 1, 0, game.Outcome{}},
		{"the goal of a small board", []string{". .", "8 8"}, nil, 1, 0, game.Outcome{Won: true}},
		{"won and stuck", []string{"64 32", "8 8"}, nil, 1, 0, game.Outcome{Ending: game.NoLegalMove, Won: true}},
		{"on the way", chain, &game.Challenge{Tile: 128, Within: 3}, 2, 0, game.Outcome{}},
		{"on the last move", chain, &game.Challenge{Tile: 128, Within: 3, Stars: []int{3, 2}}, 3, 2, met},
		{"out of moves", chain, &game.Challenge{Tile: 128, Within: 2}, 2, 0, failed},
		{"met and stuck at once", []string{"8 16", "16 16"}, &game.Challenge{Tile: 32, Within: 5}, 1, 3, met},
		{"stuck", []string{"64 32", "8 8"}, &game.Challenge{Tile: 128, Within: 5}, 1, 0, failed},
		{"the new tile takes a cell", []string{"8 8", "16 16"}, &game.Challenge{Goal: "free", Free: 2, Within: 1}, 1, 0, failed},
		{"dug out", []string{"8 8", "16 16"}, &game.Challenge{Goal: "Free", Free: 1, Within: 1}, 1, 3, met},
	} {
		session, err := game.Open(slide.Start, game.Record{Board: c.board, Challenge: c.challenge, Moves: []game.Move{"left", " LEFT", "Left"}[:c.lefts]})
		if err != nil {
			t.Fatalf("%s: %v", c.what, err)
		}
		progress, _ := session.Progress()
		if got := session.Outcome(); got != c.want || progress.Stars != c.stars || got.Over() != (len(session.State().Moves()) == 0) {
			t.Errorf("%s: got %+v and %d stars, with the moves %v", c.what, got, progress.Stars, session.State().Moves())
		}
		if got, want := session.Record().Moves, []game.Move{"left", "left", "left"}[:c.lefts]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the moves are written %q", c.what, got)
		}
		if session.State().(*slide.State).Won() {
			t.Errorf("%s: the report says won, with no 2048 tile", c.what)
		}
	}
}

func TestBadChallengesAreRefused(t *testing.T) {
	for cause, challenge := range map[string]game.Challenge{
		"goal":            {Goal: "win", Within: 5},
		"takes only":      {Tile: 64, Points: 1, Within: 5},
		"within is 0":     {Tile: 64},
		"power of two":    {Tile: 100, Within: 5},
		"from 1 to 2":     {Goal: "free", Free: 3, Within: 5},
		"falling":         {Tile: 64, Within: 5, Stars: []int{3, 4}},
		"before any move": {Tile: 8, Within: 5},
	} {
		if _, _, err := slide.Start(game.Record{Board: []string{"8 .", "2 2"}, Challenge: &challenge}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", challenge, err, cause)
		}
	}
}

func TestTheGoalGrowsWithTheBoard(t *testing.T) {
	for size, want := range map[game.Size]int{{W: 3, H: 3, D: 1}: 256, {W: 4, H: 4, D: 1}: 2048, {W: 5, H: 5, D: 1}: 2048, {W: 8, H: 8, D: 1}: 8192, {W: 4, H: 4, D: 4}: 4096} {
		if state, _, _ := slide.Start(game.Record{Size: size}); state.(*slide.State).Goal() != want {
			t.Errorf("the goal of %v is %d, want %d", size, state.(*slide.State).Goal(), want)
		}
	}
}
