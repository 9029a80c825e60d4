package view

import (
	"slices"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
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
	Title words.Phrase
	// MaxPitch is the widest spacing of cells. Below MinPitch the map scrolls rather than shrinks.
	MinPitch, MaxPitch float32
	// Share is the most of an area's width that Cut takes.
	Share float32
	// Columns is how many layers stand side by side.
	Columns int
	// Basement is how many layers lie below the one that is numbered 1.
	Basement int

	lattice *lattice.Lattice
	places  []scene.Vec2 // from the left of all layers and the top of the cell's own
	layers  []layer      // the highest first
	width   float32      // in cells
	scroll  ui.Scroller
	reveal  int
}

type layer struct {
	z          int
	first, end int // its cells
	height     float32
}

// MapTouch is what the pointer is doing on a layer map.
type MapTouch struct {
	ui.Touch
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
	position := func(cell int) [3]float64 { return l.Mesh().Position(l.Cell(cell)) }
	left, right := position(0)[0], position(0)[0]
	for cell := range l.Len() {
		left, right = min(left, position(cell)[0]), max(right, position(cell)[0])
		if z := l.Cell(cell).Z; cell == 0 || z != l.Cell(cell-1).Z {
			m.layers = append(m.layers, layer{z: z, first: cell})
		}
		m.layers[len(m.layers)-1].end = cell + 1
	}
	m.width = float32(right-left) + 1
	for i := range m.layers {
		layer := &m.layers[i]
		top := position(layer.end - 1)[1]
		layer.height = float32(top-position(layer.first)[1]) + 1
		for cell := layer.first; cell < layer.end; cell++ {
			m.places[cell] = scene.Vec2{float32(position(cell)[0]-left) + 0.5, float32(top-position(cell)[1]) + 0.5}
		}
	}
	slices.Reverse(m.layers)
}

// Reveal scrolls a cell's layer into view.
func (m *LayerMap) Reveal(cell int) { m.reveal = cell }

// Cut takes the map's panel from the right of an area.
func (m *LayerMap) Cut(area *scene.Rect) scene.Rect {
	const smallPitch = 15 // below this, a second column is worth its room
	pitchIn := func(columns int, share float32) float32 {
		m.Columns = columns
		width := (min(area.W*share, 330)-ui.Pad-ui.Gap)/float32(columns) - numberWidth - ui.Gap
		return m.pitch(scene.Rect{W: width, H: area.H - 2*ui.Pad - ui.Body.Line()})
	}
	double, pitch := pitchIn(2, m.Share+0.08), pitchIn(1, m.Share)
	if pitch < smallPitch && double > 1.2*pitch {
		m.Columns, pitch = 2, double
	}
	panel := area.CutRight(max((pitch*m.width+numberWidth+ui.Gap)*float32(m.Columns)+ui.Pad+ui.Gap, 112))
	area.CutRight(ui.Gap)
	return panel
}

// Frame lays the map out in a panel, calling draw for each cell in view with the
// spacing of cells. The layer of the cell marked, unless that is -1, stands out.
func (m *LayerMap) Frame(c *ui.Context, panel scene.Rect, marked int, draw func(cell int, at scene.Vec2, pitch float32)) MapTouch {
	c.Panel(panel)
	area := panel.Inset(ui.Gap+4, ui.Gap+2)
	c.Text(area.CutTop(ui.Body.Line()).Inset(4, 0), c.T(m.Title), ui.Caption, c.Theme.Muted)
	pitch := m.pitch(scene.Rect{W: area.W/float32(m.Columns) - numberWidth - ui.Gap, H: area.H - ui.Gap})
	height := m.height(pitch)
	slack := max(area.H-height, 0) / float32((len(m.layers)+m.Columns-1)/m.Columns)

	touch := MapTouch{Cell: -1, Layer: -1}
	c.Scroll("layers", area, &m.scroll, height, func(content scene.Rect) {
		touch.Touch = c.Sense(ui.ID{Name: "layer map"}, area)
		top := content.Y
		var row scene.Rect
		for i, layer := range m.layers {
			if i%m.Columns == 0 {
				row = content.CutTop(m.rowHeight(i)*pitch + layerGap + slack)
			}
			band := row.Column(i%m.Columns, m.Columns, 0)
			if layer.holds(m.reveal) {
				m.scroll.Reveal(band.Y-top, band.Bottom()-top, area.H)
				m.reveal = -1
			}
			if !c.Visible(band) {
				continue
			}
			m.paintNumber(c, &band, layer, marked, &touch)
			grid := scene.Around(band.Centre(), m.width*pitch, layer.height*pitch)
			closest := max(pitch*0.72, 3)
			for cell := layer.first; cell < layer.end; cell++ {
				at := scene.Vec2{grid.X, grid.Y}.Add(m.places[cell].Mul(pitch))
				draw(cell, at, pitch)
				if miss := at.Sub(c.Pointer); touch.Hovered && miss.LenSqr() < closest*closest {
					touch.Cell, closest = cell, miss.Len()
				}
			}
		}
	})
	return touch
}

func (m *LayerMap) paintNumber(c *ui.Context, band *scene.Rect, layer layer, marked int, touch *MapTouch) {
	ink := c.Theme.Muted
	if layer.holds(marked) {
		c.Fill(band.Inset(-3*ui.OneIf(m.Columns == 1), 2), ui.Gap, c.Theme.Raised)
		ink = c.Theme.Text
	} else if m.Columns > 1 { // a number between two layers could be either's
		c.Fill(band.Inset(1, 3), ui.Gap, c.Theme.Raised.Fade(0.35))
	}
	number := band.CutLeft(numberWidth)
	if touch.Hovered && number.Contains(c.Pointer) {
		touch.Layer, ink = layer.first, c.Theme.Accent
	}
	c.TextCentred(number.Inset(-6, 0), c.Format("%d", layer.z-m.lattice.Cell(0).Z+1-m.Basement), ui.Caption, ink)
}

func (l layer) holds(cell int) bool { return cell >= l.first && cell < l.end }

func (m *LayerMap) height(pitch float32) (height float32) {
	for first := 0; first < len(m.layers); first += m.Columns {
		height += m.rowHeight(first)*pitch + layerGap
	}
	return height
}

// rowHeight returns, in cells, the height of the row of layers that starts with one.
func (m *LayerMap) rowHeight(first int) (height float32) {
	for _, layer := range m.layers[first:min(first+m.Columns, len(m.layers))] {
		height = max(height, layer.height)
	}
	return height
}

func (m *LayerMap) pitch(room scene.Rect) float32 {
	gaps := m.height(0)
	byHeight := max((room.H-gaps)/(m.height(1)-gaps), m.MinPitch)
	return min(byHeight, room.W/m.width, m.MaxPitch)
}
