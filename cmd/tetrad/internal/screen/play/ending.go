package play

import (
	"cmp"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/render/scene"
)

// ending is the banner that follows a game's last animation, or a win on the way.
type ending struct {
	banner bool
	// announced is whether this position has been looked at for a banner, and
	// celebrated whether the game's win has had its own.
	announced, celebrated bool
	// old is true of a game as it was opened: how it stands is no news.
	old bool
	// kept is whether this end is in the scores, and final the first score as it then stood.
	kept     bool
	final    int
	confetti confetti
}

var onwardID = ui.ID{Name: "onward"}

func (s *Screen) watchForEnd(c *ui.Context) {
	over := s.session.Over()
	if s.announced && over && !s.banner {
		s.announced, s.old = false, false // the clock ran out
	}
	if s.announced {
		return
	}
	outcome := s.view.Outcome(c)
	newWin := outcome.Won && !s.celebrated && !s.old
	if over && !s.old && !s.kept {
		s.keepResult(outcome.Won && !s.watched)
		s.d.Store.Archive(s.session.Record(), s.summary())
		s.kept = true
	}
	if s.view.Busy() {
		return
	}
	s.announced, s.celebrated, s.final = true, outcome.Won, s.session.State().Scores()[0]
	if s.banner = over || newWin && !s.watching; !s.banner {
		return
	}
	c.Focus(onwardID)
	c.Animate()
	switch {
	case newWin:
		s.d.Sound.Play(sound.Win, 0)
		s.confetti = confetti{thrown: true}
	case !s.old:
		s.d.Sound.Play(sound.End, 0)
	}
}

func (s *Screen) keepResult(won bool) {
	result := store.NewResult(s.board, s.session)
	result.Won, result.Watched = won, s.watched
	s.d.Store.AddResult(result)
}

// A narrow banner puts its buttons under its words.
const wideBanner = 760

func bannerHeight(area scene.Rect) float32 {
	if area.W < wideBanner {
		return 136
	}
	return 92
}

// frameBanner slides up under the board, which stays in view.
func (s *Screen) frameBanner(c *ui.Context, area scene.Rect) {
	const buttonsWidth = 290
	outcome, height := s.view.Outcome(c), bannerHeight(area)
	colour := cmp.Or(outcome.Colour, c.Theme.Muted.Mix(c.Theme.Accent, ui.OneIf(outcome.Won)))
	s.confetti.draw(c, area, colour)

	banner := scene.Rect{X: area.X, Y: area.Bottom() - footerHeight - s.lift + ui.Gap, W: area.W, H: height}
	c.Panel(banner)
	c.Outline(banner, ui.Corner+2, 2, colour)
	words := banner.Inset(ui.Margin, ui.Pad-2)
	var buttons scene.Rect
	if area.W < wideBanner {
		buttons = words.CutBottom(ui.RowHeight)
	} else {
		buttons = scene.Around(words.CutRight(buttonsWidth).Centre(), buttonsWidth, ui.RowHeight+6)
	}
	s.drawOutcome(c, words, outcome)

	onward, other := "New deal", s.wayOut()
	switch {
	case !s.session.Over():
		onward, other = "Keep going", "New deal"
	case !s.restartable():
		onward = "Rematch"
	}
	c.Steer() // keys that were still making moves must not move the focus off the safe choice
	goOn := c.Button(buttons.Column(0, 2, ui.Gap), ui.Button{ID: onwardID, Label: onward, Primary: true})
	leave := c.Button(buttons.Column(1, 2, ui.Gap), ui.Button{ID: ui.ID{Name: "leave"}, Label: other})
	switch over := s.session.Over(); {
	case goOn && !over:
		s.banner = false
	case goOn || leave && !over:
		s.again()
	case leave:
		s.d.Pop()
	}
}

func (s *Screen) drawOutcome(c *ui.Context, r scene.Rect, outcome view.Outcome) {
	title := r.CutTop(ui.Title.Line())
	title.CutLeft(c.Text(title, outcome.Title, c.Largest(outcome.Title, title.W, ui.Title, ui.Heading), c.Theme.Text) + ui.Pad)
	switch {
	case s.watched:
		c.Text(title.Shift(0, 4), "Played by the computer", ui.Body, c.Theme.Muted)
	case s.restartable() && s.kept && s.final > s.best && !s.session.Setup().UsedHint:
		c.Text(title.Shift(0, 4), "A new best score", ui.Strong, c.Theme.Good)
	}
	c.Text(r.CutTop(ui.Body.Line()+2), outcome.Detail, c.Largest(outcome.Detail, r.W, ui.Body, ui.Caption), c.Theme.Muted)
}
