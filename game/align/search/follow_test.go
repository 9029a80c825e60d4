package search

import (
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/game/align/internal/arena"
	"tetrad/lattice"
)

func following(t *testing.T, board *lattice.Lattice, target int, moves string) *align.State {
	return aligntest.Open(t, game.Record{Lattice: board, Rule: align.FollowRule, Target: target, Moves: aligntest.Moves(moves)})
}

func TestReasonsSayWhereAMoveSendsTheOpponent(t *testing.T) {
	board := aligntest.Box(t, lattice.Design{Align: 4, Diagonals: true}, 5, 5, 1)
	const cornering, defending = "2,3,0 1,3,0 2,2,0 4,2,0 4,4,0 3,4,0 1,2,0 0,2,0 0,4,0 0,1,0 2,1,0 4,3,0", "2,3,0 3,2,0 3,3,0 3,1,0 2,1,0 1,2,0 1,3,0 1,4,0 1,1,0"
	for _, test := range []struct {
		moves  string
		target int
		move   game.Move
		kind   game.ReasonKind
	}{
		{cornering, 1, "0,3,0", WinsIn}, {cornering, 1, "0,3,0", Corners}, {cornering, 1, "0,3,0", LeavesAnswers}, {defending, 1, "2,2,0", KeepsAway},
	} {
		advice := advise(t, following(t, board, test.target, test.moves), aFewMilliseconds, 0)
		if advice.Move != test.move || !slices.ContainsFunc(advice.Reasons, func(r game.Reason) bool { return r.Kind == test.kind && len(r.Groups) > 0 }) {
			t.Errorf("got %+v, want %s for %s", advice, test.kind, test.move)
		}
	}
}

func TestFollowingOnTheLargestLatticeIsLegalAndClaimsNoProof(t *testing.T) {
	state := following(t, aligntest.Largest(t), 1, "30,15,15")
	for i := 0; i < 4 && !state.Over(); i++ {
		advice := advise(t, state, game.Budget{Level: levels[i%len(levels)], Nodes: 300}, 0)
		if state = aligntest.Then(t, state, advice.Move); advice.Reasons[0].Kind == WinsIn {
			t.Errorf("it claims %+v", advice)
		}
	}
}

func TestTheFollowRulesNetworkBeatsAGlanceAndAScript(t *testing.T) {
	start := following(t, aligntest.Builtin(t, "cube-5"), 7, "")
	searching := computer(t, game.Budget{Level: game.Hard, Nodes: 150})
	for name, weaker := range map[string]arena.Player{"normal": computer(t, game.Budget{Level: game.Normal}), "a script": arena.Greedy.On(start.Lattice())} {
		if got := arena.Share(start, searching, weaker, 16, 1); got < 75 {
			t.Errorf("it takes %v%% from %s", got, name)
		}
	}
}
