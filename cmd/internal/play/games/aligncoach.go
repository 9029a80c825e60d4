package games

import (
	"slices"

	"tetrad/cmd/internal/play/lesson"
	"tetrad/game"
	"tetrad/game/align"
)

// coachAlign is the opponent in Align's lessons. It plays only the obvious, so that a learner can follow it.
func coachAlign(position game.State) (t lesson.Tactics) {
	state := position.(*align.State)
	opponent, player := state.Turn()+1, 2-state.Turn()
	threats, dangers := threatsOf(state, player), threatsOf(state, opponent)
	forkCell, forkRows := findFork(state, opponent)
	t.Threats, t.AllowsFork = len(threats.cells), forkRows != nil

	var reply int
	switch scores, blocks := dangers.allowed(state), threats.allowed(state); {
	case len(scores) > 0:
		reply = richest(state, scores, opponent)
		t.Allows = state.Gain(reply, opponent)
	case state.Follows() && len(threats.cells) > 0:
		reply, t.Rows = safest(state, append(blocks, state.Allowed()...)), threats.rows
	case len(blocks) > 0:
		reply, t.Rows = richest(state, blocks, player), threats.rows
	case t.AllowsFork:
		reply, t.Rows = forkCell, forkRows
	default:
		return t
	}
	t.Reply = game.Move(state.Lattice().Cell(reply).String())
	if next, _, err := state.Play(t.Reply); err == nil {
		_, rows := findFork(next.(*align.State), player)
		t.PreparesFork = rows != nil
	}
	return t
}

// threats are free cells on which one player could score, and the rows that they would complete.
type threats struct {
	cells []int
	rows  [][]int
}

func (t *threats) add(cell int, row []int) {
	if !slices.Contains(t.cells, cell) {
		t.cells = append(t.cells, cell)
	}
	t.rows = append(t.rows, row)
}

func (t *threats) allowed(state *align.State) []int {
	return slices.DeleteFunc(slices.Clone(t.cells), func(cell int) bool { return !state.Allows(cell) })
}

func threatsOf(state *align.State, owner int) (found threats) {
	eachWindow(state, owner, 1, func(window, free []int) { found.add(free[0], window) })
	return found
}

// findFork returns the cell on which an owner would make the most new threats, and their rows, if there are two or more.
func findFork(state *align.State, owner int) (cell int, rows [][]int) {
	made := make([]threats, state.Lattice().Len())
	eachWindow(state, owner, 2, func(window, free []int) {
		made[free[0]].add(free[1], window)
		made[free[1]].add(free[0], window)
	})
	most := 1
	for i, t := range made {
		if len(t.cells) > most && state.Allows(i) {
			cell, rows, most = i, t.rows, len(t.cells)
		}
	}
	return cell, rows
}

// eachWindow visits the windows that hold so many free cells, and otherwise only an owner's spheres.
func eachWindow(state *align.State, owner, lacking int, visit func(window, free []int)) {
	size := state.Lattice().Align()
	for _, line := range state.Lattice().Lines() {
		for start := 0; start+size <= len(line); start++ {
			var held [3]int // by owner, with the free cells first
			window := line[start : start+size]
			for _, cell := range window {
				held[state.Owner(cell)]++
			}
			if held[0] == lacking && held[owner] == size-lacking {
				visit(window, slices.DeleteFunc(slices.Clone(window), func(cell int) bool { return state.Owner(cell) != 0 }))
			}
		}
	}
}

func richest(state *align.State, cells []int, owner int) int {
	return slices.MaxFunc(cells, func(a, b int) int { return state.Gain(a, owner) - state.Gain(b, owner) })
}

// safest returns the first of some moves that leaves the fewest points to answer it with.
func safest(state *align.State, cells []int) int {
	return slices.MinFunc(cells, func(a, b int) int { return state.AnswersTo(a).Points - state.AnswersTo(b).Points })
}
