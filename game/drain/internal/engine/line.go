package engine

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game"
)

// Goal is what a search plays for.
type Goal struct {
	// MustClear puts a line that clears the board ahead of any that does not.
	MustClear bool
	// Moves is how many moves are left, or Unlimited.
	Moves int
}

// Unlimited is more moves than any game has.
const Unlimited = math.MaxInt16

// After returns the goal once some moves have been played.
func (g Goal) After(moves int) Goal {
	if g.Moves != Unlimited {
		g.Moves -= moves
	}
	return g
}

// Compare orders two results, the worse first.
func (g Goal) Compare(a, b Result) int {
	switch {
	case !g.MustClear || a.Clears == b.Clears:
		return cmp.Compare(a.Score, b.Score)
	case a.Clears:
		return 1
	default:
		return -1
	}
}

// Prefers reports whether the result a is better than b.
func (g Goal) Prefers(a, b Result) bool { return g.Compare(a, b) > 0 }

// Result is what playing from some position to the end earns, with the bonus or penalty.
type Result struct {
	Score  int
	Clears bool
}

// Line is a way to play from some position to the end.
type Line struct {
	Spots []Spot
	Result
}

// NoLine is worse than every line.
var NoLine = Line{Result: Result{Score: math.MinInt32}}

// Join returns a line with opening moves, which earn so many points, put before it.
func Join(opening []Spot, points int, rest Line) Line {
	return Line{slices.Concat(opening, rest.Spots), Result{points + rest.Score, rest.Clears}}
}

// After returns the position that legal moves lead to, and their points.
func (f *Finder) After(start Board, spots []Spot) (Board, int) {
	b, points := slices.Clone(start), 0
	for _, s := range spots {
		points += f.Play(b, s)
	}
	return b, points
}

// Score plays a whole game to learn its result.
func (f *Finder) Score(start Board, spots []Spot) Line {
	end, points := f.After(start, spots)
	left := end.Tally()
	return Line{spots, Result{Score: points + left.bonus(), Clears: left[0] == 0}}
}

// Largest is the largest group that some moves take.
type Largest struct {
	Colour, Size int
	// Moves counts those up to it, and itself.
	Moves int
}

// Survey plays legal moves, and returns their largest group and the bricks that they leave.
func (f *Finder) Survey(start Board, spots []Spot) (largest Largest, left int) {
	b := slices.Clone(start)
	for i, s := range spots {
		colour := b.colourAt(s)
		if f.Play(b, s); f.group.size > largest.Size {
			largest = Largest{colour, f.group.size, i + 1}
		}
	}
	return largest, int(b.Tally()[0])
}

// Read returns the spots of moves played from a position, up to the first illegal one.
func (f *Finder) Read(start Board, moves []game.Move) []Spot {
	var spots []Spot
	b := slices.Clone(start)
	for _, move := range moves {
		cell, err := f.cells.FindCell(string(move))
		if err != nil {
			break
		}
		if f.Play(b, f.spotOf(cell)); f.group.size < 2 {
			break
		}
		spots = append(spots, f.group.lowest())
	}
	return spots
}

// Write returns legal moves played from a position, spelt as records spell them.
func (f *Finder) Write(start Board, spots []Spot) []game.Move {
	b, moves := slices.Clone(start), make([]game.Move, len(spots))
	for i, s := range spots {
		f.Play(b, s)
		moves[i] = game.Move(f.cells.CellName(f.Cell(f.group.lowest())))
	}
	return moves
}
