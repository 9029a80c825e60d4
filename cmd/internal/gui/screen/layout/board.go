package layout

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// narrowWindow is the width below which the board gets some of the panel's room.
const narrowWindow = 1000

// BoardParts describes what stands around a board.
type BoardParts struct {
	// Heading and Actions are the heights of the rows that begin and end the screen or its panel.
	Heading, Actions float32

	// Panel is the width of a wide layout's panel beside the board, and NarrowPanel that in a narrow window.
	Panel, NarrowPanel float32
	// Band is the height of a strip under both panel and board.
	Band float32
	// Stepper says that the toolbar steps through a game. It then stands under the board, and the arrow keys are its own.
	Stepper bool

	// Scores and Words are the heights that a compact layout's two columns of cards would like.
	Scores, Words float32
	// WordsLead says that the words matter as much as the board. They then get more room, next to the actions.
	WordsLead bool
	// Untitled lets the scores stand beside the way back, and Tool asks for the room of one icon.
	Untitled, Tool bool
}

// BoardPlaces are where those parts lie. A screen takes the room for its cards from Panel and Board.
// In a compact layout Band is for the words, and Toolbar for one icon.
type BoardPlaces struct {
	Heading, Panel, Actions, Toolbar, Board, Band scene.Rect
}

// Board places a board and its parts in the window.
func Board(c *widget.Context, parts BoardParts) BoardPlaces {
	switch {
	case c.Tall:
		return tallBoard(c, parts)
	case c.Compact:
		return sidewaysBoard(c, parts)
	default:
		return wideBoard(c, parts)
	}
}

// PanelWidth returns the width that a compact layout gives its heading, cards and actions.
func PanelWidth(c *widget.Context) float32 {
	if c.Tall {
		return c.Bounds.W - 2*c.Rim
	}
	return min(max(c.Bounds.W*0.3, 244), c.Bounds.W*0.45, 320)
}

func wideBoard(c *widget.Context, parts BoardParts) (p BoardPlaces) {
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
		p.Toolbar = widget.Take(&area, c.Tool)
	}
	p.Board = area
	return p
}

// tallBoard has the words over the board, so that nothing moves from under the thumb when they change.
func tallBoard(c *widget.Context, parts BoardParts) (p BoardPlaces) {
	area := c.Bounds.Inset(c.Rim, widget.Gap)
	p.Actions = Bottom(&area, parts.Actions)
	scores := min(parts.Scores, area.H*0.3)
	if parts.Untitled {
		p.Panel = widget.Take(&area, max(scores, c.Tool))
		p.Heading = p.Panel.CutLeft(c.Tool + widget.Gap)
	} else {
		p.Heading = widget.Take(&area, max(parts.Heading, c.Tool))
		p.Panel = area.CutTop(scores + widget.Gap*widget.OneIf(scores > 0))
		p.Panel.H = scores
	}
	switch {
	case parts.WordsLead:
		p.Band = Bottom(&area, min(parts.Words, area.H*0.5))
	default:
		p.Band = area.CutTop(max(min(parts.Words, area.H*0.3), c.Tool*widget.OneIf(parts.Untitled && parts.Tool)))
	}
	switch {
	case !parts.Tool:
	case !parts.Untitled:
		p.Toolbar = cutTool(c, &p.Heading)
	case parts.WordsLead:
		corner := area
		p.Toolbar = cutTool(c, &corner)
	default:
		p.Toolbar = cutTool(c, &p.Band)
	}
	p.Board = area.Inset(widget.Gap/2-c.Rim, 0)
	return p
}

func sidewaysBoard(c *widget.Context, parts BoardParts) (p BoardPlaces) {
	p.Board = c.Bounds.Inset(widget.Gap, widget.Gap)
	side := p.Board.CutLeft(PanelWidth(c))
	p.Board.CutLeft(widget.Gap)
	p.Heading, p.Actions = widget.Take(&side, parts.Heading), Bottom(&side, parts.Actions)
	if parts.Tool {
		p.Toolbar = cutTool(c, &p.Heading)
	}
	// The words keep a part of the room, or all that they need if they lead.
	words := min(parts.Words, side.H*0.3)
	if parts.WordsLead {
		words = parts.Words
	}
	if scores := min(parts.Scores, side.H-words-widget.Gap); scores >= min(parts.Scores, c.Row) && scores > 0 {
		p.Panel = widget.Take(&side, scores)
	} else if parts.Scores == 0 {
		p.Panel = side.CutTop(0)
	}
	p.Band = side
	return p
}

// cutTool takes the top right corner of an area for an icon.
func cutTool(c *widget.Context, area *scene.Rect) scene.Rect {
	tool := area.CutRight(c.Tool)
	area.CutRight(widget.Gap)
	return tool.CutTop(c.Tool)
}

// Bottom takes a row, and the gap above it if the row has any height, from the bottom of an area.
func Bottom(area *scene.Rect, height float32) scene.Rect {
	row := area.CutBottom(height)
	area.CutBottom(widget.Gap * widget.OneIf(height > 0))
	return row
}
