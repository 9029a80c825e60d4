package view

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Cut takes the map's panel from the right of an area.
func (m *LayerMap) Cut(area *scene.Rect) scene.Rect {
	// The panel keeps its width while the map is turned, or the board beside it would jump.
	if m.facing == 0 || m.cutFrom != *area {
		m.cutFrom, m.cutWidth = *area, m.chooseColumns(*area)
	}
	panel := area.CutRight(m.cutWidth)
	area.CutRight(widget.Gap)
	return panel
}

// chooseColumns sets Columns for an area, and returns the width of the panel.
func (m *LayerMap) chooseColumns(area scene.Rect) float32 {
	// Below this pitch a second column is worth its room. Lines between layers are clearer in one.
	smallPitch := 15 - 4*widget.OneIf(m.Names != nil)
	pitchIn := func(columns int, share float32) float32 {
		m.Columns = columns
		width := (min(area.W*share, 340)-widget.Pad-widget.Gap)/float32(columns) - m.margins()
		return m.pitch(scene.Rect{W: width, H: area.H - 2*widget.Pad - widget.Body.Line()})
	}
	double, pitch := pitchIn(2, m.Share+0.08), pitchIn(1, m.Share)
	if pitch < smallPitch && double > 1.2*pitch {
		m.Columns, pitch = 2, double
	}
	return max((pitch*m.width+m.margins())*float32(m.Columns)+widget.Pad+widget.Gap, 112)
}

// margins returns the width that a layer needs besides its cells.
func (m *LayerMap) margins() float32 {
	return numberWidth + widget.Gap + 6*widget.OneIf(m.Names != nil)
}

// gap returns the height that a layer needs besides its cells.
// With few layers there is room for their coordinates too; with many, those reach into the next layer's.
func (m *LayerMap) gap() float32 {
	const few = 5
	return layerGap + 8*widget.OneIf(m.Names != nil && len(m.layers) <= few)
}

// inOrder returns the i-th layer from the top left.
func (m *LayerMap) inOrder(i int) *mapLayer {
	if m.LowestFirst {
		i = len(m.layers) - 1 - i
	}
	return &m.layers[i]
}

// placeLayers gives each layer its band, sharing out any height that is to spare.
func (m *LayerMap) placeLayers(content scene.Rect, viewHeight, pitch float32) {
	top, rows := content.Y, (len(m.layers)+m.Columns-1)/m.Columns
	slack := max(viewHeight-content.H, 0) / float32(rows)
	var row scene.Rect
	for i := range m.layers {
		if i%m.Columns == 0 {
			row = content.CutTop(m.rowHeight(i)*pitch + m.gap() + slack)
		}
		layer := m.inOrder(i)
		layer.band = row.Column(i%m.Columns, m.Columns, 0)
		layer.middle = layer.band.Centre().Add(scene.Vec2{numberWidth / 2, 0})
		if m.Names != nil { // for the coordinates
			layer.middle = layer.middle.Sub(scene.Vec2{5, 3})
		}
		if layer.holds(m.reveal) {
			m.scroll.Reveal(row.Y-top, row.Bottom()-top, viewHeight)
			m.reveal = -1
		}
	}
}

func (m *LayerMap) height(pitch float32) (height float32) {
	for first := 0; first < len(m.layers); first += m.Columns {
		height += m.rowHeight(first)*pitch + m.gap()
	}
	return height
}

// rowHeight returns, in cells, the height of the row of layers that starts with one.
func (m *LayerMap) rowHeight(first int) (height float32) {
	for i := first; i < min(first+m.Columns, len(m.layers)); i++ {
		height = max(height, m.inOrder(i).height)
	}
	return height
}

func (m *LayerMap) pitch(room scene.Rect) float32 {
	gaps := m.height(0)
	byHeight := max((room.H-gaps)/(m.height(1)-gaps), m.MinPitch)
	return min(byHeight, room.W/m.width, m.MaxPitch)
}
