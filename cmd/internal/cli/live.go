package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice/textfile"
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
	Game    string       `arg:"" predictor:"game" help:"The game: align."`
	Setup   setup        `embed:"" group:"setup"`
	Server  string       `placeholder:"URL" help:"The server that keeps the match. Without one, your friend connects straight to this computer."`
	Clock   game.Clock   `placeholder:"CLOCK" help:"Each seat's time and what a move adds, as 5m+3s; or days a move, as 3d."`
	Threats bool         `help:"Mark the spheres that would score, for both players."`
	At      listenOption `embed:""`
	Public  string       `placeholder:"ADDRESS" help:"One more address for the invitation: this computer's on a VPN, or one that a router forwards here."`
	Fresh   bool         `help:"With --no-window, begin anew though this command has left a match unfinished."`
	Live    liveOptions  `embed:""`
}

func (c *hostCommand) Run(w *world, line *kong.Context) error {
	g, err := games.Find(c.Game)
	switch {
	case err != nil:
		return err
	case g.Name != match.Game:
		return fmt.Errorf("%s is for one player; only align is played live", g.EnglishTitle)
	}
	terms, err := c.terms(w, g, line)
	if err != nil {
		return err
	}
	announce := func(inv live.Invitation) error { return w.printLines([]string{inv.String()}) }
	if !c.Live.NoWindow {
		return c.Live.View.open(w, launch.Request{Host: &terms, Listen: c.At.Listen, Public: c.Public, Announce: announce})
	}

	r := newRobot(w, g, c.Setup.Computer1, c.Live.Time)
	r.seed = terms.Setup.Seed
	defer r.options.Files.Close()
	link, err := c.open(w, terms, r.options)
	if err != nil {
		return err
	}
	defer link.Close()
	if err := link.Add(c.Public); err != nil {
		return fmt.Errorf("--public: %w", err)
	}
	if err := link.AwaitRoom(); err != nil {
		return err
	}
	if err := announce(link.Invitation()); err != nil {
		return err
	}
	if inv := link.Invitation(); inv.Direct() {
		w.complain(errors.New("the invitation shows your friend " + strings.Join(inv.Addresses, ", ")))
	}
	return r.play(w, link)
}

func (c *hostCommand) terms(w *world, g games.Game, line *kong.Context) (live.Terms, error) {
	server, err := sharecode.ParseSite(c.Server)
	switch {
	case err != nil:
		return live.Terms{}, fmt.Errorf("--server: %w", err)
	case c.Setup.Challenge != "" || c.Setup.Computer2 != 0:
		return live.Terms{}, errors.New("seat 2 is the guest's, so host takes neither --computer2 nor --challenge")
	case server != "" && (c.At.Listen != "" || c.Public != ""):
		return live.Terms{}, errors.New("with --server nothing listens here, so host takes neither --listen nor --public")
	}
	record, err := c.Setup.deal(w, g, setupOptions(line))
	if err = cmp.Or(c.Live.check(c.Setup.Computer1), err); err != nil {
		return live.Terms{}, err
	}
	if err := live.CheckAddress(c.Public); err != nil && c.Public != "" {
		return live.Terms{}, fmt.Errorf("--public: %w", err)
	}
	record.Clock, record.Players[1].Elsewhere = c.Clock, true
	return live.Terms{Setup: record, Marks: c.Threats, Server: server}, nil
}

// open goes on with the match that the same command has left unfinished, or else hosts a new one.
func (c *hostCommand) open(w *world, terms live.Terms, options live.Options) (*live.Link, error) {
	options.Listen, options.Slot = c.At.Listen, "command "+store.IDOf(terms.Setup.Redealt(0))+" "+c.At.Listen+terms.Server
	if !c.Fresh {
		if link, ok := live.HostAgain(options); ok {
			w.complain(errors.New("going on with the unfinished match; --fresh begins another"))
			return link, nil
		}
	}
	return live.Host(terms, options)
}

type joinCommand struct {
	Invitation string      `arg:"" help:"The link or the invitation that the host has sent."`
	Name       string      `help:"Your name, for the host."`
	Computer   level       `placeholder:"L" help:"The computer's level: easy, normal, hard or max (default)."`
	Live       liveOptions `embed:""`
}

func (c *joinCommand) Run(w *world) error {
	inv, err := live.ReadInvitation(c.Invitation)
	if errors.Is(err, sharecode.ErrNoInvitation) && strings.Contains(c.Invitation, "://") {
		err = sharecode.ErrNoPass
	}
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
	r := newRobot(w, g, c.Computer, c.Live.Time)
	defer r.options.Files.Close()
	link := live.Join(inv, r.options)
	defer link.Close()
	link.Sit(c.Name)
	return r.play(w, link)
}
