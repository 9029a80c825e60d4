package cascade

import (
	"slices"

	"tetrad/game"
)

const (
	lineRun    = 4
	rainbowRun = 5
)

// bonuses are the points for making a special cube.
var bonuses = [...]int{game.Line: 50, game.Bomb: 100, game.Rainbow: 200}

// run is three or more cubes of one colour in a row.
type run struct {
	cells []int
	axis  uint8
}

// prize is a special cube that a shape has earned.
type prize struct {
	cell int
	cube game.Piece
}

func (f *Field) findRuns() {
	f.runs = f.runs[:0]
	for axis, rows := range f.rows {
		for _, row := range rows {
			f.findRunsIn(row, uint8(axis))
		}
	}
}

func (f *Field) findRunsIn(row []int, axis uint8) {
	cubes := f.Cubes
	for i := 0; i+shortestRun <= len(row); i++ {
		if first := cubes[row[i]].Value; !alike(first, cubes[row[i+1]].Value, cubes[row[i+2]].Value) || first == 0 {
			continue
		}
		colour, end := runColour(cubes[row[i]]), i+1
		for end < len(row) && runColour(cubes[row[end]]) == colour {
			end++
		}
		if end-i >= shortestRun && colour != 0 {
			f.runs = append(f.runs, run{cells: row[i:end], axis: axis})
		}
		i = end - 1
	}
}

// alike compares three colours with one branch, which the processor can predict.
func alike(a, b, c int) bool { return (a^b)|(b^c) == 0 }

// hitRuns scores the runs shape by shape. A shape is the runs that are joined by shared cubes.
func (f *Field) hitRuns(s Swap) {
	for rest := f.runs; len(rest) > 0; {
		var shape []run
		shape, rest = cutShape(rest)
		points := 0
		for _, r := range shape {
			for _, cell := range r.cells {
				points += f.hit(cell) + f.hitBeside(cell)
			}
		}
		longest := slices.MaxFunc(shape, func(a, b run) int { return len(a.cells) - len(b.cells) })
		cell := f.prizeCell(shape, longest, s)
		if cube := earned(shape, longest); f.Specials && cube.Power != game.Plain {
			cube.Value = f.Cubes[cell].Value
			f.prizes = append(f.prizes, prize{cell: cell, cube: cube})
			points += bonuses[cube.Power]
		}
		f.score(cell, points)
	}
}

// cutShape reorders runs so that the shape of the first one leads, and splits them after it.
func cutShape(runs []run) (shape, rest []run) {
	n := 1
	for member := 0; member < n; member++ {
		for i := n; i < len(runs); i++ {
			if _, crosses := crossing(runs[member], runs[i]); crosses {
				runs[n], runs[i] = runs[i], runs[n]
				n++
			}
		}
	}
	return runs[:n], runs[n:]
}

func crossing(a, b run) (cell int, ok bool) {
	for _, cell := range a.cells {
		if slices.Contains(b.cells, cell) {
			return cell, true
		}
	}
	return 0, false
}

// prizeCell returns where a shape leaves its special cube: under the cube just
// swapped, or else where its first two runs cross, or else in its middle.
func (f *Field) prizeCell(shape []run, longest run, s Swap) int {
	if f.wave == 1 {
		for _, r := range shape {
			if i := slices.IndexFunc(r.cells, func(cell int) bool { return cell == s.A || cell == s.B }); i >= 0 {
				return r.cells[i]
			}
		}
	}
	if len(shape) > 1 {
		cell, _ := crossing(shape[0], shape[1])
		return cell
	}
	return longest.cells[(len(longest.cells)-1)/2]
}

// earned returns the special cube for a shape, without its colour.
func earned(shape []run, longest run) game.Piece {
	switch {
	case len(longest.cells) >= rainbowRun:
		return game.Piece{Power: game.Rainbow}
	case len(shape) > 1:
		return game.Piece{Power: game.Bomb}
	case len(longest.cells) == lineRun:
		return game.Piece{Power: game.Line, Axis: longest.axis}
	}
	return game.Piece{}
}
