// Package app puts the screens together into the application, and adds what
// works on all of them: F1, full screen, and opening a dropped file or a pasted game.
// It needs no window.
package app

import (
	"cmp"
	"time"

	"tetrad/cmd/internal/cli"
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/home"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/reviewer"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/render/scene"
)

// App is the whole application but its window.
type App struct {
	Director *screen.Director
	UI       *widget.Context
}

// Start opens Home, and over it whatever the command line asked for.
func (a App) Start(launch cli.Launch) error {
	d := a.Director
	d.Review = func(g catalog.Game, session *game.Session) screen.Screen {
		if match.StillOpen(session) {
			return play.Resume(d, g, session) // which gives no advice
		}
		return reviewer.New(d, g, session)
	}
	d.Listen = cmp.Or(launch.Listen, d.Listen)
	var over screen.Screen
	switch {
	case launch.Host != nil:
		host, err := setup.NewHost(d, *launch.Host, launch.Public)
		if err != nil {
			return err
		}
		if err := launch.Announce(host.Invitation()); err != nil {
			host.Close()
			return err
		}
		over = host
	case launch.Join != nil:
		over = setup.Join(d, *launch.Join, launch.Name)
	case launch.Messages != nil:
		d.Start(home.Home(d), nil)
		friends.OpenAll(d, launch.Messages, nil)
		return nil
	case launch.Record != nil:
		record := *launch.Record
		if len(record.Moves) > 0 && !friends.IsOwn(d, record) {
			record.Daily = "" // somebody else's game is not the player's daily
		}
		s, err := play.New(d, record)
		if err != nil {
			return err
		}
		if launch.Projection != "" {
			s.View.Orbit().Perspective = launch.Projection == "perspective"
		}
		over = s
	case launch.Edit:
		over = editor.New(d, launch.Lattice, launch.LatticePath)
	}
	d.Start(home.Home(d), over)
	return nil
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
	if c.Pressed(widget.F11) {
		d.Settings.FullScreen = !d.Settings.FullScreen
	}
	// A field with the keyboard would take a friend's message for a name.
	if key := widget.Ctrl | 'V'; c.Event.Key == key && c.Clipboard != nil && sharecode.Mentioned(c.Clipboard.Text()) && c.Pressed(key) {
		a.paste(c)
	}
	d.Frame(c)
	switch {
	case d.Top() == nil:
	case c.Event.Kind == widget.FileDropped:
		a.openFile(c.Event.Text)
	case c.Clipboard != nil && c.Pressed(widget.Ctrl|'V'):
		a.paste(c)
	}
}
