package board

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/lattice/usererr"
	"tetrad/render/scene"
)

// moveBoxID names the Move box among a screen's widgets.
var moveBoxID = widget.ID{Name: "move box"}

const (
	// The box is as small as an icon until it has the keyboard.
	openBoxWidth = 180
	longestLine  = 60
)

// moveBox takes typed moves, questions, and the names of buttons.
type moveBox struct {
	widget.Field
	// pressing is a button whose name was typed, and is pressed in the next pass.
	pressing widget.ID
}

// beginTyping takes the box's keys before a mode can. It reports whether a line was entered.
func (s *Screen) beginTyping(c *widget.Context) (entered bool) {
	if s.box.pressing != (widget.ID{}) && c.Event.Kind == 0 {
		c.Event, s.box.pressing = widget.Event{Kind: widget.Activated, Target: s.box.pressing}, widget.ID{}
	}
	if c.Focused() != moveBoxID {
		s.box.Text = ""
		return false
	}
	// The host pastes text into the box itself, so a paste that comes here is a game.
	if c.Pressed(widget.Escape) || c.Event.Kind == widget.Pasted {
		c.Focus(view.BoardID)
	}
	return c.Pressed(widget.Enter)
}

// cutMoveBox takes the room for the box from the right of a row.
func (s *Screen) cutMoveBox(c *widget.Context, row *scene.Rect) (box scene.Rect) {
	if s.Director.Described {
		box = row.CutRight(c.Tool)
		row.CutRight(widget.Gap)
	}
	return box
}

// frameMoveBox opens the box beside the toolbar, so that no button moves from under a click that closes it.
func (s *Screen) frameMoveBox(c *widget.Context, icon scene.Rect) {
	if !s.Director.Described {
		return
	}
	r := icon
	if c.Focused() == moveBoxID {
		r = scene.Rect{X: icon.Right() - openBoxWidth, Y: icon.Bottom() + iconGap, W: openBoxWidth, H: c.Tool}
		if icon.Y > c.Bounds.H/2 {
			r.Y = icon.Y - iconGap - r.H
		}
		r.X = max(r.X, widget.Gap)
		if c.Compact { // over the heading, so that no control is hidden and the keyboard hides nothing
			r = scene.Rect{X: c.Rim + c.Tool + widget.Gap, Y: widget.Gap, H: c.Tool}
			r.W = icon.Right() - r.X
		}
		c.Cover(r)
		c.Box(icon, widget.Corner, c.Theme.Raised, c.Theme.Accent)
	}
	// Translators: the name of the text box in which a move is typed.
	c.NameNext(c.T("text box|Move"))
	s.box.Limit = longestLine
	c.Field(moveBoxID.Name, r, &s.box.Field)
	c.Icon(sprite.IconKeyboard, icon.Centre(), c.Tool/2, c.Theme.Muted)
	c.Log(c.T("Game log"), icon, s.log.dropped, s.log.entries)
}

// enter acts on the line in the box. It comes last in a pass, when the buttons are known.
func (s *Screen) enter(c *widget.Context, frame view.Frame) {
	line := strings.Join(strings.Fields(norm.NFKC.String(s.box.Text)), " ") // a Chinese keyboard types wide digits and commas
	if s.box.Text = ""; line == "" {
		return
	}
	move := s.moveNamed(c, line)
	_, _, err := s.log.state.Play(move)
	if err != nil && (s.answer(c, line, frame) || s.press(c, line)) {
		return
	}
	switch move = s.log.state.Spell(move); {
	case err != nil:
	case !frame.Playable, move.IsForfeit() && (move != game.Resign || !s.Director.Commands.Has(command.Resign)):
		err = errNotNow
	default:
		err = s.Mode.Play(c, move)
	}
	if err != nil {
		refusal := i18n.Msg("“{move}” was not played: {error}", i18n.Text("move", line), i18n.Err("error", err))
		s.Director.Sound.Play(sound.Refuse, 0)
		s.Director.Refuse(refusal)
		s.Say(c.Say(refusal))
	}
}

var errNotNow = usererr.New("that move cannot be made now")

// moveNamed returns a line as a move, which may also go by the name that the screen gives it.
func (s *Screen) moveNamed(c *widget.Context, line string) game.Move {
	if _, _, err := s.log.state.Play(game.Move(line)); err != nil {
		for _, move := range s.log.state.Moves() {
			if isCalled(line, s.View.MoveName(c, s.log.state, move)) {
				return move
			}
		}
	}
	return game.Move(line)
}

func isCalled(line, name string) bool { return strings.EqualFold(line, norm.NFKC.String(name)) }

// press reports whether a line is the name of a button, and if so presses that.
func (s *Screen) press(c *widget.Context, line string) bool {
	for _, spot := range c.Spots() {
		if spot.Role != widget.ButtonRole || !isCalled(line, spot.Label) && !isCalled(line, spot.ID.Name) {
			continue
		}
		if spot.Disabled {
			s.Say(c.T("“{button}” cannot be used now.", i18n.Text("button", spot.Label)))
		} else {
			s.box.pressing = spot.ID
		}
		return true
	}
	return false
}
