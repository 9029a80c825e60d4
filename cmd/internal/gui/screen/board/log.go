package board

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
)

// logLength is how many entries the log keeps.
const logLength = 50

// log tells the game in words, on a host that describes the screen.
type log struct {
	entries []string
	// dropped counts the entries that are no longer kept.
	dropped int
	// last has what was last announced on each topic.
	last map[string]string

	// session is the game, state the position on show, and played the number of moves that led there.
	session *game.Session
	state   game.State
	played  int
	// introduced says that the log has told of this game.
	introduced bool
	marks      view.Marks
}

// Say adds some sentences to the log, as one entry.
func (s *Screen) Say(sentences ...string) {
	l := &s.log
	if text := view.Sentences(sentences...); text != "" && s.Director.Described {
		if l.entries = append(l.entries, text); len(l.entries) > logLength {
			l.entries, l.dropped = l.entries[1:], l.dropped+1
		}
	}
}

// Announce says a text that stands on the screen, whenever that differs from the last on its topic.
func (s *Screen) Announce(topic, text string) {
	if s.log.last[topic] != text {
		s.log.last[topic] = text
		s.Say(text)
	}
}

// Onward names the button to press next.
func Onward(c *widget.Context, label string) string {
	return c.T("To go on, type “{button}”.", i18n.Text("button", label))
}

// Follow shows and tells a move, an undo or a redo at the table.
func (s *Screen) Follow(c *widget.Context, event table.Event) {
	l := &s.log
	s.introduce(c)
	played := l.played
	if event.Kind == table.Moved {
		s.View.Play(event.State, event.Steps)
		l.played++
	} else {
		s.View.Show(event.State)
		l.played = l.session.Played()
	}
	switch l.state, l.marks = event.State, (view.Marks{}); {
	case !s.Director.Described:
	case event.Kind == table.Moved:
		s.Say(s.View.Recount(c, event.Before, event.Move, event.Steps), s.standing(c))
	case l.played < played:
		s.Say(c.N("{n} move taken back.", "{n} moves taken back.", played-l.played), s.standing(c))
	default:
		s.Say(c.N("{n} move played again.", "{n} moves played again.", l.played-played), s.standing(c))
	}
}

// Point puts marks on the board, and tells of them with a remark, which may be empty.
func (s *Screen) Point(c *widget.Context, remark string, marks view.Marks) {
	s.View.Annotate(marks)
	if s.log.marks = marks; s.Director.Described {
		s.introduce(c)
		s.Say(remark)
		s.Say(s.View.Marked(c, marks))
	}
}

// introduce begins the account of a game, with the last move if it has one.
func (s *Screen) introduce(c *widget.Context) {
	l := &s.log
	if l.introduced || !s.Director.Described {
		return
	}
	l.introduced = true
	moves := l.session.Record().Moves[:min(l.played, l.session.Played())]
	var last string
	if len(moves) > 0 {
		last = view.Labelled(c, c.T("Last move"), string(moves[len(moves)-1]))
	}
	s.Say(c.T("{game}. Type a move in the Move box, or “help”.", i18n.Term("game", s.Game.Title)), s.goal(c), last, s.standing(c))
}

// goal tells the goal of a challenge, unless the view's standing does.
func (s *Screen) goal(c *widget.Context) string {
	if challenge := s.log.session.Setup().Challenge; challenge != nil && challenge.Goal != "" && s.Game.Goal != nil {
		return view.Labelled(c, c.T("Goal"), wording.Joined(c.Printer, c.Say(s.Game.Goal(*challenge)), wording.Terms(c.Printer, s.log.session.Setup())))
	}
	return ""
}

func (s *Screen) standing(c *widget.Context) string {
	if progress, _ := s.log.state.Progress(); progress.MovesLeft > 0 && !s.log.state.Over() {
		return view.Sentences(s.View.Standing(c), view.Labelled(c, c.T("Moves left"), c.Number(progress.MovesLeft)))
	}
	return s.View.Standing(c)
}
