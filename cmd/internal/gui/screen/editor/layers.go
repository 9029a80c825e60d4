package editor

import (
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// mapWidth follows only the window, so that no edit moves the board.
func mapWidth(area scene.Rect) float32 { return min(area.W*0.34, 420) }

func cutMap(area *scene.Rect) scene.Rect {
	panel := area.CutRight(mapWidth(*area))
	area.CutRight(widget.Pad - 4)
	return panel
}

// remap lays the map out afresh around the board.
func (e *editor) remap() {
	sites := e.sketch.Canvas()
	e.canvas, e.mapped, e.onMap = view.NewStack(sites), e.sketch.Outline(), aim{}
	if e.layers == nil {
		e.layers = view.NewLayerMap(sites)
		e.layers.MinPitch = 13
	} else {
		e.layers.SetLattice(sites)
	}
	const easyPitch, number = 11, 42
	e.layerWidth = float32(2*max(e.bounds.Half[0], 2)+3)*easyPitch + number
	// The layers keep the numbers that they have in a match.
	e.layers.Basement = e.mapped.Cell(0).Z - sites.Cell(0).Z
}

// frameMap lays out the layer map, on which a stroke adds or removes as its first site decides.
func (e *editor) frameMap(c *widget.Context, panel scene.Rect) {
	e.followBoard(c, panel)
	sites := e.canvas.Lattice
	e.layers.Columns = 1 + int(widget.OneIf(panel.W >= 2*e.layerWidth))

	marked := -1
	if at, ok := sites.Index(e.cursor); ok && (e.solo || e.steering) {
		marked = at
	}
	looks := newPalette(c.Theme, e.sketch.Figures())
	e.paint(c, e.layers.Frame(c, panel, marked, func(site int, at scene.Vec2, pitch float32) { e.frameSite(c, &looks, panel, site, at, pitch) }))
}

// followBoard fits the map to the board, unless the pointer is still on the panel where it changed that.
func (e *editor) followBoard(c *widget.Context, panel scene.Rect) {
	e.overMap = panel.Contains(c.Pointer) && !e.d.HasDialog()
	e.heldMap = e.heldMap && e.overMap && e.mapped.Mesh() == e.sketch.Outline().Mesh()
	if e.mapped != e.sketch.Outline() && !e.heldMap {
		e.remap()
		c.Animate()
	}
}

// frameSite draws a site of the map, which joins a stroke that has just passed over it.
func (e *editor) frameSite(c *widget.Context, looks *palette, panel scene.Rect, site int, at scene.Vec2, pitch float32) {
	brushing := e.painting && c.Event.Kind == widget.PointerMoved && e.tool.reach() == sketch.OneSite
	if brushing && panel.Contains(at) && distanceToPath(at, e.brush, c.Pointer) < pitch*0.45 {
		e.sketch.Touch(&e.pending, e.canvas.Lattice.Cell(site), sketch.OneSite)
	}
	e.drawDot(c, looks, site, at, pitch)
}

// paint begins and ends a stroke. The board changes only at its end, in one step.
func (e *editor) paint(c *widget.Context, touch view.MapTouch) {
	if e.onMap = (aim{}); touch.Cell >= 0 {
		e.onMap = aim{e.canvas.Lattice.Cell(touch.Cell), true, true}
	}
	if c.Event.Kind == widget.PointerMoved {
		e.brush = c.Pointer
	}
	switch {
	case touch.Pressed && c.Event.Button == widget.LeftButton && e.onMap.found:
		e.plan(e.onMap)
		e.painting, e.brush, e.lines, e.planned = true, c.Pointer, nil, plan{}
		e.cursor = e.onMap.site
		c.Focus(view.BoardID)
	case e.painting && c.Event.Kind == widget.ButtonUp && !touch.Held:
		e.painting, e.heldMap = false, true
		e.apply(e.pending)
	case e.painting && (!touch.Held || c.Pressed(widget.Escape)):
		e.painting = false
	case touch.Clicked && touch.Layer >= 0:
		site := e.canvas.Lattice.Cell(touch.Layer)
		e.solo, e.cursor = !e.solo || e.cursor.Z != site.Z, site
	}
}

func (e *editor) drawDot(c *widget.Context, looks *palette, number int, at scene.Vec2, pitch float32) {
	site, radius := e.canvas.Lattice.Cell(number), max(pitch*0.39, 1.2)
	cell, filled := e.sketch.Outline().Index(site)
	lines := -1
	if filled && e.sketch.Len() > 0 {
		lines = len(e.sketch.Outline().Crossings(cell))
	}
	switch {
	case e.pending.Sites[site]:
		if e.pending.Adds {
			c.Disc(at, radius, c.Theme.Primary)
		}
		c.Ring(at, radius+0.5, 1.5, e.pendingInk(c.Theme))
	case lines < 0:
		c.Disc(at, max(pitch*0.1, 0.8), c.Theme.Muted.Fade(0.5))
	default:
		c.Disc(at, radius, looks[lines].Colour.Fade(1-0.8*widget.OneIf(e.spotlit != 0 && e.spotlit != lines+1)))
		if lines == 0 {
			c.Ring(at, radius*0.62, 1.3, widget.White)
		}
	}
	if e.planned.found && site == e.planned.site {
		c.Ring(at, radius+3, 1.5, c.Theme.Text)
	}
}

func distanceToPath(point, from, to scene.Vec2) float32 {
	path := to.Sub(from)
	along := widget.Clamp(point.Sub(from).Dot(path) / max(path.LenSqr(), 1e-6))
	return from.Add(path.Mul(along)).Sub(point).Len()
}
