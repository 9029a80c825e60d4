package alignview

import (
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

// pointing is the cell that the player has singled out.
type pointing struct {
	drag, sliceDrag view.Drag
	// pointed is under the mouse or the keyboard's cursor, or else chosen. takeable says that it could be played.
	pointed  int
	takeable bool
	// onMap, onSlice and onList are under the mouse on the layer map, on the slice and in the list of moves.
	onMap, onSlice, onList int
	// cursor is the keyboard's cell; it leads while steering is true, until the mouse moves.
	cursor   int
	steering bool
	// chosen was tapped or clicked last without being played, and armed is the same if it waits to be confirmed.
	chosen, armed int
	armedMove     game.Move
}

// point follows the pointer and the keys on the 3D board, and returns the move made there.
func (m *match) point(c *widget.Context, f view.Frame, touch widget.Touch, b board) game.Move {
	if c.Event.Kind == widget.PointerMoved || c.Event.Kind == widget.ButtonDown {
		m.steering = false
	}
	confirmed := touch.Focused && c.Confirmed()
	// A key pressed while the cursor is hidden only shows it, so that nothing unseen is played.
	shown := m.steering || m.marks.suggested == m.cursor
	if confirmed || touch.Focused && m.stack.Walk(c, &m.cursor, b.Camera) {
		m.steering = true
		m.layers.Reveal(m.cursor)
		m.sliceThrough(m.cursor, true)
		c.UseKeyboard()
	}
	m.steering = m.steering && touch.Focused

	m.pointed = max(m.onMap, m.onSlice, m.onList)
	switch {
	case m.steering:
		m.pointed = m.cursor
	case c.ByFinger():
		m.pointed = m.chosen
	case touch.Hovered && !m.drag.Active:
		if cell, ok := b.Camera.Ray(c.Pointer).PickSphere(b.Spheres, view.TargetReach); ok {
			m.pointed = cell
		}
	}
	m.takeable, m.onList = f.Playable && m.allows(m.pointed), none
	switch {
	case m.drag.Clicked && c.ByFinger():
		return m.choose(c, m.underFinger(c, b, f.Playable), f.Playable, false)
	case m.drag.Clicked || confirmed && shown:
		return m.choose(c, m.pointed, f.Playable, false)
	case m.drag.RightClicked:
		m.choose(c, m.pointed, false, false)
	}
	return ""
}

// allows reports whether the seat to move may take a cell, which may be none.
func (m *match) allows(cell int) bool {
	return cell != none && (m.state.Allows(cell) || m.owner(cell) != 0 && m.state.CanSwap())
}

func (m *match) underFinger(c *widget.Context, b board, playable bool) int {
	aim := m.newAim(c, playable, 0)
	for cell := range m.state.Lattice().Len() {
		if r, visible := m.around(b, cell, view.BallRadius); visible {
			aim.offer(cell, r.Centre(), r.W/2)
		}
	}
	return aim.cell
}

// aim finds the sphere nearest the pointer. A finger goes to one that may be taken, unless it is right on a taken one.
type aim struct {
	m       *match
	pointer scene.Vec2
	fussy   bool
	cell    int
	miss    float32
}

// newAim takes the farthest that a mouse may be from a sphere.
func (m *match) newAim(c *widget.Context, playable bool, reach float32) aim {
	if c.ByFinger() {
		reach = 1.5 * widget.FingerSize
	}
	return aim{m: m, pointer: c.Pointer, fussy: playable && c.ByFinger(), cell: none, miss: reach}
}

// offer considers a cell at a place on the screen, where a taken sphere has a radius.
func (a *aim) offer(cell int, at scene.Vec2, radius float32) {
	miss := at.Sub(a.pointer).Len()
	if miss < a.miss && (!a.fussy || a.m.allows(cell) || a.m.owner(cell) != 0 && miss < radius) {
		a.cell, a.miss = cell, miss
	}
}

// choose returns the move that takes a cell, unless it cannot be played or must be confirmed first. The slice then goes through
// that cell; with keepSlice the one on show stays.
func (m *match) choose(c *widget.Context, cell int, playable, keepSlice bool) game.Move {
	c.Focus(view.BoardID)
	c.Animate()
	if cell != none && cell != m.chosen {
		m.sliceThrough(cell, keepSlice)
	}
	again := m.armed == cell
	if m.chosen, m.armed = cell, none; !playable || !m.allows(cell) {
		return ""
	}
	move := game.Move(m.state.Lattice().Cell(cell).String())
	if m.cursor = cell; m.owner(cell) != 0 {
		move = align.Swap
	}
	if m.confirms(c) && !again {
		m.armed, m.armedMove = cell, move
		m.env.Sound.Play(sound.Tap, 0)
		return ""
	}
	return move
}

func (m *match) confirms(c *widget.Context) bool {
	return m.env.Settings.ConfirmClick || c.ByFinger() && !m.steering
}

// Choice has a button in the colour of the seat to move.
func (m *match) Choice(c *widget.Context) (view.Choice, bool) {
	choice := view.Choice{Label: c.T("Take"), Colour: c.Theme.Players[m.hue(m.mover())]}
	if m.armed == none {
		return choice, m.confirms(c)
	}
	switch choice.Move = m.armedMove; {
	case choice.Move == align.Swap:
		choice.Label = m.MoveName(c, m.state, align.Swap)
	case m.state.Gain(m.armed, m.mover()) > 0:
		choice.Label = c.T("Take: +{points}", i18n.Int("points", m.state.Gain(m.armed, m.mover())))
	}
	return choice, true
}
