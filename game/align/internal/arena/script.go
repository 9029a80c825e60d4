package arena

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice"
)

// Script is a player that builds one cluster and never blocks.
type Script struct {
	Name string
	// fullness is how much more an open window counts for each sphere in it, when a plane is chosen.
	fullness float64
	// greed is what a point is worth when a cell is chosen, where a window that lacks two spheres is 16.
	greed float64
	// anywhere ignores planes.
	anywhere bool
}

// Scripts are the ways to fill a plane that the computer is tested against.
var Scripts = []Script{
	{Name: "open plane", fullness: 1.5, greed: 40},
	{Name: "full plane", fullness: 4, greed: 40},
	{Name: "patient plane", fullness: 2, greed: 8},
	{Name: "any cluster", greed: 20, anywhere: true},
}

// Greedy takes every point on offer, and otherwise adds to its own open rows wherever they lie.
var Greedy = Script{Name: "greedy rows", greed: 1000, anywhere: true}

// On returns the script as a player of one lattice.
func (s Script) On(board *lattice.Lattice) Player {
	windows, planes := windowsOf(board)
	return func(state *align.State, seed uint64) game.Move {
		source, owner := engine.Source(state, seed), state.Turn()+1
		noise := func() float64 { return 1 + float64(source.IntN(100))/1e4 }
		held := make([]int, len(windows))
		for i, window := range windows {
			held[i] = spheresIn(state, window, owner)
		}
		plane := best(len(planes), func(i int) float64 { return s.planeWorth(planes[i], held) * noise() })
		worths := make([]float64, board.Len())
		for i, window := range windows {
			if held[i] < 0 {
				continue
			}
			worth := float64(int(1) << (2 * min(held[i], board.Align()-2)))
			if _, inPlane := slices.BinarySearch(planes[plane], i); !inPlane && !s.anywhere {
				worth /= 16
			}
			for _, cell := range window {
				worths[cell] += worth
			}
		}
		cell := best(board.Len(), func(cell int) float64 {
			if !state.Allows(cell) {
				return -1
			}
			gain := state.Gain(cell, owner)
			if target := state.TargetOf(owner - 1); target > 0 && state.Score(owner-1)+gain >= target {
				gain += 1000
			}
			return (worths[cell] + s.greed*float64(gain)) * noise()
		})
		return game.Move(board.Cell(cell).String())
	}
}

func (s Script) planeWorth(plane, held []int) float64 {
	sum := 0.0
	for _, window := range plane {
		if held[window] >= 0 {
			worth := 1.0
			for range held[window] {
				worth *= s.fullness
			}
			sum += worth
		}
	}
	return sum
}

// spheresIn counts an owner's spheres in a window. It returns -1 if the window is blocked or full.
func spheresIn(state *align.State, window []int, owner int) int {
	var counts [3]int
	for _, cell := range window {
		counts[state.Owner(cell)]++
	}
	if counts[0] == 0 || counts[3-owner] > 0 {
		return -1
	}
	return counts[owner]
}

func best(n int, worth func(int) float64) int {
	best, most := 0, worth(0)
	for i := 1; i < n; i++ {
		if w := worth(i); w > most {
			best, most = i, w
		}
	}
	return best
}

// windowsOf returns the cells of every window, and for every plane that two directions span, its windows in rising order.
func windowsOf(board *lattice.Lattice) (windows, planes [][]int) {
	type plane struct {
		normal lattice.Cell
		height int
	}
	numbers := map[plane]int{}
	for _, line := range board.Lines() {
		first := len(windows)
		for i := range len(line) - board.Align() + 1 {
			windows = append(windows, line[i:i+board.Align()])
		}
		origin := board.Cell(line[0])
		for _, direction := range board.Directions() {
			n := normal(board.Cell(line[1]).Sub(origin), direction)
			if n == (lattice.Cell{}) {
				continue
			}
			key := plane{n, n.X*origin.X + n.Y*origin.Y + n.Z*origin.Z}
			if _, ok := numbers[key]; !ok {
				numbers[key], planes = len(planes), append(planes, nil)
			}
			members := &planes[numbers[key]]
			for i := first; i < len(windows); i++ {
				if !slices.Contains(*members, i) {
					*members = append(*members, i)
				}
			}
		}
	}
	return windows, planes
}

// normal returns the cross product of two steps in its lowest terms, with one sign for both orders.
func normal(a, b lattice.Cell) lattice.Cell {
	n := lattice.Cell{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
	if n.X%2 == 0 && n.Y%2 == 0 && n.Z%2 == 0 {
		n = lattice.Cell{X: n.X / 2, Y: n.Y / 2, Z: n.Z / 2}
	}
	if n.X*100+n.Y*10+n.Z < 0 {
		return lattice.Cell{}.Sub(n)
	}
	return n
}
