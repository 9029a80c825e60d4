package view

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	layerGap    = 12
	numberWidth = 22
)

// LayerMap shows a lattice's layers flat, one above another and true to their
// mesh, so that every cell can be reached without turning the board.
type LayerMap struct {
	Title i18n.Phrase
	// MaxPitch is the widest spacing of cells. Below MinPitch the map scrolls rather than shrinks.
	MinPitch, MaxPitch float32
	// Share is the most of an area's width that Cut takes.
	Share float32
	// Columns is how many layers stand side by side.
	Columns int
	// Basement is how many layers lie below the one that is numbered 1.
	Basement int
	// LowestFirst puts layer 1 at the top, to be read like a page, and not at the bottom, as in a stack.
	LowestFirst bool
	// Names, if set, give the map the letters and numbers of cells, the layers' tints, and room for lines.
	Names *CellNames

	lattice *lattice.Lattice
	// facing is the yaw that the map is laid out for, and spin how far it has still to turn to get there.
	facing float64
	spin   float32
	places []scene.Vec2 // in cells, from the middle of each one's layer
	layers []mapLayer   // the highest first
	width  float32      // in cells
	scroll widget.Scroller
	reveal int
	// cutWidth is the width that Cut last took from the area cutFrom.
	cutFrom  scene.Rect
	cutWidth float32

	// These hold for one pass: toScreen turns and scales a place, and lines lies under the cells.
	toScreen mgl32.Mat2
	lines    *scene.Stage
}

type mapLayer struct {
	z          int
	first, end int // its cells
	height     float32
	// band is the layer's room on the screen, and middle the middle of its cells there.
	band   scene.Rect
	middle scene.Vec2
}

func (l *mapLayer) holds(cell int) bool { return cell >= l.first && cell < l.end }

// MapTouch is what the pointer is doing on a layer map.
type MapTouch struct {
	widget.Touch
	// Cell is the one under the pointer, or -1.
	Cell int
	// Layer is a cell of the layer whose number is under the pointer, or -1.
	Layer int
}

// NewLayerMap lays a lattice's layers out.
func NewLayerMap(l *lattice.Lattice) *LayerMap {
	m := &LayerMap{Title: "Layers", MinPitch: 9.5, MaxPitch: 24, Share: 0.27, Columns: 1, reveal: -1}
	m.SetLattice(l)
	return m
}

// SetLattice shows another lattice, without scrolling.
func (m *LayerMap) SetLattice(l *lattice.Lattice) {
	m.lattice, m.places, m.layers = l, make([]scene.Vec2, l.Len()), nil
	for cell := range l.Len() {
		if z := l.Cell(cell).Z; cell == 0 || z != l.Cell(cell-1).Z {
			m.layers = append(m.layers, mapLayer{z: z, first: cell})
		}
		m.layers[len(m.layers)-1].end = cell + 1
	}
	slices.Reverse(m.layers)
	m.placeCells()
}

// Follow turns the map with a camera, so that the side nearest the eye is at the bottom of each layer.
func (m *LayerMap) Follow(c *widget.Context, camera scene.Camera) {
	if next := facing(m.lattice.Mesh(), camera.Yaw); next != m.facing {
		m.spin += float32(math.Remainder(next-m.facing, 2*math.Pi))
		m.facing = next
		m.placeCells()
	}
	c.Glide(&m.spin, 0, 5e-3)
}

// placeCells centres each layer's own rows, but all layers' columns together, so that those line up.
func (m *LayerMap) placeCells() {
	left, right := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for i := range m.layers {
		layer := &m.layers[i]
		top, bottom := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for cell := layer.first; cell < layer.end; cell++ {
			p := m.flatten(m.lattice.Cell(cell))
			m.places[cell] = p
			left, right, top, bottom = min(left, p[0]), max(right, p[0]), min(top, p[1]), max(bottom, p[1])
		}
		layer.height = bottom - top + 1
		for cell := layer.first; cell < layer.end; cell++ {
			m.places[cell][1] -= (top + bottom) / 2
		}
	}
	m.width = right - left + 1
	for cell := range m.places {
		m.places[cell][0] -= (left + right) / 2
	}
}

func (m *LayerMap) flatten(cell lattice.Cell) scene.Vec2 {
	right, back := seenFrom(m.lattice.Mesh(), cell, m.facing)
	return scene.Vec2{float32(right), float32(-back)}
}

// Reveal scrolls a cell's layer into view.
func (m *LayerMap) Reveal(cell int) { m.reveal = cell }

// Frame lays the map out in a panel, calling draw for each cell in view with the
// spacing of cells. The layer of the cell marked, unless that is -1, stands out.
func (m *LayerMap) Frame(c *widget.Context, panel scene.Rect, marked int, draw func(cell int, at scene.Vec2, pitch float32)) MapTouch {
	c.Panel(panel)
	area := panel.Inset(widget.Gap+4, widget.Gap+2)
	c.Silent(func() {
		c.Text(area.CutTop(widget.Body.Line()).Inset(4, 0), c.T(m.Title), widget.Caption, c.Theme.Muted)
	})
	pitch := m.pitch(scene.Rect{W: area.W/float32(m.Columns) - m.margins(), H: area.H - widget.Gap})
	m.toScreen = mgl32.Rotate2D(-m.spin).Mul(pitch)

	touch := MapTouch{Cell: -1, Layer: -1}
	layers := func(content scene.Rect) {
		touch.Touch = c.Sense(widget.ID{Name: "layer map"}, area)
		m.placeLayers(content, area.H, pitch)
		for i := range m.layers {
			if layer := &m.layers[i]; c.Visible(layer.band) {
				m.paintLayer(c, layer, marked, &touch)
			}
		}
		if m.Names != nil {
			m.lines = c.Stage(scene.Camera{Reach: 1, Zoom: 1}, panel)
			m.paintCoordinates(c, max(marked, 0), pitch)
		}
		closest := max(pitch*0.72, 3)
		for i := range m.layers {
			layer := &m.layers[i]
			if !c.Visible(layer.band) {
				continue
			}
			for cell := layer.first; cell < layer.end; cell++ {
				at := m.at(layer, m.places[cell])
				draw(cell, at, pitch)
				if miss := at.Sub(c.Pointer); touch.Hovered && miss.LenSqr() < closest*closest {
					touch.Cell, closest = cell, miss.Len()
				}
			}
		}
	}
	c.Silent(func() { c.Scroll("layers", area, &m.scroll, m.height(pitch), layers) })
	return touch
}

// Line joins two cells, under their dots. Call it after Frame, on a map that has Names.
func (m *LayerMap) Line(from, to int, width float32, colour scene.Colour) {
	a, b := m.at(m.layerOf(from), m.places[from]), m.at(m.layerOf(to), m.places[to])
	m.lines.Guides = append(m.lines.Guides, scene.Stroke{From: scene.Vec3{a[0], -a[1], 0}, To: scene.Vec3{b[0], -b[1], 0}, Width: width, Colour: colour})
}

func (m *LayerMap) at(layer *mapLayer, place scene.Vec2) scene.Vec2 {
	return layer.middle.Add(m.toScreen.Mul2x1(place))
}

func (m *LayerMap) layerOf(cell int) *mapLayer {
	i, _ := slices.BinarySearchFunc(m.layers, m.lattice.Cell(cell).Z, func(l mapLayer, z int) int { return z - l.z })
	return &m.layers[i]
}

// paintLayer paints what lies behind a layer's cells, and its number.
func (m *LayerMap) paintLayer(c *widget.Context, layer *mapLayer, marked int, touch *MapTouch) {
	height, lit := layer.z-m.lattice.Cell(0).Z, widget.OneIf(layer.holds(marked))
	back := layer.band.Inset(1-4*widget.OneIf(m.Columns == 1), 1.5)
	switch {
	case m.Names != nil:
		c.Fill(back, widget.Gap, LayerTint(height).Fade(0.07+0.07*lit))
	case lit > 0 || m.Columns > 1: // a number between two layers could be either's
		c.Fill(back, widget.Gap, c.Theme.Raised.Fade(0.35+0.65*lit))
	}
	number, ink := layer.band, c.Theme.Muted.Mix(c.Theme.Text, lit)
	if number.W = numberWidth; touch.Hovered && number.Contains(c.Pointer) {
		touch.Layer, ink = layer.first, c.Theme.Accent
	}
	style := widget.Caption
	if m.Names != nil { // it must not be taken for the number of a row
		number.W, style = numberWidth-6, widget.Strong
	}
	c.TextCentred(number.Inset(-6, 0), c.Number(height+1-m.Basement), style, ink)
}

// paintCoordinates labels the layer of a cell: each column where it begins, and each row where it ends.
func (m *LayerMap) paintCoordinates(c *widget.Context, marked int, pitch float32) {
	const leastPitch, reach = 11, 0.92
	layer := m.layerOf(marked)
	if pitch < leastPitch || m.spin != 0 {
		return
	}
	style, own := widget.Style{Weight: widget.Caption.Weight, Size: min(float32(int(pitch*0.78)), 12)}, m.lattice.Cell(marked)
	label := func(cell int, step lattice.Cell, text string, lit bool) {
		at := m.at(layer, m.places[cell].Add(m.flatten(step).Mul(min(reach, 17/pitch))))
		c.TextCentred(scene.Around(at, 3*pitch, style.Size), c.Verbatim(text), style, c.Theme.Muted.Mix(c.Theme.Text, widget.OneIf(lit)))
	}
	// Cells come row by row, so the first that has an x begins that column.
	var labelled [2*lattice.MaxCoordinate + 1]bool
	for cell := layer.first; cell < layer.end; cell++ {
		at := m.lattice.Cell(cell)
		column, row := m.Names.parts(cell)
		_, crowded := m.lattice.Index(at.Add(lattice.Cell{X: -1, Y: -1})) // that cell's row may be numbered on the same spot
		if !labelled[at.X+lattice.MaxCoordinate] && !crowded {
			label(cell, lattice.Cell{Y: -1}, column, at.X == own.X)
		}
		labelled[at.X+lattice.MaxCoordinate] = true
		if cell+1 == layer.end || m.lattice.Cell(cell+1).Y != at.Y {
			label(cell, lattice.Cell{X: 1}, row, at.Y == own.Y)
		}
	}
}
