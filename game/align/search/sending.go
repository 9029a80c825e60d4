package search

import (
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
)

// fewAnswers is the most that are worth remarking on.
const fewAnswers = 3

// sendingReasons says what a move achieves by where it sends the other player, under the follow rule.
func sendingReasons(state *align.State, cell int) (weighty, slight []game.Reason) {
	answers := state.AnswersTo(cell)
	if !state.Follows() || len(answers.Cells) == 0 {
		return nil, nil
	}
	next := take(state, cell)
	if r := corners(next, answers.Cells); r.Number > 0 {
		weighty = append(weighty, r)
	}
	if answers.Points == 0 {
		if r := keepsAway(state, cell); len(r.Groups) > 0 {
			slight = append(slight, r)
		}
	}
	if len(answers.Cells) <= fewAnswers && !answers.Anywhere {
		slight = append(slight, narrows(answers))
	}
	return weighty, slight
}

// corners has the least points that the player who has just moved can score after each answer.
func corners(state *align.State, answers []int) game.Reason {
	own, r := otherOwner(state.Turn()+1), game.Reason{Kind: Corners, Number: math.MaxInt}
	var cells []int
	for _, answer := range answers {
		follow := state.AnswersTo(answer)
		if r.Number = min(r.Number, follow.Points); r.Number == 0 {
			return game.Reason{}
		}
		cells = append(cells, follow.Scoring...)
	}
	r.Groups = rowsOn(state, cells, own)
	return r
}

// keepsAway has the rows in which other moves would have let the other player score.
func keepsAway(state *align.State, cell int) game.Reason {
	var cells []int
	if state.Confined() {
		for _, other := range state.Allowed() {
			cells = append(cells, state.AnswersTo(other).Scoring...)
		}
	}
	cells = slices.DeleteFunc(cells, func(c int) bool { return c == cell })
	return game.Reason{Kind: KeepsAway, Groups: rowsOn(state, cells, otherOwner(state.Turn()+1))}
}

func narrows(answers align.Answers) game.Reason {
	r := game.Reason{Kind: LeavesAnswers, Number: len(answers.Cells)}
	for _, answer := range answers.Cells[:min(len(answers.Cells), fewAnswers)] {
		r.Groups = append(r.Groups, []int{answer})
	}
	return r
}

// rowsOn returns the rows that an owner would complete on some cells.
func rowsOn(state *align.State, cells []int, owner int) (rows [][]int) {
	for _, cell := range slices.Compact(slices.Sorted(slices.Values(cells))) {
		rows = append(rows, points(Scores, state, cell, owner).Groups...)
	}
	return rows
}

// take returns the position after an allowed cell is taken.
func take(state *align.State, cell int) *align.State {
	next, _ := play(state, game.Move(state.Lattice().Cell(cell).String()))
	return next
}
