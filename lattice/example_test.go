package lattice_test

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"tetrad/lattice"
)

func ExampleRead() {
	board, err := lattice.Read("hollow.toml", strings.NewReader(`
mesh = "cubic"
shape = "box"
size = [5, 5, 5]
remove = [[2, 2, 2]]`))
	if err != nil {
		log.Fatal(err)
	}
	f := board.Figures()
	fmt.Printf("%s: %d cells, %d lines\n", f.Name, f.Cells, f.Lines)
	// Output: hollow: 124 cells, 180 lines
}

// A board is immutable: change its design and build another.
func ExampleNew() {
	board, err := lattice.Builtin("cube-4")
	if err != nil {
		log.Fatal(err)
	}
	corners := board.Orbits(lattice.Rotate).Of(lattice.Cell{Z: 3})
	design := board.Design()
	design.Name = "Rounded top"
	design.Cells = slices.DeleteFunc(design.Cells, func(c lattice.Cell) bool { return slices.Contains(corners, c) })
	if board, err = lattice.New(design); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", board.TOML())
	// Output:
	// name = "Rounded top"
	// mesh = "cubic"
	// align = 4
	// diagonals = true
	// shape = "box"
	// size = [4, 4, 4]
	// remove = [[0, 0, 3], [3, 0, 3], [0, 3, 3], [3, 3, 3]]
}
