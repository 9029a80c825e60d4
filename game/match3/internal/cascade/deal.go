package cascade

import (
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
)

const (
	// MaxColours is the number of digits that a colour can have.
	MaxColours = 9
	// stirs is enough for no trace of the dealer's first pattern to show.
	stirs = 8
	// shuffleTries bounds the search for an order of the same cubes.
	shuffleTries = 30
	// recolourTries bounds the search for new colours in a level, which may have no room for a swap.
	recolourTries = 200
)

// Deal gives every cell of a playable board a random colour, with no run and at
// least one legal swap. Special cubes keep their powers.
//
// Colouring cell after cell can reach a dead end on the hex mesh. So Deal starts
// from stripes that hold no run, and stirs them with changes that make none.
func (f *Field) Deal() {
	for cell := range f.Cubes {
		c := f.Board.Cell(cell)
		f.Cubes[cell].Value = 1 + ((c.X-c.Y)%shortestRun+shortestRun)%shortestRun
	}
	for stir := 0; stir < stirs || !f.HasSwap(f.Cubes); stir++ {
		for cell := range f.Cubes {
			f.Cubes[cell].Value = f.runFreeColour(cell)
		}
	}
}

// runFreeColour draws a colour that makes no run on a cell, or any colour if all do.
func (f *Field) runFreeColour(cell int) int {
	runFree := make([]int, 0, MaxColours)
	for colour := 1; colour <= f.Colours; colour++ {
		if !f.joinsRun(f.Cubes, game.Piece{Value: colour}, cell) {
			runFree = append(runFree, colour)
		}
	}
	if len(runFree) == 0 {
		return 1 + f.Source.IntN(f.Colours)
	}
	return runFree[f.Source.IntN(len(runFree))]
}

// Recolour gives the cubes on some cells new colours, and reports whether it
// found any that leave the board with no run and a legal swap.
func (f *Field) Recolour(cells []int) bool {
	for range recolourTries {
		for _, cell := range cells {
			f.Cubes[cell].Value = f.runFreeColour(cell)
		}
		if _, found := f.FirstRun(); !found && f.HasSwap(f.Cubes) {
			return true
		}
	}
	return false
}

// FirstRun returns a cell of a run that stands on the board, if one does.
func (f *Field) FirstRun() (cell int, found bool) {
	if f.findRuns(); len(f.runs) == 0 {
		return 0, false
	}
	return f.runs[0].cells[0], true
}

// Reshuffle leaves no run and at least one legal swap. It moves the same cubes
// about if it can, and otherwise deals new colours. Keys and chained cubes stay
// as they are, so in a level both ways can fail: then the field is Stuck.
func (f *Field) Reshuffle() {
	before := slices.Clone(f.Cubes)
	var cells []int
	for cell, cube := range before {
		if cube.Value != 0 && !cube.Chained {
			cells = append(cells, cell)
		}
	}
	origins := slices.Clone(cells)
	for range shuffleTries {
		chance.Shuffle(&f.Source, origins)
		if f.arrange(before, origins, cells) && f.HasSwap(f.Cubes) {
			f.tell(game.Shuffled, 0, 0, game.Piece{})
			for i, cell := range cells {
				f.tell(game.Moved, origins[i], cell, f.Cubes[cell])
			}
			return
		}
	}
	copy(f.Cubes, before)
	if f.level == nil {
		f.Deal()
	} else if f.Stuck = !f.Recolour(cells); f.Stuck {
		copy(f.Cubes, before)
		return
	}
	f.tell(game.Shuffled, 0, 0, game.Piece{})
	for cell, cube := range f.Cubes {
		if cube.Value != 0 && !cube.Chained {
			f.tell(game.Appeared, cell, cell, cube)
		}
	}
}

// arrange fills each cell with the first cube left that makes no run there, if
// there always is one. It reorders origins to match the cells.
func (f *Field) arrange(before []game.Piece, origins, cells []int) bool {
	for _, cell := range cells {
		f.Cubes[cell] = game.Piece{}
	}
	for i, cell := range cells {
		next := slices.IndexFunc(origins[i:], func(origin int) bool { return !f.joinsRun(f.Cubes, before[origin], cell) })
		if next < 0 {
			return false
		}
		origins[i], origins[i+next] = origins[i+next], origins[i]
		f.Cubes[cell] = before[origins[i]]
	}
	return true
}
