package play_test

import (
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

const lingerTime = 1.5

// lingering is a view whose animations outlast all other motion and ask for no frame after
// their last, so that nothing wakes the screen by chance.
type lingering struct {
	view.View
	age float32
}

func (l *lingering) Play(state game.State, steps []game.Step) {
	l.View.Play(state, steps)
	l.age = 0
}

func (l *lingering) Busy() bool { return l.age < lingerTime || l.View.Busy() }

func (l *lingering) Frame(c *widget.Context, f view.Frame) game.Move {
	c.Advance(&l.age, lingerTime)
	return l.View.Frame(c, f)
}

// Each of these games has work to do after the last input: the computer's moves, and then the banner.
func TestWorkThatIsPendingAsksForItsFrames(t *testing.T) {
	const flat = `"game": "align", "lattice": {"mesh": "cubic", "shape": "box", "size": [4, 2, 1]}`
	games := map[string]struct {
		record string
		keys   []widget.Key
	}{
		"two computers": {record: flat + `, "players": [{"computer": "easy"}, {"computer": "easy"}]`},
		"a reply that ends the match without scoring": {
			flat + `, "players": [{}, {"computer": "easy"}], "moves": ["0,0,0", "1,0,0", "0,1,0"]`, nil,
		},
		"drain":  {bricks, []widget.Key{widget.Ctrl | 'L', 'H'}},
		"match3": {cubes + `, "mode": "timed", "time_limit": 3`, []widget.Key{widget.Ctrl | 'L', 'H'}},
		"2048":   {`"game": "2048", "seed": 1, "board": ["8 16", "32 32"]`, []widget.Key{widget.Ctrl | 'L', 'H'}},
	}
	for name, c := range games {
		for _, speed := range []store.Speed{store.None, store.Fast, store.Normal, store.Slow} {
			t.Run(name+"/"+speed.String(), func(t *testing.T) {
				t.Parallel()
				d := screentest.New(t)
				d.Settings.Animation = speed
				session, g, err := catalog.Open(read(t, c.record))
				if err != nil {
					t.Fatal(err)
				}
				newView := g.View
				g.View = func(setup game.Record, state game.State, env view.Env) view.View {
					return &lingering{View: newView(setup, state, env), age: lingerTime}
				}
				d.Push(play.Resume(d.Director, g, session))
				d.Press(c.keys...)
				d.KeepStill("the banner", func() bool { return d.Shows("Review") || d.Shows("New deal") })
			})
		}
	}
}
