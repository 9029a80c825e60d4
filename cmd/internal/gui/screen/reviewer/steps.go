package reviewer

import (
	"time"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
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
	s.tasksLeft = ""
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

// stepButtons go to the start, a move back, on by themselves, a move on, and to the end.
func (s *Screen) stepButtons(c *widget.Context) [5]widget.Button {
	offers := &s.Director.Commands
	at, last := s.reach()
	toggle := offers.Button(c, command.PlayMoves, last > 0)
	if toggle.Key = 0; s.playing { // while a move is tried, its key is the board's
		toggle.Label, toggle.Icon = c.T("Pause"), sprite.IconPause
	}
	return [...]widget.Button{
		offers.Button(c, command.FirstMove, at > 0),
		{Name: "previous", Label: c.T("Previous move"), Icon: sprite.IconLeft, Disabled: at == 0},
		toggle,
		{Name: "next", Label: c.T("Next move"), Icon: sprite.IconRight, Disabled: at == last},
		offers.Button(c, command.LastMove, at < last),
	}
}

// step does what one of the stepButtons says.
func (s *Screen) step(name string) {
	switch at, last := s.reach(); name {
	case command.FirstMove.Name:
		s.stepTo(0)
	case "previous":
		s.stepTo(at - 1)
	case command.PlayMoves.Name:
		s.Director.Sound.Play(sound.Tap, 0)
		s.togglePlaying()
	case "next":
		s.stepTo(at + 1)
	case command.LastMove.Name:
		s.stepTo(last)
	}
}

func (s *Screen) frameSteps(c *widget.Context, bar scene.Rect) {
	for _, button := range s.stepButtons(c) {
		if s.Tooltip.Button(c, bar.CutLeft(c.Tool), button) {
			s.step(button.Name)
		}
		bar.CutLeft(widget.Gap / 2)
	}
	bar.CutLeft(widget.Gap / 2)
	where := s.where(c)
	c.Text(bar, where, c.Largest(where, bar.W, widget.Body, widget.Caption), c.Theme.Muted)
}

// where says how far the steps have come.
func (s *Screen) where(c *widget.Context) string {
	switch at, last := s.reach(); {
	case s.line.open():
		return c.T("Step {step} of {steps}", i18n.Int("step", at), i18n.Int("steps", last))
	case s.atEnd():
		return c.N("After {n} move", "After {n} moves", last)
	default:
		return c.T("Move {move} of {moves}", i18n.Int("move", at+1), i18n.Int("moves", last))
	}
}
