// Package app puts the screens together into the application, and adds what
// works on all of them: F1, full screen, and opening a dropped file or a pasted game.
// It needs no window.
package app

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/cli"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/history"
	"tetrad/cmd/tetrad/internal/screen/menu"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// App is the whole application but its window.
type App struct {
	Director *screen.Director
	UI       *ui.Context
}

// Start opens Home, and over it whatever the command line asked for.
func (a App) Start(launch cli.Launch) error {
	d := a.Director
	d.Review = func(g catalog.Game, session *game.Session) screen.Screen { return history.NewReplay(d, g, session) }
	var over screen.Screen
	switch {
	case launch.Record != nil:
		table, err := play.New(d, *launch.Record)
		if err != nil {
			return err
		}
		if launch.Projection != "" {
			table.View().Orbit().Perspective = launch.Projection == "perspective"
		}
		over = table
	case launch.Edit:
		over = editor.New(d, launch.Lattice, launch.LatticePath)
	}
	d.Start(menu.Home(d), over)
	return nil
}

// Run is the window's program: it makes one frame.
func (a App) Run(in ui.Input) (*scene.Scene, time.Duration) {
	a.Director.Apply(a.UI)
	good := a.UI.Run(in, a.Frame)
	if a.Director.Top() == nil {
		return nil, 0
	}
	return &a.UI.Scene, good
}

// Frame lays out one pass.
func (a App) Frame(c *ui.Context) {
	d := a.Director
	if c.Pressed(ui.F11) {
		d.Settings.FullScreen = !d.Settings.FullScreen
	}
	d.Frame(c)
	switch {
	case d.Top() == nil:
	case c.Pressed(ui.F1):
		d.Push(keySheet{d})
	case c.Event.Kind == ui.FileDropped:
		a.openFile(c.Event.Text)
	case c.Clipboard != nil && c.Pressed(ui.Ctrl|'V'):
		record, err := game.ReadRecord("the clipboard", strings.NewReader(c.Clipboard.Text()))
		a.openRecord("the clipboard", record, err)
	}
}

func (a App) openFile(path string) {
	if strings.EqualFold(filepath.Ext(path), ".toml") {
		a.Director.OverHome(editor.New(a.Director, nil, path))
		return
	}
	file, err := os.Open(path)
	if err != nil {
		a.Director.Warn(words.Msg("Cannot {error}", words.Err("error", err)))
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	record, err := game.ReadRecord(filepath.Base(path), file)
	a.openRecord(filepath.Base(path), record, err)
}

func (a App) openRecord(source string, record game.Record, readErr error) {
	if readErr != nil {
		a.Director.Warn(words.Msg("That is no game record: {error}", words.Err("error", readErr)))
		return
	}
	table, err := play.New(a.Director, record)
	if err != nil {
		a.Director.Warn(words.Msg("Cannot open {source}: {error}", words.Text("source", source), words.Err("error", err)))
		return
	}
	a.Director.OverHome(table)
}
