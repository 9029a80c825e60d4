package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
)

// The kinds of reason. Advice and a best move begin with ClearsBoard or EndsWithScore.
const (
	// ClearsBoard: the line clears the board. Number is its final score.
	ClearsBoard game.ReasonKind = "clears-board"
	// EndsWithScore: the line leaves bricks. Number is its final score.
	EndsWithScore game.ReasonKind = "ends-with-score"
	// TakesBigGroup: the move itself takes the line's big group. Number is its size, and Groups holds it.
	TakesBigGroup game.ReasonKind = "takes-big-group"
	// BuildsBigGroup: the line later takes a big group. Number is its size, and Groups holds its bricks where they stand now.
	BuildsBigGroup game.ReasonKind = "builds-big-group"
	// LosesBigGroup: no line was found after the move that gathers the best line's big group. Number and Groups are as for that.
	LosesBigGroup game.ReasonKind = "loses-big-group"
	// LosesClear: it is proved that the board could be cleared before the move, and cannot after it.
	LosesClear game.ReasonKind = "loses-clear"
	// StrandsBrick: the move leaves one brick of its colour, which can never go. Number is the colour, and Groups holds the brick.
	StrandsBrick game.ReasonKind = "strands-brick"
)

// bigGroup is the fewest bricks that are worth a mention as one group.
const bigGroup = 7

// plan is a line and its largest group.
type plan struct {
	engine.Line
	// largest holds the cells on which that group's bricks stand at the start, and turn is the move that takes it.
	largest []int
	turn    int
	// first is a cell of the first move's group.
	first int
}

func (a *adviser) study(position engine.Board, line engine.Line) plan {
	p, groups := plan{Line: line, first: a.Cell(line.Spots[0])}, a.Groups(position, line.Spots)
	for turn, group := range groups {
		if len(group) > len(groups[p.turn]) {
			p.turn = turn
		}
	}
	for _, s := range groups[p.turn] {
		p.largest = append(p.largest, a.Cell(s))
	}
	return p
}

func (p plan) about(kind game.ReasonKind) game.Reason {
	return game.Reason{Kind: kind, Number: len(p.largest), Groups: [][]int{p.largest}}
}

// merits says what a line achieves, when so many points have been scored before it.
func (p plan) merits(scored int) []game.Reason {
	end := game.Reason{Kind: EndsWithScore, Number: scored + p.Score}
	if p.Clears {
		end.Kind = ClearsBoard
	}
	switch {
	case len(p.largest) < bigGroup:
		return []game.Reason{end}
	case p.turn == 0:
		return []game.Reason{end, p.about(TakesBigGroup)}
	}
	return []game.Reason{end, p.about(BuildsBigGroup)}
}

// faults says why the first move of the line played falls short of the best line.
func faults(before *drain.State, played, best plan, lostClear bool) (reasons []game.Reason) {
	gap := best.Score - played.Score
	if lostClear {
		reasons, gap = append(reasons, game.Reason{Kind: LosesClear, Against: true}), gap-drain.ClearBonus
		if stranded, ok := strandedBrick(before, played.first); ok {
			reasons = append(reasons, stranded)
		}
	}
	// The group is to blame only if it explains half of what is lost.
	lost := drain.Points(len(best.largest)) - drain.Points(len(played.largest))
	if len(best.largest) >= bigGroup && lost > 0 && 2*lost >= gap {
		reason := best.about(LosesBigGroup)
		reason.Against = true
		reasons = append(reasons, reason)
	}
	return reasons
}

// strandedBrick finds the last brick of a colour, if a click on a cell leaves only one.
func strandedBrick(state *drain.State, clicked int) (game.Reason, bool) {
	colour, group := state.Piece(clicked).Value, state.Group(clicked)
	if state.Count(colour) == len(group)+1 {
		for cell := range state.Board().Len() {
			if state.Piece(cell).Value == colour && !slices.Contains(group, cell) {
				return game.Reason{Kind: StrandsBrick, Against: true, Number: colour, Groups: [][]int{{cell}}}, true
			}
		}
	}
	return game.Reason{}, false
}
