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

	"github.com/adrg/xdg"

	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/platform/desktop/speaker"
	"tetrad/cmd/internal/platform/desktop/window"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/search/worker"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/cmd/internal/websock"
	"tetrad/render/scene"
)

// Desktop is the cli.Display of the real program.
type Desktop struct{ Home storage.Files }

// Open shows the window until the player closes it or the program is told to stop.
func (d Desktop) Open(request launch.Request) error {
	w, err := window.Open()
	if err != nil {
		return err
	}
	defer w.Close()
	a := app.New(hostOf(w, d.Home, sound.Stream(speaker.Output())))
	defer a.Director.Close()
	if err := a.Start(request); err != nil {
		return err
	}
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(stopped, w.Wake)

	settings := &a.Director.Settings
	chosen := settings.Window
	if request.Width > 0 {
		w.Placement.SetExactly(image.Pt(request.Width, request.Height))
	} else {
		w.Placement.Fit(image.Pt(chosen.W, chosen.H))
	}
	w.Run(func(in widget.Input) (*scene.Scene, time.Duration) {
		w.Placement.Observe(in.Now, &settings.FullScreen)
		if stopped.Err() != nil || w.Renderer.Err() != nil {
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
	if size, resized := w.Placement.ResizedTo(); resized && request.Width == 0 {
		settings.Window = store.WindowSize{W: size.X, H: size.Y}
		a.Director.Store.SetSettings(*settings)
	}
	return w.Renderer.Err()
}

// Render draws the frame that Open would come to rest on. It uses the player's
// settings, and leaves the player's files alone.
func (d Desktop) Render(request launch.Request) (image.Image, error) {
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
	a := app.New(hostOf(w, scratch, nil))
	defer a.Director.Close()
	a.Director.Settings.Animation = store.None
	a.Director.Languages.Own = store.Open(d.Home, nil).Languages()
	if err := a.Start(request); err != nil {
		return nil, err
	}
	in := widget.Input{Now: time.Now(), Width: request.Width, Height: request.Height, Density: 1}
	// The first frame finds out whether a banner is due, and each may ask for more fonts.
	for a.Run(in); a.UI.Typesetter.Searching(); a.Run(in) {
		a.UI.Typesetter.Wait()
	}
	picture, _ := a.Run(in)
	return w.Renderer.Capture(picture)
}

func hostOf(w *window.Window, home storage.Files, speaker sound.Speaker) screen.Host {
	return screen.Host{
		Wake: w.Wake, Files: home, Searcher: new(worker.Worker), Dial: websock.Dial, Network: socket.Network{}, Speaker: speaker, Copy: w.Copy, Paste: w.Paste,
		Export:      func(file store.Export) (string, error) { return store.SaveExport(home, file) },
		FindBackups: func() []screen.BackupFile { return findBackups(xdg.UserDirs.Download, home.Path(store.ExportFolder)) },
		Fonts:       fonts.Find, Locales: systemLocales(), Site: site, Desktop: true, Software: w.Renderer.Software(),
	}
}

// site is the address of the web app, which a build may set with -ldflags -X.
var site string
