package alignview

import (
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// pointing is which cells the player, and the adviser, have singled out.
type pointing struct {
	drag view.Drag
	// hover is the free cell that a click or Enter would play.
	hover int
	// onMap is the cell under the pointer on the layer map.
	onMap int
	// cursor is the keyboard's cell; it leads while steering is true, until the mouse moves.
	cursor   int
	steering bool
	// armed waits for its confirming click.
	armed   int
	hint    int
	hintAge float32
}

// pick returns the sphere under the pointer. The stage's first spheres are the cells, in order.
func (m *match) pick(c *ui.Context, touch ui.Touch, stage *scene.Stage) int {
	if touch.Hovered && !m.drag.Active {
		if cell, ok := stage.Camera.Ray(c.Pointer).PickSphere(stage.Spheres, view.TargetReach); ok {
			return cell
		}
	}
	return none
}

// point follows the mouse and keys on the 3D board, and returns the move made there.
func (m *match) point(c *ui.Context, f view.Frame, touch ui.Touch, picked int, camera scene.Camera) game.Move {
	if c.Event.Kind == ui.PointerMoved || c.Event.Kind == ui.ButtonDown {
		m.steering = false
	}
	confirmed := touch.Focused && c.Confirmed()
	// A key pressed while the cursor is hidden only shows it, so that nothing unseen is played.
	shown := m.steering || m.hint == m.cursor
	if confirmed || touch.Focused && m.stack.Walk(c, &m.cursor, camera) {
		m.steering = true
		m.layers.Reveal(m.cursor)
		c.UseKeyboard()
	}
	m.steering = m.steering && touch.Focused

	switch {
	case m.steering:
		m.hover = m.cursor
	case picked != none:
		m.hover = picked
	default:
		m.hover = m.onMap
	}
	if !f.Playable || m.hover != none && m.owner(m.hover) != 0 {
		m.hover = none
	}
	if m.drag.Clicked || confirmed && shown {
		return m.take(c, m.hover)
	}
	return ""
}

// take returns the move that takes a cell, unless it must be confirmed first.
func (m *match) take(c *ui.Context, cell int) game.Move {
	c.Focus(view.BoardID)
	if cell == none {
		m.armed = none
		return ""
	}
	m.cursor = cell
	if m.env.Settings.ConfirmClick && m.armed != cell {
		m.armed = cell
		m.env.Sound.Play(sound.Tap, 0)
		return ""
	}
	return game.Move(m.state.Lattice().Cell(cell).String())
}
