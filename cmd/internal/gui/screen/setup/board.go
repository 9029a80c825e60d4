package setup

import (
	"math"

	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// mostOnTile bounds the spheres in a tile's picture.
const mostOnTile = 350

// board is a lattice in the gallery, or a file that should have been one. Of a file, only
// the small picture is kept while it is not chosen, so a long gallery costs little memory.
type board struct {
	title string
	// file has no path for a built-in board, and no lattice for a file that is not loaded.
	file store.LatticeFile
	// studied says that fault and tile are known. The fault is why no match can be played on the board.
	studied bool
	fault   i18n.Message
	tile    picture
}

// study is a loaded file with all that the gallery shows of it. It is made in the background.
type study struct {
	file        store.LatticeFile
	figures     lattice.Figures
	stack       *view.Stack
	tile, large picture
}

func newBoard(file store.LatticeFile) *board {
	return &board{title: view.BoardTitle(file.Name), file: file}
}

func studyOf(file store.LatticeFile) study {
	s := study{file: file.Load()}
	if l := s.file.Lattice; l != nil {
		s.figures, s.stack = l.Figures(), view.NewSolidStack(l)
		s.tile, s.large = pictureOf(s.stack, s.figures, mostOnTile), pictureOf(s.stack, s.figures, parts.MostCells)
	}
	return s
}

// take keeps what a tile needs of a study.
func (b *board) take(c *widget.Context, s study) {
	b.studied, b.tile, b.fault = true, s.tile, i18n.Message{}
	if s.file.Err != nil {
		b.fault = i18n.Msg("{error}", i18n.Err("error", s.file.Err))
		return
	}
	b.tile.hull, b.tile.from = s.stack.Hull(c), s.stack.Home()
	if s.figures.Lines == 0 {
		b.fault = editor.NoLine(s.figures)
	}
}

// drawTile paints the board as a solid shape, with a warning if it cannot be played.
func (b *board) drawTile(c *widget.Context, area scene.Rect) {
	switch {
	case !b.studied:
	case b.tile.dots == nil:
		c.Icon(sprite.IconWarning, area.Centre(), 40, c.Theme.Danger)
	default:
		b.tile.addSpheres(c, c.Stage(b.tile.hull.Camera(b.tile.from, 1, area.Inset(4, 4)), area.Inset(-4, -4)), 0.38)
		if !b.fault.IsZero() {
			c.Icon(sprite.IconWarning, scene.Vec2{area.Right() - widget.Gap, area.Y + widget.Gap}, 18, c.Theme.Danger)
		}
	}
}

func (s *study) drawLarge(c *widget.Context, area scene.Rect, turn float32) {
	from := s.stack.Home()
	from.Yaw += turn
	clip := area.Inset(-widget.Gap, -widget.Gap)
	area.CutBottom(area.H / 12) // for the shadow
	stage := s.stack.Stage(c, s.stack.Hull(c).Camera(from, 1, area), clip, func(int) float32 { return 1 })
	s.large.addSpheres(c, stage, view.BallRadius*0.8)
}

// picture stands for a board with few spheres: one for each block of cells, grain to a side.
type picture struct {
	dots             []dot
	grain, mostLines int
	hull             view.Hull
	from             view.Angles
}

type dot struct {
	place scene.Vec3
	lines int
}

func pictureOf(stack *view.Stack, figures lattice.Figures, most int) picture {
	l := stack.Lattice
	for grain := int(math.Ceil(math.Cbrt(float64(l.Len()) / float64(most)))); ; grain += 1 + grain/4 {
		p, seen := picture{grain: grain, mostLines: figures.MaxLines}, map[lattice.Cell]bool{}
		// The offset keeps every coordinate above 0, and lines the blocks up with the first cell.
		block := func(at int) int { return (at + 2*lattice.MaxCoordinate*grain) / grain }
		for i := 0; i < l.Len() && len(p.dots) <= most; i++ {
			cell := l.Cell(i).Sub(l.Cell(0))
			if key := (lattice.Cell{X: block(cell.X), Y: block(cell.Y), Z: block(cell.Z)}); !seen[key] {
				seen[key], p.dots = true, append(p.dots, dot{stack.Place(i), len(l.Crossings(i))})
			}
		}
		if len(p.dots) <= most {
			return p
		}
	}
}

// addSpheres colours each dot by the number of its lines.
func (p *picture) addSpheres(c *widget.Context, stage *scene.Stage, radius float32) {
	stage.Haze = 0.5
	for _, dot := range p.dots {
		stage.Spheres = append(stage.Spheres, scene.Sphere{Centre: dot.place, Radius: radius * float32(p.grain), Colour: c.Theme.Heat(dot.lines, p.mostLines)})
	}
}
