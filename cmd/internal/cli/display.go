package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/lattice/textfile"
)

// Display is the window, as the commands need it.
type Display interface {
	// Open shows the window until the player closes it.
	Open(launch.Request) error
	// Render returns the frame that Open would show.
	Render(launch.Request) (image.Image, error)
}

var defaultFrame = windowSize{1280, 720}

type windowOptions struct {
	Window     windowSize `placeholder:"WxH" help:"The window's size (default 1280x720)."`
	Projection projection `placeholder:"ortho|perspective" help:"How the board is seen."`
}

func (o windowOptions) launch(l launch.Request) launch.Request {
	l.Width, l.Height, l.Projection = o.Window.width, o.Window.height, string(o.Projection)
	return l
}

func (o windowOptions) open(w *world, l launch.Request) error {
	w.alerts = leaveOwnConsole() || w.alerts
	return w.display.Open(o.launch(l))
}

type menuCommand struct {
	// Stray is a file, as "Open with" gives it, or a mistyped command.
	Stray  []string      `arg:"" optional:"" hidden:""`
	Dialog bool          `env:"TETRAD_DIALOG" help:"Show a failure in a dialog too, as launchers need."`
	At     listenOption  `embed:""`
	View   windowOptions `embed:""`
}

func (c *menuCommand) AfterApply(line *kong.Context) error {
	if len(c.Stray) == 0 || len(c.Stray) == 1 && looksLikeFile(c.Stray[0]) {
		return nil
	}
	var names []string
	for _, command := range line.Model.Children {
		if !command.Hidden {
			names = append(names, command.Name)
		}
	}
	return textfile.Unknown("command", c.Stray[0], names)
}

func (c *menuCommand) Run(w *world, line *kong.Context) error {
	w.alerts = leaveOwnConsole() || c.Dialog
	switch {
	case len(c.Stray) == 0:
		return c.View.open(w, launch.Request{Listen: c.At.Listen})
	case strings.EqualFold(filepath.Ext(c.Stray[0]), ".toml"):
		return (&editCommand{Lattice: c.Stray[0], View: c.View}).Run(w)
	default:
		return (&playCommand{Game: c.Stray[0], View: c.View}).Run(w, line)
	}
}

// looksLikeFile tells a FILE argument, which may be a code, from a mistyped name.
func looksLikeFile(word string) bool { return strings.ContainsAny(word, `./\:`) || exists(word) }

type playCommand struct {
	Game  string        `arg:"" name:"game|file" predictor:"game" help:"One of ${games}; or a record, - for standard input."`
	Setup setup         `embed:"" group:"setup"`
	View  windowOptions `embed:""`
}

func (c *playCommand) Run(w *world, line *kong.Context) error {
	launch, err := c.launch(w, setupOptions(line))
	if err != nil {
		return err
	}
	return c.View.open(w, launch)
}

func (c *playCommand) launch(w *world, given []string) (launch.Request, error) {
	g, err := games.Find(c.Game)
	switch isFile := c.Game == standardInput || looksLikeFile(c.Game); {
	case err == nil:
		record, err := c.Setup.deal(w, g, given)
		return launch.Request{Record: &record}, err
	case !isFile:
		return launch.Request{}, err
	case len(given) > 0:
		return launch.Request{}, fmt.Errorf("--%s is for a new game; the record in %s has its own set-up", given[0], nameOf(c.Game))
	}
	return w.launchOf(c.Game)
}

type editCommand struct {
	Lattice string        `arg:"" optional:"" name:"name|file" help:"A lattice's name or file. A file is reloaded whenever it is saved."`
	View    windowOptions `embed:""`
}

func (c *editCommand) Run(w *world) error {
	launch := launch.Request{Edit: true}
	if c.Lattice != "" {
		var err error
		launch.Lattice, launch.LatticePath, err = w.findLattice(c.Lattice)
		// The editor shows a broken file's error, and waits for it to be mended.
		if err != nil && !exists(launch.LatticePath) {
			return err
		}
	}
	return c.View.open(w, launch)
}

type renderCommand struct {
	File   string        `arg:"" help:"A record, - for standard input."`
	Output string        `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write, - for standard output."`
	View   windowOptions `embed:""`
}

func (c *renderCommand) Run(w *world) error {
	if sameFile(c.File, c.Output) {
		return fmt.Errorf("%s is the record itself; give the picture another name", c.Output)
	}
	session, _, err := w.openRecord(c.File)
	if err != nil {
		return err
	}
	c.View.Window = cmp.Or(c.View.Window, defaultFrame)
	frame, err := w.display.Render(c.View.launch(launch.Request{Record: new(session.Record())}))
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, frame); err != nil {
		return err
	}
	if c.Output == "-" {
		return w.print(picture.Bytes())
	}
	return os.WriteFile(c.Output, picture.Bytes(), 0o666)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
