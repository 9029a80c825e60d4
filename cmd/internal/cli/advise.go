package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/game"
)

var errInterrupted = errors.New("interrupted; the record holds the moves so far")

type searchOptions struct {
	File  string   `arg:"" help:"A record, - for standard input."`
	Time  duration `placeholder:"D" help:"Thinking time, such as 250ms or 10s: for the whole game in Drain, for each move elsewhere."`
	Level level    `default:"max" placeholder:"L" help:"easy, normal, hard or max (default); in Align also 1 to 8, the opponents of the ladder."`
}

func (o searchOptions) budget(usual time.Duration) game.Budget {
	return game.Budget{Level: o.Level.strength(), Rung: o.Level.rung(), Time: cmp.Or(time.Duration(o.Time), usual)}
}

// open reads the record, and checks that its game has the level.
func (o searchOptions) open(w *world) (*game.Session, games.Game, error) {
	session, g, err := w.openRecord(o.File)
	if err == nil && o.Level.rung() > len(g.Ladder) {
		err = fmt.Errorf("%s has no ladder, so --level takes easy, normal, hard or max", g.EnglishTitle)
	}
	return session, g, err
}

type hintCommand struct {
	Search searchOptions `embed:""`
}

func (c *hintCommand) Run(w *world) error {
	session, g, err := c.Search.open(w)
	if err != nil {
		return err
	}
	if session.Over() {
		return fmt.Errorf("%s: no move: %w", nameOf(c.Search.File), game.ErrOver)
	}
	budget := c.Search.budget(g.HintTime)
	end := showThinking(w.stderr, budget.Time)
	advice, err := g.NewAdviser(session.Record()).Advise(context.Background(), session.State(), budget)
	end()
	if err != nil {
		return err
	}
	return w.print([]byte(advice.Move + "\n"))
}

type solveCommand struct {
	Search   searchOptions `embed:""`
	MaxMoves *natural      `placeholder:"N" help:"Stop after this many more moves. An endless game needs it."`
}

func (c *solveCommand) Run(w *world) error {
	session, g, err := c.Search.open(w)
	if err != nil {
		return err
	}
	return c.solve(w, session, g)
}

func (c *solveCommand) solve(w *world, session *game.Session, g games.Game) error {
	s := solver{session: session, adviser: g.NewAdviser(session.Record()), budget: c.Search.budget(g.SolveTime), movesLeft: math.MaxInt}
	if c.MaxMoves != nil {
		s.movesLeft = int(*c.MaxMoves)
	} else if g.Endless(session.Setup()) && !session.Over() {
		return fmt.Errorf("%s: this game of %s is endless for the computer; say when to stop with --max-moves N",
			nameOf(c.Search.File), g.EnglishTitle)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	play := s.playMoves
	if g.PlansAhead {
		play = s.playLines
	}
	err := play(ctx, w)
	if errors.Is(err, context.Canceled) {
		err = errInterrupted
	} else if err != nil {
		return err
	}
	return errors.Join(w.print(session.Record().JSON()), err)
}

// solver plays a session on by an adviser's moves.
type solver struct {
	session   *game.Session
	adviser   game.Adviser
	budget    game.Budget
	movesLeft int
}

func (s *solver) done() bool { return s.movesLeft == 0 || s.session.Over() }

// playMoves spends the budget on each move.
func (s *solver) playMoves(ctx context.Context, w *world) error {
	p := newProgress(w.stderr, 0)
	defer p.end()
	for !s.done() {
		advice, err := s.adviser.Advise(ctx, s.session.State(), s.budget)
		if err != nil {
			return err
		}
		if err := s.play(advice.Move); err != nil {
			return err
		}
		p.show(s.session.Played(), fmt.Sprintf("Move %d, score %v", s.session.Played(), s.session.State().Scores()))
	}
	return nil
}

// playLines spends the budget once, on a line to the end of the game.
func (s *solver) playLines(ctx context.Context, w *world) error {
	defer showThinking(w.stderr, s.budget.Time)()
	deadline := time.Now().Add(s.budget.Time)
	for !s.done() {
		advice, err := s.adviser.Advise(ctx, s.session.State(), s.budget)
		if err != nil {
			return err
		}
		if advice.Line == nil {
			advice.Line = []game.Move{advice.Move}
		}
		if err := s.play(advice.Line...); err != nil {
			return err
		}
		s.budget.Time = max(time.Until(deadline), time.Microsecond)
	}
	return nil
}

func (s *solver) play(line ...game.Move) error {
	s.session.MarkHinted()
	for _, move := range line[:min(len(line), s.movesLeft)] {
		if _, err := s.session.Play(move); err != nil {
			return fmt.Errorf("the computer's move %q: %w", move, err)
		}
		s.movesLeft--
	}
	return nil
}
