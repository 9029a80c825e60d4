package lesson

import (
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// The pauses of a show: before a move is pointed out, before it is played, and after the last.
const (
	lookTime  = 700 * time.Millisecond
	pointTime = 900 * time.Millisecond
	restTime  = 3 * time.Second
)

// show acts a lesson out.
type show struct {
	script []catalog.Beat
	start  game.State
	state  game.State
	view   view.View

	played  int
	pointed bool
	// since is when the board last came to rest.
	since time.Time
	turn  float32
}

// newShow takes a lesson's moves for legal, as the catalog's tests prove them to be.
func newShow(g catalog.Game, lesson catalog.Lesson) *show {
	session, _ := game.Open(g.Rules, lesson.Record)
	start := session.State()
	return &show{script: lesson.Script, start: start, state: start, view: g.View(session.Setup(), start, view.Env{})}
}

func (s *show) frame(c *ui.Context, area scene.Rect, repeat bool) {
	s.advance(c, repeat)
	s.drawDots(c, area.CutBottom(ui.Pad))
	if caption := area.CutBottom(ui.Title.Line()); s.played > 0 {
		says := s.script[s.played-1].Says
		c.TextCentred(caption, says, c.Largest(says, caption.W, ui.Title, ui.Heading), c.Theme.Text)
	}
	// The board rocks a little, which shows its depth and keeps its rows clear.
	s.turn += c.Ambient() * parts.TurnRate
	s.view.Preview(c, area.Inset(ui.Pad, ui.Pad), parts.Sway(s.turn))
}

// drawDots shows how far the script has got.
func (s *show) drawDots(c *ui.Context, r scene.Rect) {
	if len(s.script) == 1 {
		return
	}
	r = scene.Around(r.Centre(), float32(len(s.script))*ui.Pad, r.H)
	for i := range s.script {
		c.Disc(r.CutLeft(ui.Pad).Centre(), 4, c.Theme.Edge.Mix(c.Theme.Accent, ui.OneIf(i < s.played)))
	}
}

func (s *show) advance(c *ui.Context, repeat bool) {
	if s.since.IsZero() || s.view.Busy() {
		s.since = c.Now
	}
	pause, ended := lookTime, s.played == len(s.script)
	switch {
	case ended && !repeat:
		return
	case ended:
		pause = restTime
	case s.pointed:
		pause = pointTime
	}
	if wait := pause - c.Now.Sub(s.since); wait > 0 {
		c.WakeIn(wait)
		return
	}
	switch {
	case ended:
		s.state, s.played = s.start, 0
		s.view.Show(s.start)
	case s.pointed:
		next, steps, _ := s.state.Play(s.script[s.played].Move)
		s.state, s.played, s.pointed = next, s.played+1, false
		s.view.Play(next, steps)
	default:
		s.pointed = true
		s.view.Annotate(view.Marks{Suggested: s.script[s.played].Move})
	}
	s.since = c.Now
	c.Animate()
}
