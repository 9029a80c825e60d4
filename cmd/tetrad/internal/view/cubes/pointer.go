package cubes

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// Pointer is the cell that the player points at, by mouse or by keyboard, whichever was used last.
type Pointer struct {
	view.Drag
	// Cursor is the keyboard's cell, and Steering whether it is on show.
	Cursor   int
	Steering bool
}

// Aim follows the mouse and the keys. It returns the cell pointed at, or None,
// and whether the player chose it. A key pressed while the cursor is hidden only shows it.
func (p *Pointer) Aim(c *ui.Context, b *Board, touch ui.Touch) (cell int, chosen bool) {
	if c.Event.Kind == ui.PointerMoved || c.Event.Kind == ui.ButtonDown || !touch.Focused {
		p.Steering = false
	}
	if touch.Pressed {
		c.Focus(view.BoardID)
	}
	if touch.Focused {
		if c.Confirmed() {
			chosen, p.Steering = p.Steering, true
			c.UseKeyboard()
		} else if next, ok := p.Step(c, b); ok {
			p.Cursor, p.Steering = next, true
		}
	}
	switch {
	case p.Steering:
		return p.Cursor, chosen
	case touch.Hovered && !p.Active:
		cell = b.Pick(c)
		if p.Clicked && cell != None {
			p.Cursor = cell
		}
		return cell, p.Clicked
	default:
		return None, false
	}
}

// Step returns the cell next to the cursor that a key leads to, or at the edge the cursor's own.
func (p *Pointer) Step(c *ui.Context, b *Board) (cell int, ok bool) {
	compass, from := b.Compass(), b.Cell(p.Cursor)
	// Odd hex columns stand higher, so keeping to a row means leaning down from them and up from the others.
	lean := b.Outline() == game.HexColumns && (from.X%2 == 0) == (c.Event.Key == ui.Right || c.Event.Place == 'D')
	way, ok := compass.Key(c, lean)
	if cell, onBoard := b.Index(from.Add(way.Step)); onBoard {
		return cell, ok
	}
	return p.Cursor, ok
}

// Mark outlines a cell on the screen.
func (b *Board) Mark(c *ui.Context, cell int, grow float32, colour scene.Colour) {
	at, size := b.Front(cell)
	size = max(size, 18) * (1.1 + grow)
	radius := size * 0.2
	if b.hex() {
		radius, size = size, size*1.08
	}
	r := scene.Around(at, size, size)
	c.Paint(scene.Shape{Rect: r.Inset(-1.5, -1.5), Radius: radius + 1.5, Border: 6, Edge: c.Theme.Ground.Fade(0.8)})
	c.Paint(scene.Shape{Rect: r, Radius: radius, Border: 3, Edge: colour})
}

// Raise eases the pieces on some cells up, and all others down.
func (b *Board) Raise(c *ui.Context, cells ...int) {
	clear(b.raised)
	for _, cell := range cells {
		if cell != None {
			b.raised[cell] = true
		}
	}
	for cell, raised := range b.raised {
		if raised || b.lifts[cell] > 0 {
			c.Glide(&b.lifts[cell], ui.OneIf(raised), 0.02)
		}
	}
}
