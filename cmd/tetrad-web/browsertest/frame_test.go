package browsertest

import (
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store/storage"
	"tetrad/render/scene"
)

// frameTime returns the least time that Go takes to make a scene of a game, while the pointer moves across it.
func frameTime(t testing.TB, g games.Game) time.Duration {
	record := g.Defaults()
	record.Seed = 1
	session, _, err := games.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	record = session.Record()
	a := app.New(screen.Host{Wake: func() {}, Files: storage.NewMemory()})
	defer a.Director.Close()
	if err := a.Start(launch.Request{Record: &record}); err != nil {
		t.Fatal(err)
	}
	// A browser's clock is too coarse for one frame.
	const rounds, frames = 60, 10
	in, times := widget.Input{Now: time.Now(), Width: 1280, Height: 720, Density: 1}, make([]time.Duration, rounds)
	for round := range times {
		began := time.Now()
		for i := range frames {
			in.Now, in.Events = in.Now.Add(time.Second/60), []widget.Event{{Kind: widget.PointerMoved, At: scene.Vec2{600 + float32(20*i), 360}}}
			a.Run(in)
		}
		times[round] = time.Since(began) / frames
	}
	return slices.Min(times)
}
