package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/websock"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
)

// How long a side without a window waits for the other: to answer at all, to come back, to come back
// for the end, and to take the end in.
const (
	firstPatience   = 4 * time.Second
	returnPatience  = time.Minute
	lastPatience    = 10 * time.Second
	partingPatience = time.Second
)

// robot is the computer in one seat of a live match.
type robot struct {
	game   games.Game
	budget game.Budget
	// paced says that it was given no time for a move, and so minds the clock.
	paced   bool
	seed    uint64
	adviser game.Adviser
	options live.Options
	// news holds a signal when the link has a new status.
	news chan struct{}
}

func newRobot(w *world, g games.Game, strength level, each duration) *robot {
	r := &robot{game: g, paced: each == 0, seed: games.FreshSeed(), news: make(chan struct{}, 1)}
	r.budget = searchOptions{Level: cmp.Or(strength, level(game.Max)), Time: each}.budget(g.SolveTime)
	r.options = live.Options{Files: store.Open(w.home, nil), Dial: websock.Dial, Network: w.network, Robot: true, Wake: func() {
		select {
		case r.news <- struct{}{}:
		default:
		}
	}}
	return r
}

// play plays one match and prints it, or as much of it as there is when it cannot go on.
func (r *robot) play(w *world, link *live.Link) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := r.playOut(ctx, link)
	link.Close()
	link.Wait()
	s := link.Status()
	if ended(s) || s.Match == nil && s.State == live.Failed || link.Hosting() && s.Open {
		link.Discard()
	}
	for _, notice := range r.options.Files.Notices() {
		w.complain(errors.New("warning: " + wording.Notice(notice).String()))
	}
	switch {
	case ended(s):
		return w.print(match.AsLocalMatch(s.Match.Record()).JSON())
	case ctx.Err() != nil && s.Playing():
		return errors.Join(w.print(match.AsLocalMatch(s.Match.Record()).JSON()), errInterrupted)
	case ctx.Err() != nil:
		return errInterrupted
	default:
		return err
	}
}

// ended reports whether the room has ended the player's match.
func ended(s live.Status) bool { return s.Playing() && s.Match.Over() && s.Unsent == 0 }

func (r *robot) playOut(ctx context.Context, link *live.Link) error {
	var giveUp <-chan time.Time
	var waited time.Duration
	for last := (live.Status{}); ctx.Err() == nil; {
		s := link.Status()
		switch linked := s.State == live.Linked; {
		case s.Finished && (!link.Hosting() || !s.FriendHere()):
			return nil
		case s.State == live.Failed:
			return s.Err
		case linked && !s.Seated && !s.Sitting:
			return live.ErrTaken
		case linked && s.Playing() && s.Match.MyTurn():
			if err := r.move(ctx, link, s); err != nil {
				return err
			}
			continue
		case linked && s.Asked() && !s.Match.Over():
			_ = link.Offer(s.Match, match.Refusal) // if the position has changed, the offer has gone with it
		}
		if wait := patience(s); wait != waited || s.Match != last.Match {
			if giveUp, waited, last = nil, wait, s; wait > 0 {
				giveUp = time.After(wait)
			}
		}
		select {
		case <-r.news:
		case <-ctx.Done():
		case <-giveUp:
			return absence(link.Status(), link.Invitation())
		}
	}
	return ctx.Err()
}

// move thinks until it has a move, or the match has gone on without one.
func (r *robot) move(ctx context.Context, link *live.Link, s live.Status) error {
	if r.adviser == nil {
		setup := s.Match.Record()
		setup.Seed = r.seed
		r.adviser = r.game.NewAdviser(setup)
	}
	budget := r.budget
	if r.paced && s.Clock.Running != 0 {
		const movesLeft = 30
		budget.Time = min(budget.Time, s.Clock.Left(s.Clock.Running-1)/movesLeft+time.Millisecond)
	}
	thinking, stop := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for thinking.Err() == nil && link.Status().Match == s.Match {
			select {
			case <-r.news:
			case <-thinking.Done():
			}
		}
		stop()
	})
	advice, err := r.adviser.Advise(thinking, s.Match.State(), budget)
	stop()
	watcher.Wait()
	if err == nil && ctx.Err() == nil {
		err = link.Play(s.Match, advice.Move)
	}
	if now := link.Status(); now.Match != s.Match || now.State == live.Failed {
		return nil
	}
	return err
}

// patience returns how long to wait for a change in a status, or 0 for as long as it takes.
func patience(s live.Status) time.Duration {
	switch {
	case s.Finished:
		return partingPatience
	case ended(s):
		return lastPatience
	case s.State == live.Lost && !s.Seated:
		return firstPatience
	case s.State == live.Lost:
		return returnPatience
	case !s.Playing() || s.FriendHere() || s.Clock.Running != 0 && s.Match.Setup().Clock.Days == 0:
		return 0
	default:
		return returnPatience
	}
}

// absence is the error for another side that has stayed away.
func absence(s live.Status, inv live.Invitation) error {
	switch {
	case s.Seated && s.Err != nil:
		return fmt.Errorf("%w; the same command goes on with this match", s.Err)
	case s.Seated:
		return errors.New("the other side has not come back; the same command goes on with this match")
	case !inv.Direct():
		return cmp.Or(s.Err, live.ErrNoServer)
	default:
		return fmt.Errorf("%w; it must still be hosting, and be on your home network or have added an address that you can reach; or else play by message",
			cmp.Or(s.Err, live.ErrUnreachable))
	}
}
