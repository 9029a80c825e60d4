// Package aligntest makes boards and positions for the tests of Align's rules and search.
package aligntest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// T is a test, a benchmark or a property check.
type T interface{ Fatal(args ...any) }

// Check tests a property on the same cases every time, unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Builtin returns a built-in lattice.
func Builtin(t T, name string) *lattice.Lattice {
	board, err := lattice.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// Box builds a design with the cells of a box.
func Box(t T, design lattice.Design, x, y, z int) *lattice.Lattice {
	for i := range x * y * z {
		design.Cells = append(design.Cells, lattice.Cell{X: i % x, Y: i / x % y, Z: i / x / y})
	}
	return build(t, design)
}

// Largest returns a box of 65,536 cells.
func Largest(t T) *lattice.Lattice {
	return Box(t, lattice.Design{Align: 4, Diagonals: true}, 64, 32, 32)
}

func build(t T, design lattice.Design) *lattice.Lattice {
	board, err := lattice.New(design)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// Moves splits a list of moves at its spaces.
func Moves(list string) []game.Move {
	var moves []game.Move
	for move := range strings.FieldsSeq(list) {
		moves = append(moves, game.Move(move))
	}
	return moves
}

// After returns the position after a list of moves.
func After(t T, board *lattice.Lattice, target int, moves string) *align.State {
	return Open(t, game.Record{Lattice: board, Target: target, Moves: Moves(moves)})
}

// Play returns the position after a cell is taken.
func Play(t T, s *align.State, cell int) *align.State {
	return Then(t, s, game.Move(s.Lattice().Cell(cell).String()))
}

// AnyMatch draws the start of a match on a small board with holes, of any mesh,
// row length and target, and a generator for its moves.
func AnyMatch(t *rapid.T) (*align.State, *rand.Rand) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	design := lattice.Design{
		Mesh:      rapid.SampledFrom([]lattice.Mesh{lattice.Cubic, lattice.Hex, lattice.Kepler}).Draw(t, "mesh"),
		Align:     rapid.IntRange(lattice.MinAlign, lattice.MaxAlign).Draw(t, "align"),
		Diagonals: rapid.Bool().Draw(t, "diagonals"),
	}
	x, y := design.Align+random.IntN(design.Align+3), 1+random.IntN(4)
	design = Box(t, design, x, y, 1+random.IntN(max(64/(x*y), 1))).Design()
	// The first row stays whole, so that the board has a line.
	design.Cells = slices.DeleteFunc(design.Cells, func(c lattice.Cell) bool { return c.Y+c.Z > 0 && random.IntN(12) == 0 })
	return After(t, build(t, design), rapid.SampledFrom([]int{0, 1, 7, 20}).Draw(t, "target"), ""), random
}

// Clumped picks an allowed cell, mostly from the mover's own end of the board, so that long rows form.
func Clumped(s *align.State, random *rand.Rand) int {
	free := s.Allowed()
	a, b := free[random.IntN(len(free))], free[random.IntN(len(free))]
	if s.Turn() == 0 {
		return min(a, b)
	}
	return max(a, b)
}

// AnyEnding draws a record of AnyMatch, under either rule and perhaps with a handicap, that is not over
// and has so many free spheres left, or more if the match ended sooner.
func AnyEnding(t *rapid.T, free int) game.Record {
	start, random := AnyMatch(t)
	record := game.Record{Lattice: start.Lattice(), Target: start.Target()}
	if rapid.Bool().Draw(t, "follow") {
		record.Rule = align.FollowRule
	}
	if random.IntN(4) == 0 {
		record.Players = []game.Player{{Target: random.IntN(9)}, {Target: random.IntN(9)}}
	}
	for s := Open(t, record); s.Free() > free; {
		// Several tries let a match go on past the first move that would end it.
		cell := Clumped(s, random)
		for try := 0; try < 8 && Play(t, s, cell).Over(); try++ {
			cell = Clumped(s, random)
		}
		if s = Play(t, s, cell); s.Over() {
			break
		}
		record.Moves = append(record.Moves, game.Move(s.Lattice().Cell(cell).String()))
	}
	return record
}
