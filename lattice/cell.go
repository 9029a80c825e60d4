package lattice

import (
	"cmp"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

// Cell is a site of a mesh, or a step from one site to another. Z is its layer.
type Cell struct{ X, Y, Z int }

// ParseCell reads "x,y,z". Spaces around the numbers are allowed.
func ParseCell(text string) (Cell, error) {
	var coordinates [3]int
	if strings.Count(text, ",") != len(coordinates)-1 {
		return Cell{}, usererr.New("a cell is written x,y,z, not %.40q", text)
	}
	for i := range coordinates { // cut, not split: a list of moves names them in every frame
		var part string
		part, text, _ = strings.Cut(text, ",")
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return Cell{}, usererr.New("%.40q is not a whole number", part)
		}
		coordinates[i] = n
	}
	return Cell{coordinates[0], coordinates[1], coordinates[2]}, nil
}

// String returns "x,y,z".
func (c Cell) String() string {
	return strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y) + "," + strconv.Itoa(c.Z)
}

// Add returns the cell one step on from c.
func (c Cell) Add(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y, c.Z + step.Z} }

// Sub returns the cell one step back from c.
func (c Cell) Sub(step Cell) Cell { return Cell{c.X - step.X, c.Y - step.Y, c.Z - step.Z} }

func (c Cell) coordinates() [3]int { return [3]int{c.X, c.Y, c.Z} }

func (c Cell) negative() bool { return min(c.X, c.Y, c.Z) < 0 }

func (c Cell) check() error {
	if min(c.X, c.Y, c.Z) < -MaxCoordinate || max(c.X, c.Y, c.Z) > MaxCoordinate {
		return usererr.New("cell %v is too far out; the limit for coordinates is ±1,000", c)
	}
	return nil
}

// compareCells orders cells by layer, then row, then column.
func compareCells(a, b Cell) int {
	switch {
	case a.Z != b.Z:
		return cmp.Compare(a.Z, b.Z)
	case a.Y != b.Y:
		return cmp.Compare(a.Y, b.Y)
	default:
		return cmp.Compare(a.X, b.X)
	}
}
