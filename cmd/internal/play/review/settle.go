package review

import (
	"math"
	"slices"

	"tetrad/game"
)

const (
	// surprise is how far the chances before and after a move must disagree for the later to correct the earlier.
	surprise = 0.2
	// doubt keeps a chance that is not proved away from 0 and 1.
	doubt = 0.01
)

// settle makes the searches' findings agree with each other, and grades the moves.
func settle(measure Measure, moves []Move, longestLine int) {
	switch measure {
	case WinChance:
		settleChances(moves, longestLine)
	case FinalScore:
		settleScores(moves, longestLine)
	case ExpectedPoints, Survival:
	}
	for i := range moves {
		if moves[i].Judged {
			moves[i].Verdict = measure.Grade(moves[i].Comparison)
		}
	}
	fillGaps(measure, moves)
}

// settleChances carries proofs and surprises back from the end of a match.
func settleChances(moves []Move, longestLine int) {
	// solved says that the position after the move is proved, not only its best known move.
	solved := false
	for i := len(moves) - 1; i >= 0; i-- {
		m := &moves[i]
		allLose := m.Best.Proved && m.Best.Value == 0
		if m.Judged && !m.Played.Proved && i+1 < len(moves) && moves[i+1].Judged {
			reply := moves[i+1].Best
			if value := 1 - reply.Value; solved || math.Abs(value-m.Played.Value) > surprise {
				m.correct(chance(value, solved), solved, reply.Line, longestLine)
			}
		}
		solved = m.Judged && (allLose || m.Best.Proved && m.Best.Value == 1)
	}
}

func chance(value float64, proved bool) float64 {
	if proved {
		return value
	}
	return min(max(value, doubt), 1-doubt)
}

// settleScores shares every line that was found with each position that it passes through or follows from.
func settleScores(moves []Move, longestLine int) {
	for i := 1; i < len(moves); i++ {
		m, before := &moves[i], moves[i-1].Played
		if !m.Judged || !moves[i-1].Judged || len(before.Line) < 2 {
			continue
		}
		onward := game.Evaluation{Move: before.Line[1], Value: before.Value, Proved: before.Proved, Line: before.Line[1:]}
		onward.Reasons = ofWholeLine(before.Reasons)
		if onward.Move == m.Played.Move && onward.Value > m.Played.Value {
			m.Played = onward
		}
		if onward.Value > m.Best.Value {
			m.Best = onward
		}
		m.order()
	}
	next := -1 // the nearest later move that is judged
	for i, m := range slices.Backward(moves) {
		if !m.Judged {
			continue
		}
		if next >= 0 && moves[next].Best.Value > m.Played.Value {
			later := moves[next].Best
			if next > i+1 {
				later.Line = nil
			}
			moves[i].Played.Reasons = ofWholeLine(later.Reasons)
			moves[i].correct(later.Value, later.Proved && next == i+1, later.Line, longestLine)
		}
		next = i
	}
}

// correct gives the played move the value of the line that follows it.
func (m *Move) correct(value float64, proved bool, line []game.Move, longestLine int) {
	m.Played.Value, m.Played.Proved, m.Corrected = value, proved, true
	m.Played.Line = append([]game.Move{m.Played.Move}, line[:min(len(line), longestLine)]...)
	m.order()
}

// order makes the played move the best one unless another is worth more.
func (m *Move) order() {
	rival := m.Best.Move
	if m.Comparison = m.Ordered(); m.Best.Move != rival {
		m.Played.Reasons = without(m.Played.Reasons, func(r game.Reason) bool { return r.Against })
		m.Best = m.Played
	}
}

// without copies, since findings share their reasons with the reviews that were published.
func without(reasons []game.Reason, drop func(game.Reason) bool) []game.Reason {
	if !slices.ContainsFunc(reasons, drop) {
		return reasons
	}
	return slices.DeleteFunc(slices.Clone(reasons), drop)
}

// ofWholeLine returns the reasons that hold at any point of a line, such as its final score. The others name cells, which move.
func ofWholeLine(reasons []game.Reason) []game.Reason {
	return without(reasons, func(r game.Reason) bool { return r.Against || r.Groups != nil })
}

// fillGaps gives each move that is not judged the value of the last that is, or at the start, of the first.
func fillGaps(measure Measure, moves []Move) {
	known := slices.IndexFunc(moves, func(m Move) bool { return m.Judged })
	for i := range moves {
		m := &moves[i]
		if m.Judged {
			known = i
			continue
		}
		switch {
		case known >= 0 && measure == WinChance && moves[known].Seat != m.Seat:
			m.Played.Value = chance(1-moves[known].Played.Value, false)
		case known >= 0 && measure.IsChance():
			m.Played.Value = chance(moves[known].Played.Value, false)
		case known >= 0:
			m.Played.Value = moves[known].Played.Value
		case measure.IsChance():
			m.Played.Value = 0.5
		}
		m.Best, m.Verdict = m.Played, Good
	}
}
