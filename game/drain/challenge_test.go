package drain_test

import (
	"reflect"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
)

// In this board "1,0" and then "0,0" clear it for 1,002, and "0,0" and then "0,0" leave a brick.
var twoMoves = []string{"1 2 2", "1 2 1"}

func open(t *testing.T, challenge *game.Challenge, moves ...game.Move) *game.Session {
	t.Helper()
	session, err := game.Open(drain.Start, game.Record{Board: twoMoves, Challenge: challenge, Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestOutcomesAndStars(t *testing.T) {
	clears, sticks := []game.Move{"1,0", "0,0"}, []game.Move{"0,0", "0,0"}
	met, failed := game.Outcome{Ending: game.GoalMet, Won: true}, game.Outcome{Ending: game.GoalFailed}
	for _, c := range []struct {
		what      string
		challenge *game.Challenge
		moves     []game.Move
		want      game.Outcome
		stars     int
	}{
		{"in play", nil, clears[:1], game.Outcome{}, 0},
		{"cleared", nil, clears, game.Outcome{Ending: game.Cleared, Won: true}, 0},
		{"stuck", nil, sticks, game.Outcome{Ending: game.NoLegalMove}, 0},
		{"no star scores", &game.Challenge{Goal: "Clear"}, clears, met, 3},
		{"on the last move", &game.Challenge{Within: 2, Stars: []int{1002, 1003}}, clears, met, 2},
		{"below both stars", &game.Challenge{Stars: []int{1003, 1003}}, clears, met, 1},
		{"out of moves", &game.Challenge{Within: 1}, clears[:1], failed, 0},
		{"a brick left", &game.Challenge{}, sticks, failed, 0},
		{"a par waits for the end", &game.Challenge{Goal: "score", Points: 1}, clears[:1], game.Outcome{}, 0},
		{"the penalty counts", &game.Challenge{Goal: "score", Points: 1}, sticks, failed, 0},
		{"exactly par", &game.Challenge{Goal: "score", Points: 1002}, clears, met, 3},
	} {
		session := open(t, c.challenge, c.moves...)
		progress, _ := session.Progress()
		if got := session.Outcome(); got != c.want || progress.Stars != c.stars || got.Over() != (len(session.State().Moves()) == 0) {
			t.Errorf("%s: got %+v and %d stars, with the moves %v", c.what, got, progress.Stars, session.State().Moves())
		}
	}
}

func TestProgressCountsBricksAndMoves(t *testing.T) {
	session := open(t, &game.Challenge{Within: 4}, "1,0")
	got, _ := session.Progress()
	want := game.Progress{Status: game.Undecided, MovesLeft: 3, Tasks: []game.Task{{Kind: drain.TaskBricks, Done: 3, Need: 6}}}
	if s := session.State().(*drain.State); !reflect.DeepEqual(got, want) || s.Count(1) != 3 || s.Count(2) != 0 || s.Count(0) != 0 {
		t.Errorf("got %+v, with %d and %d bricks", got, s.Count(1), s.Count(2))
	}
}

func TestBadChallengesAreRefused(t *testing.T) {
	for cause, challenge := range map[string]game.Challenge{
		"goal":         {Goal: "win"},
		"takes only":   {Tile: 64},
		"within is -1": {Within: -1},
		"needs points": {Goal: "score"},
		"no points":    {Points: 5},
		"two scores":   {Stars: []int{1100, 1050}},
	} {
		if _, _, err := drain.Start(game.Record{Board: twoMoves, Challenge: &challenge}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", challenge, err, cause)
		}
	}
}

func TestAGroupHasOneSpelling(t *testing.T) {
	for _, move := range []game.Move{"1,0", "2,1", "1 1", " 2 , 1 ", "2\t1"} {
		if got := open(t, nil, move).Record().Moves[0]; got != "1,0" {
			t.Errorf("%q is written %q", move, got)
		}
	}
	for _, options := range drain.Offers() {
		state, _, _ := drain.Start(options)
		s := state.(*drain.State)
		for _, move := range s.Moves() {
			named, _ := s.Board().FindCell(string(s.Spell(move)))
			for _, cell := range s.Group(named) {
				if other := game.Move(s.Board().CellName(cell)); s.Spell(other) != s.Spell(move) {
					t.Fatalf("one group is written %s and %s", s.Spell(other), s.Spell(move))
				}
			}
		}
	}
}
