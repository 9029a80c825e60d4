package reviewer

import (
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/review"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// pace is the least time between moves while the game plays itself.
const pace = 700 * time.Millisecond

// goTo puts a move under review, leaving any line or tried move. The very next position is animated.
func (s *Screen) goTo(place int) {
	place = min(max(place, 0), len(s.record.Moves))
	if s.line.open() {
		s.closeLine()
	}
	s.list.reveal = true
	s.dropTrial()
	s.table.Seek(place)
	for _, event := range s.table.Events() {
		s.show(event.State, event.Steps)
	}
	s.progress, _ = s.table.Session().Progress()
	s.marks.valid = false
	s.judgeGap()
}

// browse is goTo at the player's wish, which ends whatever else was going on.
func (s *Screen) browse(place int) {
	s.playing, s.trying, s.retry = false, false, retry{}
	s.goTo(place)
}

// reach returns where the step buttons stand and how far they go: in the line on show, or else in the game.
func (s *Screen) reach() (at, last int) {
	if s.line.open() {
		return s.line.step(), len(s.line.moves)
	}
	return s.at(), len(s.record.Moves)
}

func (s *Screen) stepTo(to int) {
	if s.playing = false; s.line.open() {
		s.seekInLine(to)
	} else {
		s.browse(to)
	}
}

func (s *Screen) playOn(c *ui.Context) {
	at, last := s.reach()
	s.playing = s.playing && at < last
	switch wait := pace - c.Now.Sub(s.stepped); {
	case !s.playing:
	case wait > 0:
		c.WakeIn(wait)
	case s.view.Busy():
		c.Animate()
	default:
		s.stepTo(at + 1)
		s.playing, s.stepped = true, c.Now
		c.Animate()
	}
}

func (s *Screen) togglePlaying() {
	playing := !s.playing
	if at, last := s.reach(); at == last {
		s.stepTo(0)
	}
	s.playing = playing
}

// nextMistake goes to the nearest move in a direction that was worse than good.
func (s *Screen) nextMistake(direction int) {
	for i := s.at() + direction; i >= 0 && i < len(s.review.Moves); i += direction {
		if s.review.Moves[i].Verdict > review.Good {
			s.browse(i)
			return
		}
	}
}

func (s *Screen) frameSteps(c *ui.Context, bar scene.Rect) {
	place := func() scene.Rect {
		defer bar.CutLeft(ui.Gap / 2)
		return bar.CutLeft(ui.RowHeight)
	}
	at, last := s.reach()
	to := at
	if s.tip.Button(c, place(), ui.Button{Name: "first", Label: c.T("First move"), Icon: atlas.IconFirst, Key: ui.Home, Disabled: at == 0}) {
		to = 0
	}
	if s.tip.Button(c, place(), ui.Button{Name: "previous", Label: c.T("Previous move"), Icon: atlas.IconLeft, Disabled: at == 0}) {
		to--
	}
	toggle := ui.Button{Name: "play", Label: c.T("Play the moves"), Icon: atlas.IconPlay, Disabled: last == 0}
	if s.playing {
		toggle.Label, toggle.Icon = c.T("Pause"), atlas.IconPause
	}
	toggled := s.tip.Button(c, place(), toggle)
	if s.tip.Button(c, place(), ui.Button{Name: "next", Label: c.T("Next move"), Icon: atlas.IconRight, Disabled: at == last}) {
		to++
	}
	if s.tip.Button(c, place(), ui.Button{Name: "last", Label: c.T("Last move"), Icon: atlas.IconLast, Key: ui.End, Disabled: at == last}) {
		to = last
	}
	where := c.T("Move {move} of {moves}", words.Int("move", min(s.at()+1, len(s.record.Moves))), words.Int("moves", len(s.record.Moves)))
	switch {
	case s.line.open():
		where = c.T("Step {step} of {steps}", words.Int("step", at), words.Int("steps", last))
	case s.atEnd():
		where = c.N("After {n} move", "After {n} moves", last)
	}
	c.Text(bar.Inset(ui.Gap, 0), where, ui.Body, c.Theme.Muted)
	if parts.Tapped(s.d, toggled) {
		s.togglePlaying()
	} else if to != at {
		s.stepTo(to)
	}
}
