package editor

import (
	"sort"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// layerSites returns the range of the canvas's sites that lie in the cursor's layer, or in the nearest one.
func (e *editor) layerSites() (first, end int) {
	sites := e.canvas.Lattice
	from := func(z int) int { return sort.Search(sites.Len(), func(i int) bool { return sites.Cell(i).Z >= z }) }
	z := sites.Cell(min(from(e.cursor.Z), sites.Len()-1)).Z
	return from(z), from(z + 1)
}

// frameLayer is the layer map of a compact window: the cursor's layer alone, as large as it can be.
func (e *editor) frameLayer(c *widget.Context, panel scene.Rect) {
	const widestPitch = 56
	e.followBoard(c, panel)
	sites := e.canvas.Lattice
	flat := func(site int) scene.Vec2 {
		p := sites.Mesh().Position(sites.Cell(site))
		return scene.Vec2{float32(p[0]), float32(-p[1])}
	}
	first, end := e.layerSites()
	low, high := flat(first), flat(first)
	for site := first; site < end; site++ {
		p := flat(site)
		low, high = scene.Vec2{min(low[0], p[0]), min(low[1], p[1])}, scene.Vec2{max(high[0], p[0]), max(high[1], p[1])}
	}
	c.Panel(panel)
	pitch := min((panel.W-widget.Gap)/(high[0]-low[0]+1), (panel.H-widget.Gap)/(high[1]-low[1]+1), widestPitch)
	touch := view.MapTouch{Touch: c.Sense(widget.ID{Name: "layer map"}, panel), Cell: -1, Layer: -1}
	looks, nearest := newPalette(c.Theme, e.sketch.Figures()), 0.7*pitch
	place := func(site int) scene.Vec2 {
		return panel.Centre().Add(flat(site).Sub(low.Add(high).Mul(0.5)).Mul(pitch))
	}
	for site := first; site < end; site++ {
		at := place(site)
		if distance := at.Sub(c.Pointer).Len(); touch.Hovered && distance < nearest {
			touch.Cell, nearest = site, distance
		}
		e.frameSite(c, &looks, panel, site, at, pitch)
	}
	// The spheres of the layer below show as outlines, to build on.
	for site := first - 1; site >= 0 && sites.Cell(site).Z == sites.Cell(first).Z-1; site-- {
		if e.sketch.Has(sites.Cell(site)) {
			c.Ring(place(site), pitch*0.46, 1, c.Theme.Muted.Fade(0.3))
		}
	}
	if e.paint(c, touch); !e.painting {
		e.plan(e.onMap)
	}
}

// layerName numbers the cursor's layer as a match would.
func (e *editor) layerName(c *widget.Context) string {
	first, _ := e.layerSites()
	return c.T("Layer {number}", i18n.Int("number", e.canvas.Lattice.Cell(first).Z-e.mapped.Cell(0).Z+1))
}

// frameLayerPager takes the layer's number, and the ways up and down, from the top of a column.
func (e *editor) frameLayerPager(c *widget.Context, column *scene.Rect) {
	sites := e.canvas.Lattice
	first, end := e.layerSites()
	below, above := int(widget.OneIf(first > 0)), int(widget.OneIf(end < sites.Len()))
	arrows := parts.Arrows{Previous: "Layer below", Next: "Layer above", PreviousKey: widget.PageDown, NextKey: widget.PageUp}
	switch parts.Pager(c, e.d, column, e.layerName(c), arrows, below, below+1+above) {
	case -1:
		e.cursor = sites.Cell(first - 1)
	case 1:
		e.cursor = sites.Cell(end)
	}
}
