package alignview

import (
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

// pointing is the cell that the player has singled out.
type pointing struct {
	drag view.Drag
	// pointed is under the pointer or the keyboard's cursor, and takeable says that a click or Enter would play it.
	pointed  int
	takeable bool
	// onMap and onList are under the pointer on the layer map and in the list of moves.
	onMap, onList int
	// cursor is the keyboard's cell; it leads while steering is true, until the mouse moves.
	cursor   int
	steering bool
	// armed waits for its confirming click.
	armed int
}

// point follows the mouse and keys on the 3D board, and returns the move made there.
func (m *match) point(c *widget.Context, f view.Frame, touch widget.Touch, stage *scene.Stage) game.Move {
	if c.Event.Kind == widget.PointerMoved || c.Event.Kind == widget.ButtonDown {
		m.steering = false
	}
	confirmed := touch.Focused && c.Confirmed()
	// A key pressed while the cursor is hidden only shows it, so that nothing unseen is played.
	shown := m.steering || m.marks.suggested == m.cursor
	if confirmed || touch.Focused && m.stack.Walk(c, &m.cursor, stage.Camera) {
		m.steering = true
		m.layers.Reveal(m.cursor)
		c.UseKeyboard()
	}
	m.steering = m.steering && touch.Focused

	m.pointed = max(m.onMap, m.onList)
	if m.steering {
		m.pointed = m.cursor
	} else if touch.Hovered && !m.drag.Active {
		if cell, ok := stage.Camera.Ray(c.Pointer).PickSphere(stage.Spheres, view.TargetReach); ok {
			m.pointed = cell
		}
	}
	m.takeable = f.Playable && m.pointed != none && (m.owner(m.pointed) == 0 || m.state.CanSwap())
	m.onList = none
	if m.drag.Clicked || confirmed && shown {
		return m.choose(c)
	}
	return ""
}

// choose returns the move that takes the cell pointed at, unless it must be confirmed first.
func (m *match) choose(c *widget.Context) game.Move {
	c.Focus(view.BoardID)
	if !m.takeable {
		m.armed = none
		return ""
	}
	m.cursor = m.pointed
	switch {
	case m.env.Settings.ConfirmClick && m.armed != m.pointed:
		m.armed = m.pointed
		m.env.Sound.Play(sound.Tap, 0)
		return ""
	case m.owner(m.pointed) != 0:
		return align.Swap
	default:
		return game.Move(m.state.Lattice().Cell(m.pointed).String())
	}
}
