package setup

import (
	"bytes"
	"math"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
	"tetrad/render/scene"
)

// mostOnTile bounds the spheres in a tile's picture.
const mostOnTile = 350

// board is a lattice in the gallery, or a file that should have been one.
type board struct {
	title, path string
	lattice     *lattice.Lattice
	// fault says why no match can be played on it.
	fault string

	// These wait for study, so that a long gallery costs only what is in view.
	stack        *view.Stack
	figures      lattice.Figures
	kind, note   string
	small, large sketch
}

func newBoard(file store.LatticeFile) *board {
	b := &board{title: view.BoardTitle(file.Name), path: file.Path, lattice: file.Lattice}
	switch {
	case file.Err != nil:
		b.fault = textfile.Printable(file.Err.Error())
	case len(b.lattice.Lines()) == 0:
		b.fault = b.lattice.Figures().Warnings()[0]
	}
	return b
}

func (b *board) is(l *lattice.Lattice) bool {
	return b.lattice != nil && b.lattice.Name() == l.Name() && bytes.Equal(b.lattice.TOML(), l.TOML())
}

func (b *board) study() *board {
	if b.stack == nil {
		b.stack, b.figures, b.note = view.NewStack(b.lattice), b.lattice.Figures(), "The lighter a sphere, the more lines run through it."
		b.small, b.large = sketchOf(b.lattice, mostOnTile), sketchOf(b.lattice, parts.MostCells)
		if b.kind = view.BoardTitle(b.lattice.Mesh().String()) + " mesh"; b.large.grain > 1 {
			b.kind += " · drawn with fewer spheres"
		}
		if warnings := b.figures.Warnings(); len(warnings) > 0 {
			b.note = warnings[0]
		}
	}
	return b
}

// drawSmall paints the board as a solid shape, with a warning if it cannot be played.
func (b *board) drawSmall(c *ui.Context, area scene.Rect) {
	if b.lattice == nil {
		c.Icon(atlas.IconWarning, area.Centre(), 40, c.Theme.Danger)
		return
	}
	from := b.study().stack.Home()
	from.Pitch = max(from.Pitch, 0.4)
	b.addSpheres(c, c.Stage(b.stack.Hull(c).Camera(from, 1, area.Inset(4, 4)), area.Inset(-4, -4)), 0.36, b.small)
	if b.fault != "" {
		c.Icon(atlas.IconWarning, scene.Vec2{area.Right() - ui.Gap, area.Y + ui.Gap}, 18, c.Theme.Danger)
	}
}

func (b *board) drawLarge(c *ui.Context, area scene.Rect, turn float32) {
	from := b.study().stack.Home()
	from.Yaw += turn
	clip := area.Inset(-ui.Gap, -ui.Gap)
	area.CutBottom(area.H / 12) // for the shadow
	stage := b.stack.Stage(c, b.stack.Hull(c).Camera(from, 1, area), clip, func(int) float32 { return 1 })
	b.addSpheres(c, stage, view.BallRadius*0.8, b.large)
}

// addSpheres colours each cell by the number of its lines.
func (b *board) addSpheres(c *ui.Context, stage *scene.Stage, radius float32, s sketch) {
	stage.Haze = 0.5
	for _, cell := range s.cells {
		colour := c.Theme.Heat(len(b.lattice.Crossings(cell)), b.figures.MaxLines)
		stage.Spheres = append(stage.Spheres, scene.Sphere{Centre: b.stack.Place(cell), Radius: radius * float32(s.grain), Colour: colour})
	}
}

// sketch stands for a board with few spheres: one for each block of cells, grain to a side.
type sketch struct {
	cells []int
	grain int
}

func sketchOf(l *lattice.Lattice, most int) sketch {
	first := l.Cell(0)
	for grain := int(math.Ceil(math.Cbrt(float64(l.Len()) / float64(most)))); ; grain += 1 + grain/4 {
		s, seen := sketch{grain: grain}, map[lattice.Cell]bool{}
		// The offset keeps every coordinate above 0, and lines the blocks up with the first cell.
		block := func(at int) int { return (at + 2*lattice.MaxCoordinate*grain) / grain }
		for i := 0; i < l.Len() && len(s.cells) <= most; i++ {
			cell := l.Cell(i).Sub(first)
			if key := (lattice.Cell{X: block(cell.X), Y: block(cell.Y), Z: block(cell.Z)}); !seen[key] {
				seen[key], s.cells = true, append(s.cells, i)
			}
		}
		if len(s.cells) <= most {
			return s
		}
	}
}
