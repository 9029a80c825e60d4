package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

// How long a side without a window waits for the other: to answer at all, to come back, and to confirm the last move.
const (
	firstPatience  = 4 * time.Second
	returnPatience = time.Minute
	lastPatience   = 10 * time.Second
)

type listenOption struct {
	Listen string `placeholder:"ADDRESS" help:"Where to listen while hosting, as HOST:PORT; port 0 is any (default: your address on the home network, port 27182 if free)."`
}

type liveOptions struct {
	NoWindow bool          `help:"The computer plays this seat, and the finished record is printed."`
	Time     duration      `placeholder:"D" help:"The computer's time for a move, such as 250ms."`
	View     windowOptions `embed:""`
}

// check refuses help from the computer to a person at the window.
func (o liveOptions) check(computer level) error {
	if !o.NoWindow && (computer != 0 || o.Time != 0) {
		return errors.New("the computer plays a live match only with --no-window")
	}
	return nil
}

type hostCommand struct {
	Game   string       `arg:"" predictor:"game" help:"The game: align."`
	Setup  setup        `embed:"" group:"setup"`
	At     listenOption `embed:""`
	Public string       `placeholder:"ADDRESS" help:"One more address for the invitation: this computer's on a VPN, or one that a router forwards here."`
	Fresh  bool         `help:"With --no-window, begin anew though this command has left a match unfinished."`
	Live   liveOptions  `embed:""`
}

func (c *hostCommand) Run(w *world, line *kong.Context) error {
	g, err := games.Find(c.Game)
	switch {
	case err != nil:
		return err
	case g.Name != match.Game:
		return fmt.Errorf("%s is for one player; only align is played live", g.EnglishTitle)
	case c.Setup.Challenge != "" || c.Setup.Computer2 != 0:
		return errors.New("seat 2 is the guest's, so host takes neither --computer2 nor --challenge")
	}
	record, err := c.Setup.deal(w, g, setupOptions(line))
	if err = cmp.Or(c.Live.check(c.Setup.Computer1), err); err != nil {
		return err
	}
	if err := live.CheckAddress(c.Public); err != nil && c.Public != "" {
		return fmt.Errorf("--public: %w", err)
	}
	record.Players[1].Elsewhere = true
	announce := func(inv live.Invitation) error { return w.printLines([]string{inv.String()}) }
	if !c.Live.NoWindow {
		return c.Live.View.open(w, launch.Request{Host: &record, Listen: c.At.Listen, Public: c.Public, Announce: announce})
	}

	p := newRobot(w, g, c.Setup.Computer1, c.Live.Time)
	defer p.options.Files.Close()
	link, err := c.open(w, record, p.options)
	if err != nil {
		return err
	}
	defer link.Close()
	if err := link.Add(c.Public); err != nil {
		return fmt.Errorf("--public: %w", err)
	}
	if err := announce(link.Invitation()); err != nil {
		return err
	}
	w.complain(errors.New("the invitation shows your friend " + strings.Join(link.Invitation().Addresses, ", ")))
	return p.play(w, link)
}

// open goes on with the match that the same command has left unfinished, or else hosts a new one.
func (c *hostCommand) open(w *world, record game.Record, options live.Options) (*live.Link, error) {
	options.Listen, options.Name = c.At.Listen, "command "+store.IDOf(record.Redealt(0))+" "+c.At.Listen
	if !c.Fresh {
		if link, ok := live.HostAgain(options); ok {
			w.complain(errors.New("going on with the unfinished match; --fresh begins another"))
			return link, nil
		}
	}
	return live.Host(record, options)
}

type joinCommand struct {
	Invitation string      `arg:"" help:"What the host has sent."`
	Name       string      `help:"Your name, for the host."`
	Computer   level       `placeholder:"L" help:"The computer's level: easy, normal, hard or max (default)."`
	Live       liveOptions `embed:""`
}

func (c *joinCommand) Run(w *world) error {
	inv, err := live.ReadInvitation(c.Invitation)
	if err = cmp.Or(c.Live.check(c.Computer), textfile.WithFileName("the invitation", err)); err != nil {
		return err
	}
	if !c.Live.NoWindow {
		return c.Live.View.open(w, launch.Request{Join: &inv, Name: c.Name})
	}
	g, err := games.Find(match.Game)
	if err != nil {
		return err
	}
	p := newRobot(w, g, c.Computer, c.Live.Time)
	defer p.options.Files.Close()
	link := live.Join(inv, c.Name, p.options)
	defer link.Close()
	return p.play(w, link)
}

// robot is the computer in one seat of a live match.
type robot struct {
	game    games.Game
	budget  game.Budget
	adviser game.Adviser
	options live.Options
	// news holds a signal when the link has a new status.
	news chan struct{}
}

func newRobot(w *world, g games.Game, strength level, each duration) *robot {
	r := &robot{game: g, news: make(chan struct{}, 1)}
	r.budget = searchOptions{Level: cmp.Or(strength, level(game.Max)), Time: each}.budget(g.SolveTime)
	r.options = live.Options{Files: store.Open(w.home, nil), Network: w.network, Wake: func() {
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
	for _, notice := range r.options.Files.Notices() {
		w.complain(errors.New("warning: " + wording.Notice(notice).String()))
	}
	s := link.Status()
	switch {
	case s.Match == nil && ctx.Err() != nil:
		return errInterrupted
	case s.Match == nil:
		return err
	case s.Match.Over():
		link.Discard()
		return w.print(match.AsLocalMatch(s.Match.Record()).JSON())
	case ctx.Err() != nil:
		return errors.Join(w.print(match.AsLocalMatch(s.Match.Record()).JSON()), errInterrupted)
	default:
		return err
	}
}

func (r *robot) playOut(ctx context.Context, link *live.Link) error {
	var giveUp <-chan time.Time
	for last := link.Status(); ctx.Err() == nil; {
		s := link.Status()
		if s.Match != last.Match || patience(s) != patience(last) {
			giveUp, last = nil, s // the other side has been there, however briefly
		}
		switch {
		case s.Finished():
			return nil
		case s.State == live.Failed:
			return s.Err
		case s.State == live.Linked && s.Match.MyTurn():
			giveUp = nil
			if err := r.move(ctx, link, s); err != nil {
				return err
			}
		case s.State == live.Linked && !s.Match.Over():
			if giveUp = nil; s.Asked() {
				_ = link.Offer(s.Match, match.Refusal) // if the position has changed, the offer has gone with it
			}
		case giveUp == nil && (s.Match != nil || !link.Hosting() && s.State == live.Lost):
			giveUp = time.After(patience(s))
		}
		select {
		case <-r.news:
		case <-ctx.Done():
		case <-giveUp:
			return absence(link.Status())
		}
	}
	return ctx.Err()
}

func (r *robot) move(ctx context.Context, link *live.Link, s live.Status) error {
	if r.adviser == nil {
		r.adviser = r.game.NewAdviser(s.Match.Record())
	}
	advice, err := r.adviser.Advise(ctx, s.Match.State(), r.budget)
	if err != nil {
		return err
	}
	if err := link.Play(s.Match, advice.Move); link.Status() == s { // or else the friend has resigned meanwhile, or the link has failed
		return err
	}
	return nil
}

func patience(s live.Status) time.Duration {
	switch {
	case s.Match == nil:
		return firstPatience
	case s.Match.Over():
		return lastPatience
	default:
		return returnPatience
	}
}

// absence is the error for another side that has stayed away.
func absence(s live.Status) error {
	if s.Match != nil {
		return errors.New("the other side has not come back; the same command goes on with this match")
	}
	return fmt.Errorf("%w; it must still be hosting, and be on your home network or have added an address that you can reach; or else play by message",
		cmp.Or(s.Err, live.ErrUnreachable))
}
