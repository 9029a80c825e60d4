package lattice

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

var dimensionKeys = []string{"size", "radius", "height"}

// readCells gathers the cells of the shape, the layers and add, less those of remove.
func (d document) readCells(design *Design) error {
	removed, err := d.cellList("remove")
	if err != nil {
		return err
	}
	added, err := d.cellList("add")
	if err != nil {
		return err
	}
	g := newGathering(removed)
	if err := d.gatherShape(g, design.Mesh); err != nil {
		return err
	}
	if err := d.gatherLayers(g); err != nil {
		return err
	}
	for i, c := range added {
		if err := g.add(c); err != nil {
			return d["add"].items[i].at(err)
		}
	}
	switch design.Cells = g.cells; {
	case len(g.cells) > 0:
		return nil
	case len(removed) > 0:
		return d["remove"].at(usererr.New("the board has no cell left after remove"))
	default:
		return usererr.New("the board has no cell; give it a shape, layers or add")
	}
}

func (d document) cellList(key string) ([]Cell, error) {
	if v, ok := d[key]; ok {
		return v.cells(key)
	}
	return nil, nil
}

func (d document) gatherShape(g *gathering, mesh Mesh) error {
	v, ok := d["shape"]
	if !ok {
		return d.refuseDimensions(nil, usererr.New("a board without a shape"))
	}
	if err := v.expect(textKind, "shape", "a name in quotes"); err != nil {
		return err
	}
	shape, err := textfile.Choose("shape", v.text, shapeNames)
	if err != nil {
		return v.at(err)
	}
	s := solid{shape: Shape(shape), mesh: mesh}
	if err := d.readDimensions(&s); err != nil {
		return err
	}
	// What is removed does not count toward the limit.
	cells, err := s.cells(MaxCells + len(g.seen))
	for i := 0; err == nil && i < len(cells); i++ {
		err = g.add(cells[i])
	}
	return d[s.shape.Keys()[0]].at(err)
}

func (d document) readDimensions(s *solid) error {
	keys := s.shape.Keys()
	if err := s.checkShape(); err != nil {
		return d["shape"].at(err)
	}
	if err := d.refuseDimensions(keys, s.shape.describe()); err != nil {
		return err
	}
	for _, key := range keys {
		v, ok := d[key]
		var err error
		switch {
		case !ok:
			err = d["shape"].at(usererr.New("a %v needs the key %q", s.shape, key))
		case key == "size":
			s.Size, err = v.triple(key)
		case key == "height":
			s.Height, err = v.whole(key)
		default:
			s.Radius, err = v.number, v.expect(numberKind, key, "a number")
		}
		if err := cmp.Or(err, v.at(s.checkDimension(key))); err != nil {
			return err
		}
	}
	return nil
}

// describe names a shape with its keys, as an argument of an error.
func (s Shape) describe() error {
	keys := s.Keys()
	if len(keys) == 2 {
		return usererr.New("a %v, which takes %s and %s", s, keys[0], keys[1])
	}
	return usererr.New("a %v, which takes %s", s, keys[0])
}

func (d document) refuseDimensions(allowed []string, subject error) error {
	for _, key := range dimensionKeys {
		if v, ok := d[key]; ok && !slices.Contains(allowed, key) {
			return v.at(usererr.New("the key %q does not apply to %w", key, subject))
		}
	}
	return nil
}

func (d document) gatherLayers(g *gathering) error {
	v, ok := d["layers"]
	if !ok {
		return nil
	}
	if err := v.expect(listKind, "layers", "a list in brackets, with one text for each layer"); err != nil {
		return err
	}
	for z, layer := range v.items {
		if err := layer.expect(textKind, usererr.Term("each of the layers"), "text in quotes"); err != nil {
			return err
		}
		y := 0
		for row := range strings.Lines(layer.text) {
			if err := g.addRow(row, y, z); err != nil {
				return layer.at(usererr.New("layers: %w", err))
			}
			if strings.TrimSpace(row) != "" {
				y++
			}
			if layer.spread {
				layer.line++
			}
		}
	}
	return nil
}

// gathering collects a board's cells, and stops at the first one past a limit.
type gathering struct {
	cells []Cell
	seen  map[Cell]bool // gathered already, or to be left out
}

func newGathering(leftOut []Cell) *gathering {
	g := &gathering{seen: map[Cell]bool{}}
	for _, c := range leftOut {
		g.seen[c] = true
	}
	return g
}

func (g *gathering) add(c Cell) error {
	if g.seen[c] {
		return nil
	}
	if len(g.cells) == MaxCells {
		return usererr.New("the board has too many cells; the limit is 65,536 cells")
	}
	g.seen[c] = true
	g.cells = append(g.cells, c)
	return c.check()
}

func (g *gathering) addRow(row string, y, z int) error {
	c := Cell{0, y, z}
	for _, mark := range row {
		switch {
		case unicode.IsSpace(mark):
			continue
		case mark == 'o' || mark == 'O':
			if err := g.add(c); err != nil {
				return err
			}
		case mark != '.':
			return usererr.New(`unknown mark %q at %v: write "o" for a cell and "." for none`, string(mark), c)
		}
		c.X++
	}
	return nil
}
