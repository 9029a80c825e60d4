package game

import (
	"slices"
	"strings"

	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// Outline is the shape of a puzzle board.
type Outline uint8

// The outlines.
const (
	// Box is W×H×D cells of the cubic mesh. Slice z = 0 is in front.
	Box Outline = iota
	// Hexagon is a regular hexagon of the hex mesh, W = H cells across (odd), with level rows.
	Hexagon
	// HexColumns is W upright columns of H cells of the hex mesh. Odd columns stand half a cell higher.
	HexColumns
)

// Board is the immutable geometry of a puzzle: a lattice without diagonals,
// with a name for each cell and a place for it on screen and in text. On every
// board the lattice's +Y is the next row up, so columns are Rows(Cell{Y: 1}).
type Board struct {
	*lattice.Lattice
	outline    Outline
	size       Size
	axes       []lattice.Cell
	neighbours [][]int
}

// NewBoard lays out a board. Each game sets its own, lower limits on the size.
func NewBoard(outline Outline, size Size) (*Board, error) {
	switch {
	case min(size.W, size.H, size.D) < 1:
		return nil, usererr.New("a board of %v has no cell", size)
	case max(size.W, size.H, size.D) > lattice.MaxCoordinate || size.W*size.H*size.D > lattice.MaxCells:
		return nil, usererr.New("a board of %v is past the limits of 1,000 cells a side and 65,536 in all", size)
	case outline != Box && size.D > 1:
		return nil, usererr.New("a hex board is flat, not %v", size)
	case outline == Hexagon && (size.W != size.H || size.W%2 == 0):
		return nil, usererr.New("a hexagon has an odd number of rows and is as wide as it is high, not %v", size)
	}
	b := &Board{outline: outline, size: size}
	design := lattice.Design{Align: lattice.MinAlign}
	if outline != Box {
		design.Mesh = lattice.Hex
	}
	for z := range size.D {
		for row := range size.H {
			for column := range b.rowLength(row) {
				design.Cells = append(design.Cells, b.cellAt(column, row, z))
			}
		}
	}
	var err error
	if b.Lattice, err = lattice.New(design); err != nil {
		return nil, err
	}
	b.findNeighbours()
	return b, nil
}

// Outline returns the board's shape.
func (b *Board) Outline() Outline { return b.outline }

// Size returns the board's size.
func (b *Board) Size() Size { return b.size }

// Axes returns the directions that join cells by their sides, one of each
// opposite pair: two on a flat box, three on a deep one or on the hex mesh.
func (b *Board) Axes() []lattice.Cell { return b.axes }

// Neighbours returns the cells that share a side with a cell.
func (b *Board) Neighbours(cell int) []int { return b.neighbours[cell] }

// Place returns where coordinates lie for the player: x to the right, y up and
// z toward the eye, with neighbours one unit apart. It also maps a step.
func (b *Board) Place(c lattice.Cell) [3]float64 {
	if b.outline == HexColumns {
		// Mirroring the mesh in its diagonal stands its level rows upright.
		p := b.Mesh().Position(lattice.Cell{X: c.Y, Y: c.X})
		return [3]float64{p[1], p[0], 0}
	}
	p := b.Mesh().Position(c)
	return [3]float64{p[0], p[1], -p[2]}
}

// CellName returns a cell's name in moves: its column from the left and its row
// from the bottom as "x,y", and on a deep board its slice too, "x,y,z".
func (b *Board) CellName(cell int) string {
	c := b.Cell(cell)
	origin := b.cellAt(0, c.Y, 0)
	column := c.X - origin.X
	name := lattice.Cell{X: column, Y: c.Y - b.cellAt(column, 0, 0).Y, Z: c.Z}.String()
	if b.size.D == 1 {
		return strings.TrimSuffix(name, ",0")
	}
	return name
}

// FindCell returns the cell that CellName gives this name. Spaces may stand
// for all of its commas, but not for only some.
func (b *Board) FindCell(name string) (int, error) {
	notation, full := "x,y,z", name
	if !strings.Contains(name, ",") {
		full = strings.Join(strings.Fields(name), ",")
	}
	if b.size.D == 1 {
		notation, full = "x,y", full+",0"
	}
	c, err := lattice.ParseCell(full)
	if err != nil {
		return 0, usererr.New("a cell of this board is written %s, not %.40q", notation, name)
	}
	cell, ok := b.Index(b.cellAt(c.X, c.Y, c.Z))
	if !ok {
		return 0, usererr.New("%.40q is off the board", name)
	}
	return cell, nil
}

func (b *Board) rowLength(row int) int {
	if b.outline == Hexagon {
		return b.size.W - max(row-b.size.H/2, b.size.H/2-row)
	}
	return b.size.W
}

// cellAt turns a place in the board's text into lattice coordinates.
func (b *Board) cellAt(column, row, z int) lattice.Cell {
	switch b.outline {
	case Hexagon:
		column += max(b.size.H/2-row, 0)
	case HexColumns:
		row -= column / 2
	case Box:
	}
	return lattice.Cell{X: column, Y: row, Z: z}
}

func (b *Board) findNeighbours() {
	b.axes = slices.DeleteFunc(b.Directions(), func(step lattice.Cell) bool { return step.Z != 0 && b.size.D == 1 })
	b.neighbours = make([][]int, b.Len())
	for cell := range b.neighbours {
		for _, axis := range b.axes {
			for _, c := range []lattice.Cell{b.Cell(cell).Sub(axis), b.Cell(cell).Add(axis)} {
				if neighbour, ok := b.Index(c); ok {
					b.neighbours[cell] = append(b.neighbours[cell], neighbour)
				}
			}
		}
	}
}
