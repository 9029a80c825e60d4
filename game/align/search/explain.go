package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
)

// foresight is what a search has proved about a move.
type foresight struct {
	// winsIn counts the mover's moves to a forced win, or to a challenge's goal. The line plays them out.
	winsIn int
	line   []game.Move
	// holds says that the move keeps a challenge's attacker from its goal.
	holds bool
}

// explain lists what a legal move does, the weightiest first. There is always a reason.
func explain(state *align.State, move game.Move, seen foresight) []game.Reason {
	cell, ok := cellOf(state, move)
	switch {
	case move == align.Swap:
		return []game.Reason{firstSphere(Swaps, state)}
	case !ok:
		return []game.Reason{{Kind: Resigns}}
	}
	own := state.Turn() + 1
	scores, blocks := points(Scores, state, cell, own), points(Blocks, state, cell, otherOwner(own))
	if next, err := play(state, move); err == nil && next.Winner() == own {
		return []game.Reason{{Kind: WinsMatch, Groups: scores.Groups}}
	}
	var reasons []game.Reason
	switch goal, _ := state.Goal(); {
	case seen.winsIn > 0 && (goal.Kind != align.GoalScore || goal.Solver != state.Turn()):
		reasons = append(reasons, game.Reason{Kind: WinsIn, Number: seen.winsIn, Groups: scoringRows(state, seen.line, own)})
	case seen.winsIn > 1:
		reasons = append(reasons, game.Reason{Kind: ScoresIn, Number: seen.winsIn, Groups: scoringRows(state, seen.line, own)})
	}
	other := state.Turn() ^ 1
	if target := state.TargetOf(other); target > 0 && state.Score(other)+blocks.Number >= target {
		reasons, blocks = append(reasons, game.Reason{Kind: BlocksWin, Groups: blocks.Groups}), game.Reason{}
	}
	facts := slices.DeleteFunc([]game.Reason{scores, blocks, threatReason(state, cell)}, func(r game.Reason) bool { return r.Number == 0 })
	weighty, slight := sendingReasons(state, cell)
	if reasons = slices.Concat(reasons, weighty, facts, slight); len(reasons) == 0 {
		reasons = append(reasons, quietReason(state, cell))
	}
	if seen.holds {
		reasons = append(reasons, game.Reason{Kind: Holds})
	}
	return reasons
}

func firstSphere(kind game.ReasonKind, state *align.State) game.Reason {
	first, _ := state.Last()
	return game.Reason{Kind: kind, Groups: [][]int{{first}}}
}

// threatReason returns the weightiest of a fork made, a fork prevented and a threat made. Its Number is 0 if there is none.
func threatReason(state *align.State, cell int) game.Reason {
	own := state.Turn() + 1
	made, prevented := threats(MakesFork, state, cell, own), threats(PreventsFork, state, cell, otherOwner(own))
	switch {
	case made.Number >= 2:
		return made
	case prevented.Number >= 2:
		return prevented
	}
	made.Kind = MakesThreat
	return made
}

func quietReason(state *align.State, cell int) game.Reason {
	own := state.Turn() + 1
	if prevented := threats(PreventsThreat, state, cell, otherOwner(own)); prevented.Number > 0 {
		return prevented
	}
	if rows := fullestRows(state, cell, own); len(rows) > 0 {
		return game.Reason{Kind: Builds, Groups: rows}
	}
	rows := fullestRows(state, cell, otherOwner(own))
	if len(rows) == 0 && state.Follows() {
		return narrows(state.AnswersTo(cell))
	}
	return game.Reason{Kind: Spoils, Groups: rows}
}
