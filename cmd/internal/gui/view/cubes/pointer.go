package cubes

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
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
func (p *Pointer) Aim(c *widget.Context, b *Board, touch widget.Touch) (cell int, chosen bool) {
	if c.Event.Kind == widget.PointerMoved || c.Event.Kind == widget.ButtonDown || !touch.Focused {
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
func (p *Pointer) Step(c *widget.Context, b *Board) (cell int, ok bool) {
	compass, from := b.Compass(), b.Cell(p.Cursor)
	// Odd hex columns stand higher, so keeping to a row means leaning down from them and up from the others.
	lean := b.Outline() == game.HexColumns && (from.X%2 == 0) == (c.Event.Key == widget.Right || c.Event.Place == 'D')
	way, ok := compass.Key(c, lean)
	if cell, onBoard := b.Index(from.Add(way.Step)); onBoard {
		return cell, ok
	}
	return p.Cursor, ok
}

// SteerAside moves the camera of a game that takes some drags for its moves. A right drag
// turns the board, or pans one that cannot turn. A left drag pans only a board that is not all in view.
func (b *Board) SteerAside(c *widget.Context, touch widget.Touch, drag view.Drag, area scene.Rect, taken bool) {
	if drag.Button == widget.RightButton && b.orbit.FaceOn && !b.orbit.Perspective {
		drag.Button = widget.MiddleButton
	}
	b.orbit.SteerAside(c, touch, drag, area, taken || drag.Button == widget.LeftButton && b.fits(area))
}

func (b *Board) fits(area scene.Rect) bool {
	return !slices.ContainsFunc(b.hull.Points, func(corner scene.Vec3) bool {
		at, _ := b.camera.Project(corner)
		return !area.Contains(at)
	})
}
