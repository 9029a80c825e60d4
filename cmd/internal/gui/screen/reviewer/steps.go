package reviewer

import (
	"time"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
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

func (s *Screen) playOn(c *widget.Context) {
	at, last := s.reach()
	s.playing = s.playing && at < last
	switch wait := pace - c.Now.Sub(s.stepped); {
	case !s.playing:
	case wait > 0:
		c.WakeIn(wait)
	case s.View.Busy():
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

func (s *Screen) frameSteps(c *widget.Context, bar scene.Rect) {
	place := func() scene.Rect {
		defer bar.CutLeft(widget.Gap / 2)
		return bar.CutLeft(c.Row)
	}
	at, last := s.reach()
	to := at
	if s.Button(c, place(), command.FirstMove, at > 0) {
		to = 0
	}
	if s.Tooltip.Button(c, place(), widget.Button{Name: "previous", Label: c.T("Previous move"), Icon: sprite.IconLeft, Disabled: at == 0}) {
		to--
	}
	toggle := s.Director.Commands.Button(c, command.PlayMoves, last > 0)
	if toggle.Key = 0; s.playing { // while a move is tried, its key is the board's
		toggle.Label, toggle.Icon = c.T("Pause"), sprite.IconPause
	}
	toggled := s.Tooltip.Button(c, place(), toggle)
	if s.Tooltip.Button(c, place(), widget.Button{Name: "next", Label: c.T("Next move"), Icon: sprite.IconRight, Disabled: at == last}) {
		to++
	}
	if s.Button(c, place(), command.LastMove, at < last) {
		to = last
	}
	where := c.T("Move {move} of {moves}", i18n.Int("move", min(s.at()+1, len(s.record.Moves))), i18n.Int("moves", len(s.record.Moves)))
	switch {
	case s.line.open():
		where = c.T("Step {step} of {steps}", i18n.Int("step", at), i18n.Int("steps", last))
	case s.atEnd():
		where = c.N("After {n} move", "After {n} moves", last)
	}
	c.Text(bar.Inset(widget.Gap, 0), where, widget.Body, c.Theme.Muted)
	if parts.ClickSound(s.Director, toggled) {
		s.togglePlaying()
	} else if to != at {
		s.stepTo(to)
	}
}
