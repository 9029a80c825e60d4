package play

import (
	"cmp"
	"slices"
	"time"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
)

const (
	// planTime is how long Solve looks for a whole line.
	planTime = 4 * time.Second
	// replyTime is the least that an opponent seems to think, so that its move can be followed.
	replyTime = 550 * time.Millisecond
	// watchTime is the least time between moves while the computer plays a puzzle.
	watchTime = 110 * time.Millisecond
	nudgeTime = 8 * time.Second
)

// errand is what the computer is thinking for.
type errand uint8

const (
	resting errand = iota
	hinting
	nudging
	moving
)

// computer is the part that the adviser takes in a game.
type computer struct {
	thinker thinker
	errand  errand
	// began and budget time the running search, for its progress bar.
	began  time.Time
	budget time.Duration
	// line holds moves that are found but not yet played, and moved is when the last one was.
	line  []game.Move
	moved time.Time
	// advice is the reason for the hint on show.
	advice string
	nudged bool
	// watching is whether the computer plays every seat; watched, whether it has since move watchedFrom.
	watching, watched bool
	watchedFrom       int
}

// level returns who is to move: a person, or the computer at a level.
func (s *Screen) level() game.Level {
	if players := s.session.Setup().Players; len(players) > 0 {
		return players[s.session.State().Turn()].Computer
	}
	return game.Human
}

func (s *Screen) hasHuman() bool {
	players := s.session.Setup().Players
	return len(players) == 0 || slices.ContainsFunc(players, func(p game.Player) bool { return p.Computer == game.Human })
}

// consult starts the searches that are due, and acts on those that are done.
func (s *Screen) consult(c *ui.Context) {
	if s.session.Over() {
		s.stopThinking()
		s.watching = false
		return
	}
	if s.moved.IsZero() {
		s.moved = c.Now
	}
	if advice, ok := s.thinker.poll(); ok {
		s.heed(advice)
	}
	switch {
	case s.watching || s.hasHuman() && s.level() != game.Human:
		s.takeTurn(c)
	case s.view.Help().Nudges && s.d.Settings.IdleHint && !s.nudged && s.errand == resting && c.Active:
		if wait := nudgeTime - c.Now.Sub(s.moved); wait > 0 {
			c.WakeIn(wait)
		} else {
			s.think(c, nudging, game.Budget{Level: game.Normal, Time: s.game.HintTime})
		}
	}
}

func (s *Screen) takeTurn(c *ui.Context) {
	pause, budget := watchTime, game.Budget{Level: cmp.Or(s.level(), game.Max), Time: s.game.SolveTime}
	switch {
	case s.game.PlansAhead:
		budget.Time = planTime
	case len(s.session.Setup().Players) > 0:
		pause, budget.Time = replyTime, s.game.HintTime
	}
	switch wait := pause - c.Now.Sub(s.moved); {
	case s.errand == moving || s.banner:
	case len(s.line) == 0:
		s.think(c, moving, budget)
	case wait > 0:
		c.WakeIn(wait)
	case !s.view.Busy():
		line := s.line
		s.play(line[0])
		s.line, s.watched = line[1:], s.watching && s.hasHuman()
		c.Animate()
	}
}

func (s *Screen) think(c *ui.Context, why errand, budget game.Budget) {
	s.errand, s.began, s.budget = why, c.Now, budget.Time
	s.thinker.start(s.session.State(), budget)
}

func (s *Screen) heed(advice game.Advice) {
	switch s.errand {
	case moving:
		s.line = []game.Move{advice.Move}
		if s.game.PlansAhead && len(advice.Line) > 0 {
			s.line = advice.Line
		}
	case hinting:
		s.advice = "Hint: " + cmp.Or(advice.Why, "try this")
		s.session.MarkHinted()
		s.save()
		s.d.Sound.Play(sound.Hint, 0)
		fallthrough
	default:
		s.view.Suggest(advice.Move)
		s.nudged = true
	}
	s.errand = resting
}

func (s *Screen) hint(c *ui.Context) {
	if s.errand != hinting {
		s.d.DropNotes() // one would hide the hint's reason
		s.think(c, hinting, game.Budget{Level: game.Max, Time: s.game.HintTime})
	}
}

func (s *Screen) toggleWatching() {
	s.stopThinking()
	s.watching, s.banner = !s.watching, false
	if s.watching && s.hasHuman() {
		s.watchedFrom = s.session.Played()
		s.session.MarkHinted()
	}
}

func (s *Screen) stopThinking() {
	s.thinker.stop()
	s.errand, s.line = resting, nil
}
