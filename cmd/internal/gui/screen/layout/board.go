package layout

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// narrowWindow is the width below which the board gets some of the panel's room.
const narrowWindow = 1000

// BoardParts describes what stands around a board.
type BoardParts struct {
	// Panel is the width of the panel beside the board, and NarrowPanel that in a narrow window.
	Panel, NarrowPanel float32
	// Heading and Actions are the heights of the panel's top and bottom, and Band that of a strip under both panel and board.
	Heading, Actions, Band float32
	// Stepper says that the toolbar steps through a game. It then stands under the board, and the arrow keys are its own.
	Stepper bool
}

// BoardPlaces are where those parts lie. A screen takes the room for its cards from Panel and Board.
type BoardPlaces struct {
	Heading, Panel, Actions, Toolbar, Board, Band scene.Rect
}

// Board places a board and its parts in the window.
func Board(c *widget.Context, parts BoardParts) (p BoardPlaces) {
	area, width := c.Bounds.Inset(widget.Margin, widget.Pad), parts.Panel
	if c.Bounds.W < narrowWindow {
		area, width = c.Bounds.Inset(widget.Pad-4, widget.Pad-4), parts.NarrowPanel
	}
	p.Band = Bottom(&area, parts.Band)
	p.Panel = area.CutLeft(width)
	area.CutLeft(widget.Pad - 4)
	p.Heading, p.Actions = p.Panel.CutTop(parts.Heading), Bottom(&p.Panel, parts.Actions)
	if parts.Stepper {
		p.Toolbar = Bottom(&area, c.Tool)
	} else {
		p.Toolbar = area.CutTop(c.Tool)
		area.CutTop(widget.Gap)
	}
	p.Board = area
	return p
}

// Bottom takes a row, and the gap above it if the row has any height, from the bottom of an area.
func Bottom(area *scene.Rect, height float32) scene.Rect {
	row := area.CutBottom(height)
	area.CutBottom(widget.Gap * widget.OneIf(height > 0))
	return row
}
