// Package board is the screen of a board, with its cards, its commands and the controls of its view.
// A Mode supplies what stands around the board: free play, a level, a match with a friend, a lesson or a review.
package board

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// Mode is one use of the board screen. Its methods are called in every pass, in this order.
type Mode interface {
	// Parts says what room the mode needs.
	Parts(*widget.Context) layout.BoardParts
	// Cards lays out the cards and any result, taking their room from the panel and the board.
	// It returns what the view needs to know, with the screen's Scores as its Panel if the view is to draw any.
	Cards(*widget.Context, *layout.BoardPlaces) view.Frame
	// Play takes a move that the player has made on the board, or refuses it.
	Play(*widget.Context, game.Move) error
	// Commands lays out the heading, the actions and the toolbar, and whatever lies over the board.
	Commands(*widget.Context, layout.BoardPlaces)
	// Update comes after the view has advanced, so an animation that has just ended is seen as ended.
	Update(*widget.Context)
}

// Screen shows a game's view in a mode. The mode, and the view, may be changed at any time.
type Screen struct {
	Director *screen.Director
	Game     catalog.Game
	Mode     Mode
	View     view.View
	Tooltip  widget.Tooltip
	// Scores is the view's room for its cards, and Words the mode's in a compact layout.
	Scores, Words view.Panel

	// menuAnchor is where the menu opens, and menuOpen whether it has.
	menuAnchor scene.Rect
	menuOpen   bool
	playable   bool
	places     layout.BoardPlaces
	log        log
	box        moveBox
}

// Frame lays out one pass.
func (s *Screen) Frame(c *widget.Context) {
	entered := s.beginTyping(c)
	typing := c.Focused() == moveBoxID && c.Event.Kind != widget.ButtonDown
	d, top, needs := s.Director, s.Director.Top(), s.Mode.Parts(c)
	needs.Scores, needs.Words, needs.Tool = s.Scores.Height(), s.Words.Height(), d.Described
	s.places = layout.Board(c, needs)
	var controls, box scene.Rect
	if box = s.places.Toolbar; !c.Compact {
		controls = CutControls(c, &s.places.Toolbar, s.View)
		box = s.cutMoveBox(c, &s.places.Toolbar)
	}
	s.introduce(c)
	s.Words.Area = s.places.Band
	frame := s.Mode.Cards(c, &s.places)
	frame.Board, s.Scores.Area, s.playable = s.places.Board, s.places.Panel, frame.Playable
	if s.Scores.Area.W == 0 {
		frame.Panel = nil
	}
	if frame.Covered {
		c.Inert(func() { s.View.Frame(c, frame) })
	} else if move := s.View.Frame(c, frame); move != "" && !d.Echoes(c) {
		s.play(c, move)
	}
	// The box follows the board in the order of Tab. What covers a board is laid out with the commands.
	if frame.Covered {
		s.Mode.Commands(c, s.places)
		s.frameMoveBox(c, box)
	} else {
		s.frameMoveBox(c, box)
		s.Mode.Commands(c, s.places)
	}
	if c.Compact {
		OfferControls(c, d, &s.Tooltip, s.View)
	} else {
		FrameControls(c, d, &s.Tooltip, controls, s.View)
	}
	s.offerSettings(c)
	s.Tooltip.Draw(c)
	if entered {
		s.enter(c, frame)
	}

	keys := s.View.Help().Keys
	if needs.Stepper {
		keys = nil
	}
	if d.Commands.OnBoard(keys, s.View.Switches()); d.Top() == top {
		s.Mode.Update(c)
	}
	if typing && c.Focused() != moveBoxID && d.Top() == top && !d.HasDialog() {
		c.Focus(moveBoxID) // a mode offers the keyboard to its next button, whose name can be typed as well
	}
}

func (s *Screen) play(c *widget.Context, move game.Move) {
	if s.playable && s.Mode.Play(c, move) != nil {
		s.Director.Sound.Play(sound.Refuse, 0) // views offer only legal moves, so that is enough
	}
}

// Watch shows a session's position in a new view, keeping the camera's projection.
func (s *Screen) Watch(session *game.Session) {
	next := s.Game.View(session.Setup(), session.State(), s.Director.Env())
	if s.View != nil {
		next.Orbit().Perspective = s.View.Orbit().Perspective
	}
	s.View = next
	s.log = log{entries: s.log.entries, dropped: s.log.dropped, last: map[string]string{}, session: session, state: session.State(), played: session.Played()}
}

// Show puts a position on the board, with the steps that led to it if they are to be animated.
func (s *Screen) Show(state game.State, steps []game.Step) {
	s.log.state = state
	if steps == nil {
		s.View.Show(state)
	} else {
		s.View.Play(state, steps)
	}
}

// Button lays out the button of a command, which is an icon with a tooltip if it has an icon.
func (s *Screen) Button(c *widget.Context, r scene.Rect, cmd *command.Command, enabled bool) bool {
	button := s.Director.Commands.Button(c, cmd, enabled)
	if button.Icon != 0 {
		return s.Tooltip.Button(c, r, button)
	}
	return c.Button(r, button)
}
