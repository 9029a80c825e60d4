// Package desktop runs the application in a real window, for the commands that need one.
package desktop

import (
	"context"
	"image"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"tetrad/cmd/internal/cli"
	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/platform/desktop/speaker"
	"tetrad/cmd/internal/platform/desktop/window"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/render/scene"
)

// Desktop is the cli.Display of the real program.
type Desktop struct{ Home storage.Files }

// Open shows the window until the player closes it or the program is told to stop.
func (d Desktop) Open(launch cli.Launch) error {
	w, err := window.Open()
	if err != nil {
		return err
	}
	defer w.Close()
	files, player := store.Open(d.Home, w.Wake), sound.Open(speaker.Output())
	defer files.Close()
	defer player.Close()

	a := newApp(w, files, player)
	a.UI.Clipboard = w
	if err := a.Start(launch); err != nil {
		return err
	}
	defer a.Director.Quit()
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(stopped, w.Wake)

	settings := &a.Director.Settings
	chosen := settings.Window
	if launch.Width > 0 {
		w.Placement.SetExactly(image.Pt(launch.Width, launch.Height))
	} else {
		w.Placement.Fit(image.Pt(chosen.W, chosen.H))
	}
	w.Run(func(in widget.Input) (*scene.Scene, time.Duration) {
		w.Placement.Observe(in.Now, &settings.FullScreen)
		if stopped.Err() != nil {
			return nil, 0
		}
		picture, good := a.Run(in)
		good = min(good, w.Placement.SetFullScreen(time.Now(), settings.FullScreen))
		if chosen != settings.Window {
			chosen = settings.Window
			w.Placement.Fit(image.Pt(chosen.W, chosen.H))
		}
		return picture, good
	})
	// A window that the player resized by hand opens at that size next time.
	if size, resized := w.Placement.ResizedTo(); resized && launch.Width == 0 {
		settings.Window = store.WindowSize{W: size.X, H: size.Y}
		files.SetSettings(*settings)
	}
	return nil
}

// Render draws the frame that Open would come to rest on. It uses the player's
// settings, and leaves the player's files alone.
func (d Desktop) Render(launch cli.Launch) (image.Image, error) {
	w, err := window.Open()
	if err != nil {
		return nil, err
	}
	defer w.Close()
	const settingsFile = storage.Settings + ".toml"
	scratch := storage.NewMemory()
	if settings, err := fs.ReadFile(d.Home, settingsFile); err == nil {
		_ = storage.Write(scratch, settingsFile, settings) // memory never refuses
	}
	files := store.Open(scratch, nil)
	a := newApp(w, files, nil)
	a.Director.Settings.Animation = store.None
	a.Director.Languages.Own = store.Open(d.Home, nil).Languages()
	if err := a.Start(launch); err != nil {
		return nil, err
	}
	defer a.Director.Quit()
	in := widget.Input{Now: time.Now(), Width: launch.Width, Height: launch.Height, Density: 1}
	// The first frame finds out whether a banner is due, and each may ask for more fonts.
	for a.Run(in); a.UI.Typesetter.Searching(); a.Run(in) {
		a.UI.Typesetter.Wait()
	}
	picture, _ := a.Run(in)
	return w.Renderer.Capture(picture)
}

func newApp(w *window.Window, files *store.Store, player *sound.Player) app.App {
	d := screen.NewDirector(files, player, w.Wake)
	d.Network = socket.Network{}
	d.Software = w.Renderer.Software()
	d.Languages.System = systemLocales()
	return app.App{Director: d, UI: widget.New(fonts.Find)}
}
