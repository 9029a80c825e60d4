package play_test

import (
	"testing"

	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/screen/screentest"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
)

// Each of these games has work to do after the last input: the computer's moves, and then the banner.
func TestWorkThatIsPendingAsksForItsFrames(t *testing.T) {
	const flat = `"game": "align", "lattice": {"mesh": "cubic", "shape": "box", "size": [4, 2, 1]}`
	games := map[string]struct {
		record string
		keys   []ui.Key
	}{
		"two computers": {record: flat + `, "players": [{"computer": "easy"}, {"computer": "easy"}]`},
		"a reply that ends the match without scoring": {
			flat + `, "players": [{}, {"computer": "easy"}], "moves": ["0,0,0", "1,0,0", "0,1,0"]`, nil,
		},
		"drain":  {bricks, []ui.Key{ui.Ctrl | 'L'}},
		"match3": {cubes + `, "mode": "timed", "time_limit": 5`, []ui.Key{ui.Ctrl | 'L'}},
		"2048":   {`"game": "2048", "seed": 1, "board": ["8 16", "32 32"]`, []ui.Key{ui.Ctrl | 'L'}},
	}
	for name, c := range games {
		for _, speed := range []store.Speed{store.None, store.Fast, store.Normal, store.Slow} {
			t.Run(name+"/"+speed.String(), func(t *testing.T) {
				d := screentest.New(t)
				d.Settings.Animation = speed
				s, err := play.New(d.Director, read(t, c.record))
				if err != nil {
					t.Fatal(err)
				}
				d.Push(s)
				d.Press(c.keys...)
				d.KeepStill("the banner", func() bool { return d.Shows("Review") || d.Shows("New deal") })
			})
		}
	}
}
