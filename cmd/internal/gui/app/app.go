// Package app puts the screens together into the application, and adds what
// works on all of them: full screen, and opening a dropped file or a pasted game.
// It needs no window.
package app

import (
	"cmp"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/home"
	"tetrad/cmd/internal/gui/screen/invite"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/reviewer"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/render/scene"
)

// App is the whole application but its window.
type App struct {
	Director *screen.Director
	UI       *widget.Context
}

// New returns the application on a host, with no screen open yet.
func New(host screen.Host) App {
	ui := widget.New(host.Fonts)
	ui.Typesetter.UsePainter(host.Painter)
	return App{Director: screen.NewDirector(host), UI: ui}
}

// Start opens Home, and over it whatever the command line asked for.
func (a App) Start(request launch.Request) error {
	d := a.Director
	d.Review = func(g catalog.Game, session *game.Session) screen.Screen {
		if match.StillOpen(session) {
			return play.Resume(d, g, session) // which gives no advice
		}
		return reviewer.New(d, g, session)
	}
	d.Arrive = levels.Arrive
	d.Listen = cmp.Or(request.Listen, d.Listen)
	var over screen.Screen
	switch {
	case request.Host != nil:
		link, err := host(d, request)
		if err != nil {
			return err
		}
		over = invite.Lobby(d, link)
	case request.Join != nil:
		over = invite.Join(d, *request.Join, cmp.Or(request.Name, d.Settings.Name))
	case request.Messages != nil:
		d.Start(home.Home(d), nil)
		friends.OpenAll(d, request.Messages, nil)
		return nil
	case request.Record != nil:
		record := *request.Record
		if len(record.Moves) > 0 && !friends.IsOwn(d, record) {
			record.Daily = "" // somebody else's game is not the player's daily
		}
		s, err := play.New(d, record)
		if err != nil {
			return err
		}
		if request.Projection != "" {
			s.View.Orbit().Perspective = request.Projection == "perspective"
		}
		over = s
	case request.Edit:
		over = editor.New(d, request.Lattice, request.LatticePath)
	}
	d.Start(home.Home(d), over)
	return nil
}

// host creates the match that a command line asks for, and announces it.
func host(d *screen.Director, request launch.Request) (*live.Link, error) {
	terms := *request.Host
	terms.Setup = match.Introduced(terms.Setup, d.Settings.Name)
	link, err := live.Host(terms, d.LinkOptions())
	if err != nil {
		return nil, err
	}
	if err = cmp.Or(link.Add(request.Public), link.AwaitRoom()); err == nil {
		err = request.Announce(link.Invitation())
	}
	if err != nil {
		link.Discard()
	}
	return link, err
}

// Run is the window's program: it makes one frame.
func (a App) Run(in widget.Input) (*scene.Scene, time.Duration) {
	a.Director.Apply(a.UI)
	good := a.UI.Run(in, a.Frame)
	if a.Director.Top() == nil {
		return nil, 0
	}
	return &a.UI.Scene, good
}

// Frame lays out one pass.
func (a App) Frame(c *widget.Context) {
	d := a.Director
	if !d.NoFullScreen && c.Pressed(widget.F11) {
		d.Settings.FullScreen = !d.Settings.FullScreen
	}
	// A field with the keyboard would take a friend's message for a name.
	if c.Event.Kind == widget.Pasted && sharecode.Mentioned(c.Event.Text) {
		a.paste(c)
	}
	if c.Event.Kind == widget.WentBack {
		a.goBack(c)
	}
	d.Frame(c)
	switch {
	case d.Top() == nil:
	case c.Event.Kind == widget.FileDropped:
		a.openFile(c.Event.File, c.Event.Text)
	case c.Event.Kind == widget.Pasted:
		a.paste(c)
	case c.Event.Kind == widget.PasteRefused:
		d.Refuse(i18n.Msg("The browser does not let the game read the clipboard. Paste with the keyboard, or open the link."))
	case c.Event.Kind == widget.LinkOpened:
		friends.OpenLink(d, c.T("the link"), c.Event.Text)
	}
}

// goBack closes a dialog as Escape would, or else the screen on show.
func (a App) goBack(c *widget.Context) {
	if d := a.Director; d.HasDialog() {
		c.Event = widget.Event{Kind: widget.KeyDown, Key: widget.Escape}
	} else if d.Depth() > 1 {
		d.Pop()
	}
}
