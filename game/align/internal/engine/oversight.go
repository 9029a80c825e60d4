package engine

import (
	"slices"

	"tetrad/game/align"
	"tetrad/game/internal/chance"
	"tetrad/lattice"
)

// oversightSpheres are taken before a player looks at the board afresh.
const oversightSpheres = 8

// Oversight is how often, in per cent, a player fails to see a line, by the way that it runs. People
// see a row within a layer best, one straight through the layers less well, and a slanting one least.
type Oversight struct{ Flat, Upright, Slanting int }

// unseenLines says which lines a player overlooks, or is nil for one who sees all. A line stays unseen
// for some moves on end, as it does for a person, and the last sphere draws the eye to its own lines.
func (o Oversight) unseenLines(state *align.State, seed uint64) func(line int) bool {
	board := state.Lattice()
	last, taken := state.Last()
	if o == (Oversight{}) || !taken {
		return nil
	}
	look := uint64((board.Len() - state.Free()) / oversightSpheres)
	return func(line int) bool {
		cells := board.Lines()[line]
		percent := o.along(board.Cell(cells[1]).Sub(board.Cell(cells[0])))
		if slices.Contains(cells, last) {
			percent = percent * percent / 100
		}
		source := chance.Play(seed ^ look<<44 ^ uint64(line)<<20)
		return source.IntN(100) < percent
	}
}

func (o Oversight) along(step lattice.Cell) int {
	switch {
	case step.Z == 0:
		return o.Flat
	case step.X == 0 && step.Y == 0:
		return o.Upright
	}
	return o.Slanting
}
