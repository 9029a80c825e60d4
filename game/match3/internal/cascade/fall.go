package cascade

import "tetrad/game"

// none stands for no cell.
const none = -1

func empty(p game.Piece) bool { return p.Value == 0 && p.Kind == game.Cube }

// fall closes the gaps in every column, fills those that are open to the top,
// and then lets cubes slide into the gaps under obstacles.
func (f *Field) fall() {
	covered := false
	for _, column := range f.columns {
		covered = f.closeGaps(column) || covered
	}
	// New cubes are drawn in the order of the cells, on which records depend.
	for cell, piece := range f.Cubes {
		if empty(piece) && (!covered || f.nextAbove(cell) == none) {
			f.put(game.Dropped, cell, f.newCube(cell))
		}
	}
	f.endBeat()
	for side := 0; covered && f.slide(side); side = 1 - side {
		f.endBeat()
	}
}

// closeGaps lets a column's pieces fall, and reports whether a gap stays under an obstacle.
func (f *Field) closeGaps(column []int) (covered bool) {
	height := 0
	for i, from := range column {
		switch piece := f.Cubes[from]; {
		case Loose(piece):
			if height < i {
				f.move(game.Fell, from, column[height])
			}
			height++
		case !empty(piece):
			covered = covered || height < i
			height = i + 1
		}
	}
	return covered
}

// slide moves every piece that can by one cell, and reports whether any did. A
// gap that nothing will fall into takes a piece from aslant above, from one side
// before the other. Going from the bottom up lets a whole stream move as one.
func (f *Field) slide(side int) (moved bool) {
	for _, cell := range f.level.upward {
		if !empty(f.Cubes[cell]) {
			continue
		}
		switch from := f.nextAbove(cell); {
		case f.level.above[cell] == none:
			f.put(game.Dropped, cell, f.newCube(cell))
			moved = true
		case from == none: // a new cube is on its way
		case !Loose(f.Cubes[from]):
			slants := f.level.slants[cell]
			moved = f.slideFrom(slants[side], cell) || f.slideFrom(slants[1-side], cell) || moved
		case from == f.level.above[cell]:
			f.move(game.Slid, from, cell)
			moved = true
		}
	}
	return moved
}

// slideFrom moves a piece aslant, unless it can fall straight down.
func (f *Field) slideFrom(from, to int) bool {
	if from == none || !Loose(f.Cubes[from]) {
		return false
	}
	if below := f.level.below[from]; below != none && empty(f.Cubes[below]) {
		return false
	}
	f.move(game.Slid, from, to)
	return true
}

// nextAbove returns the cell of the nearest piece above a cell of a level, or none.
func (f *Field) nextAbove(cell int) int {
	for cell = f.level.above[cell]; cell != none && empty(f.Cubes[cell]); {
		cell = f.level.above[cell]
	}
	return cell
}

func (f *Field) newCube(cell int) game.Piece {
	if f.wave >= avoidRunsAfter {
		return game.Piece{Value: f.runFreeColour(cell)}
	}
	return game.Piece{Value: 1 + f.Source.IntN(f.Colours)}
}

// Reachable returns the empty cells of a position that falling and sliding would fill.
func (r *Rules) Reachable(p *Position) (cells []int) {
	f := r.NewField(p, 0)
	f.fall()
	for cell, piece := range p.Cubes {
		if empty(piece) && !empty(f.Cubes[cell]) {
			cells = append(cells, cell)
		}
	}
	return cells
}
