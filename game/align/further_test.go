package align_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

// onStrip opens a record on two rows of eight, after some moves.
func onStrip(t *testing.T, record game.Record, moves string) (*game.Session, error) {
	t.Helper()
	record.Lattice, record.Moves = aligntest.Box(t, lattice.Design{Align: 4}, 8, 2, 1), aligntest.Moves(moves)
	return game.Open(align.Start, record)
}

func mustOpen(t *testing.T, record game.Record, moves string) *game.Session {
	t.Helper()
	session, err := onStrip(t, record, moves)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func handicap(first, second int) game.Record {
	return game.Record{Players: []game.Player{{Target: first}, {Target: second}}}
}

func TestSwapGivesTheFirstSphereToPlayerTwo(t *testing.T) {
	session := mustOpen(t, game.Record{Opening: "Swap"}, "+0,00,0")
	if legal := len(session.State().Moves()); legal != 16 {
		t.Errorf("%d moves are legal, want 15 spheres and the swap", legal)
	}
	steps, err := session.Play(" SWAP")
	if want := []game.Step{{Kind: game.Appeared, Piece: game.Piece{Value: 2}}}; err != nil || !slices.Equal(steps, want) {
		t.Fatalf("got %v, %v", steps, err)
	}
	s := session.State().(*align.State)
	if s.Owner(0) != 2 || s.Turn() != 0 || s.Free() != 15 || len(s.Moves()) != 15 {
		t.Errorf("owner %d, turn %d, %d free, %d legal", s.Owner(0), s.Turn(), s.Free(), len(s.Moves()))
	}
	if record := session.Record(); record.Format != 2 || !slices.Equal(record.Moves, aligntest.Moves("0,0,0 swap")) {
		t.Errorf("format %d, moves %q", record.Format, record.Moves)
	}
	session = mustOpen(t, game.Record{Opening: "swap"}, "0,0,0 swap 0,1,0 1,0,0 2,1,0 2,0,0 4,1,0 3,0,0")
	if got := session.State().Scores(); !slices.Equal(got, []int{0, 3}) {
		t.Errorf("the swapped sphere's row gave %v", got)
	}
}

func TestSwapIsLegalOnlyAsTheSecondMoveOfItsOpening(t *testing.T) {
	for moves, opening := range map[string]string{
		"0,0,0 swap": "plain", "swap": "swap", "0,0,0 swap swap": "swap", "0,0,0 1,0,0 2,0,0 swap": "swap",
	} {
		if _, err := onStrip(t, game.Record{Opening: opening}, moves); err == nil {
			t.Errorf("%q was accepted in the %s opening", moves, opening)
		}
	}
	if record := mustOpen(t, game.Record{Opening: "plain"}, "").Record(); record.Format != 1 {
		t.Errorf("the plain opening has format %d", record.Format)
	}
}

func TestOutcomes(t *testing.T) {
	const (
		threeEach = "0,0,0 0,1,0 1,0,0 1,1,0 2,0,0 2,1,0 3,0,0 3,1,0"
		blocked   = threeEach + " 4,1,0 4,0,0"
	)
	for name, test := range map[string]struct {
		record game.Record
		moves  string
		want   game.Outcome
	}{
		"neither has their own target yet": {handicap(4, 5), threeEach, game.Outcome{}},
		"the second has the lower target":  {handicap(4, 3), threeEach, game.Outcome{Ending: game.TargetReached, Winner: 2}},
		"a seat with none has the match's": {
			game.Record{Target: 3, Players: []game.Player{{Target: 9}}}, threeEach, game.Outcome{Ending: game.TargetReached, Winner: 2},
		},
		"the one who lacks fewer wins":  {handicap(9, 8), blocked + " 5,0,0 5,1,0", game.Outcome{Ending: game.NobodyCanScore, Winner: 2}},
		"lacking as many is a draw":     {handicap(9, 9), blocked + " 5,0,0 5,1,0", game.Outcome{Ending: game.NobodyCanScore}},
		"with one target, scores count": {handicap(9, 0), blocked + " 5,0,0 5,1,0", game.Outcome{Ending: game.NobodyCanScore}},
		"the first resigns at once":     {game.Record{}, "resign", game.Outcome{Ending: game.Resigned, Winner: 2}},
		"the second resigns":            {game.Record{}, "0,0,0 Resign", game.Outcome{Ending: game.Resigned, Winner: 1}},
	} {
		session := mustOpen(t, test.record, test.moves)
		if got := session.Outcome(); got != test.want || session.State().(*align.State).Winner() != got.Winner || session.Over() != got.Over() {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
		if _, err := session.Play(game.Resign); errors.Is(err, game.ErrOver) != test.want.Over() {
			t.Errorf("%s: resigning gave %v", name, err)
		}
	}
}

func TestChallengeStandings(t *testing.T) {
	// The first player has an open pair, and the second a pair in the corner.
	start := aligntest.Moves("2,0,0 0,1,0 3,0,0 1,1,0")
	for _, test := range []struct {
		goal                   string
		target, within, points int
		moves                  string
		want                   game.GoalStatus
		left                   int
	}{
		{"win", 1, 2, 0, "", game.Undecided, 2},
		{"win", 1, 2, 0, "4,0,0 5,0,0", game.Undecided, 1},
		{"Win", 1, 2, 0, "4,0,0 5,0,0 1,0,0", game.Met, 0},
		{"win", 1, 2, 0, "4,0,0 5,0,0 7,0,0", game.Failed, 0},
		{"win", 1, 0, 0, "4,0,0 5,0,0 7,0,0", game.Undecided, 0},
		{"win", 1, 5, 0, "7,0,0 2,1,0 7,1,0 3,1,0", game.Failed, 3},
		{"win", 1, 2, 0, "resign", game.Failed, 2},
		{"score", 0, 3, 4, "4,0,0 5,0,0 1,0,0", game.Undecided, 1},
		{"score", 0, 3, 4, "4,0,0 5,0,0 1,0,0 7,1,0 0,0,0", game.Met, 0},
		{"score", 0, 3, 4, "4,0,0 5,0,0 1,0,0 0,0,0 7,1,0", game.Failed, 0},
		{"score", 0, 3, 4, "4,0,0 resign", game.Met, 2},
		{"defend", 1, 2, 0, "7,0,0 2,1,0 3,1,0", game.Undecided, 0},
		{"defend", 1, 2, 0, "7,0,0 2,1,0 3,1,0 4,0,0", game.Met, 0},
		{"defend", 1, 2, 0, "7,0,0 2,1,0 7,1,0 3,1,0", game.Failed, 0},
		{"defend", 1, 4, 0, "4,0,0 5,0,0 1,0,0", game.Met, 2},
	} {
		challenge := game.Challenge{Start: start, Goal: test.goal, Within: test.within, Points: test.points}
		session := mustOpen(t, game.Record{Target: test.target, Challenge: &challenge}, test.moves)
		got, _ := session.Progress()
		met := test.want == game.Met
		if got.Status != test.want || got.MovesLeft != test.left || (got.Stars == game.MaxStars) != met ||
			session.Over() == (test.want == game.Undecided) || session.Outcome().Won != met {
			t.Errorf("%+v: got %+v, %+v", test, got, session.Outcome())
		}
	}
}

func TestTheSolverIsTheSeatToMoveAndCountsOnlyNewPoints(t *testing.T) {
	challenge := game.Challenge{Start: aligntest.Moves("7,0,0 0,1,0 5,0,0 1,1,0 3,0,0 2,1,0 1,0,0 3,1,0 0,0,0"), Goal: "score", Within: 3, Points: 2}
	state := mustOpen(t, game.Record{Challenge: &challenge}, "4,1,0").State().(*align.State)
	if got, _ := state.Goal(); got != (align.Goal{Kind: align.GoalScore, Solver: 1, Attacker: 1, Moves: 2, Score: 5}) {
		t.Errorf("got %+v", got)
	}
	if got, _ := state.Progress(); !slices.Equal(got.Tasks, []game.Task{{Kind: align.TaskPoints, Done: 1, Need: 2}}) {
		t.Errorf("got %+v", got)
	}
}

func TestFurtherRulesAreRefusedWithTheReason(t *testing.T) {
	for want, record := range map[string]game.Record{
		`opening "pie"`:           {Opening: "pie"},
		"2: the target is -1":     handicap(0, -1),
		"the rung is 9":           {Players: []game.Player{{Rung: 9}}},
		`goal "clear"`:            {Challenge: &game.Challenge{Goal: "clear"}},
		"within is -1":            {Challenge: &game.Challenge{Within: -1}},
		"needs within":            {Challenge: &game.Challenge{Goal: "defend"}},
		"needs points":            {Challenge: &game.Challenge{Goal: "score"}},
		"points belongs":          {Challenge: &game.Challenge{Points: 3}},
		"takes only":              {Challenge: &game.Challenge{Tile: 64}},
		"raise the target":        {Target: 3, Challenge: &game.Challenge{Goal: "score", Points: 4}},
		`start move 2, "0,0,0": `: {Challenge: &game.Challenge{Start: aligntest.Moves("0,0,0 0,0,0")}},
		"already over":            {Challenge: &game.Challenge{Start: aligntest.Moves("resign")}},
	} {
		if _, err := onStrip(t, record, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
