package desktop

import (
	"context"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/calendar"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/history"
	"tetrad/cmd/internal/gui/screen/home"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/reviewer"
	"tetrad/cmd/internal/gui/screen/scores"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/screen/settings"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// visit is a screen, and what a busy player does on it.
type visit struct {
	name string
	// open shows the screen, and returns what makes each of its frames.
	open func(*screentest.Driver) (frame func())
	// projects says that P switches its projection.
	projects bool
}

// BenchmarkScreens keeps every screen in motion: as it opens, at 1280×720 and at
// 1920×1080, and where it has one in its other projection. It reports the slowest 1% too.
func BenchmarkScreens(b *testing.B) {
	defer resize(usualSize)
	for _, v := range visits(b) {
		b.Run("720p/"+v.name, func(b *testing.B) { timeFrames(b, v, usualSize, false) })
		if v.projects {
			b.Run("720p/"+v.name+"+P", func(b *testing.B) { timeFrames(b, v, usualSize, true) })
		}
	}
	large := image.Pt(1920, 1080)
	resize(large)
	for _, v := range visits(b) {
		b.Run("1080p/"+v.name, func(b *testing.B) { timeFrames(b, v, large, false) })
	}
}

func timeFrames(b *testing.B, v visit, size image.Point, otherProjection bool) {
	r, d := borrowRenderer(b), screentest.New(b)
	d.Input.Width, d.Input.Height = size.X, size.Y
	next := v.open(d)
	if otherProjection {
		d.Press('P')
		d.Settle()
	}
	frame := func() {
		next()
		r.Draw(&d.UI.Scene)
		gl.Finish()
	}
	for range 20 { // the driver compiles each shader when it is first used
		frame()
	}
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		frame()
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(times[(len(times)-1)*99/100].Seconds()*1000, "p99-ms")
}

func visits(tb testing.TB) []visit {
	all := []visit{
		browsing("home", home.Home),
		{name: "ladder", open: func(d *screentest.Driver) func() {
			d.Open(home.Home(d.Director))
			d.Click("game page")
			d.Click("opponents")
			return circling(d)
		}},
		{name: "place", open: turning(place(tb))},
		browsing("calendar", calendar.New),
		browsing("friends", friends.New),
		{name: "setup-live", open: func(d *screentest.Driver) func() {
			d.Open(friends.New(d.Director))
			d.Click("play a friend")
			return circling(d)
		}},
		{name: "invitation", open: func(d *screentest.Driver) func() {
			invite(d)
			return circling(d)
		}},
		browsing("history", history.New),
		browsing("scores", scores.New),
		browsing("settings", settings.New),
		{"live", playingLive(tb), true},
		{"editor", turning(func(d *screen.Director) screen.Screen { return editor.New(d, box(5), "") }), true},
	}
	for _, g := range catalog.All() {
		all = append(all,
			browsing("setup-"+g.Name, func(d *screen.Director) screen.Screen { return setup.New(d, g) }),
			browsing("school-"+g.Name, func(d *screen.Director) screen.Screen { return play.School(d, g) }),
			visit{"lesson-" + g.Name, learning(g), true},
			browsing("packs-"+g.Name, func(d *screen.Director) screen.Screen { return levels.New(d, g) }),
			visit{"review-" + g.Name, reviewing(g), true},
		)
	}
	for _, board := range builtinBoards() {
		all = append(all, visit{board.name, playing(board.record), true})
	}
	return all
}

// place opens the map of Match-3 with every piece built.
func place(tb testing.TB) func(*screen.Director) screen.Screen {
	return func(d *screen.Director) screen.Screen {
		g, err := catalog.Find("match3")
		if err != nil {
			tb.Fatal(err)
		}
		for _, level := range d.Course(g).Levels {
			d.Store.AddAttempt(store.Attempt{Challenge: level.ID(), Stars: game.MaxStars})
		}
		return levels.New(d, g)
	}
}

func browsing(name string, build func(*screen.Director) screen.Screen) visit {
	return visit{name: name, open: func(d *screentest.Driver) func() {
		d.Open(build(d.Director))
		return circling(d)
	}}
}

// circling moves the pointer round the screen, which keeps previews turning.
func circling(d *screentest.Driver) func() {
	angle := 0.0
	return func() {
		angle += 0.05
		sin, cos := math.Sincos(angle)
		d.Hover(d.UI.Bounds.Centre().Add(scene.Vec2{400 * float32(cos), 200 * float32(sin)}))
	}
}

func turning(build func(*screen.Director) screen.Screen) func(*screentest.Driver) func() {
	return func(d *screentest.Driver) func() {
		d.Open(build(d.Director))
		return turn(d)
	}
}

func turn(d *screentest.Driver) func() {
	return every(d, 6, func() { d.Press(widget.Shift | widget.Right) })
}

func learning(g catalog.Game) func(*screentest.Driver) func() {
	return func(d *screentest.Driver) func() {
		d.Open(play.School(d.Director, g))
		d.Press(widget.Enter)
		d.Settle()
		return turn(d)
	}
}

// invite hosts a match, which the driver does on loopback, and returns the invitation.
func invite(d *screentest.Driver) string {
	d.Settings.Name = "Host"
	d.Open(friends.New(d.Director))
	d.Click("play a friend")
	d.Click("create")
	d.Until("the invitation", func() bool { _, there := d.Find("copy invitation"); return there })
	d.Click("copy invitation")
	return d.Clipboard.Text()
}

func playingLive(tb testing.TB) func(*screentest.Driver) func() {
	return func(d *screentest.Driver) func() {
		guest := screentest.New(tb)
		guest.Settings.Name = "Guest"
		guest.Open(home.Home(guest.Director))
		friends.Paste(guest.Director, "invitation", invite(d))
		guest.Until("the seat", func() bool { _, free := guest.Find("sit"); return free })
		guest.Click("sit")
		for _, player := range []*screentest.Driver{d, guest} {
			player.KeepStill("the match", func() bool { _, playing := player.Top().(*play.Screen); return playing })
		}
		return turn(d)
	}
}

// every runs frames, of which each nth is made by an action.
func every(d *screentest.Driver, n int, action func()) func() {
	frames := 0
	return func() {
		if frames++; frames%n == 0 {
			action()
		} else {
			d.Send()
		}
	}
}

// playing makes random moves without a pause.
func playing(record game.Record) func(*screentest.Driver) func() {
	return func(d *screentest.Driver) func() {
		table := must(play.New(d.Director, record))
		d.Open(table)
		d.Press(widget.Shift) // which puts away the card of a new obstacle
		// The moves go straight to the view, so that no banner ends the game.
		shown, start, random := table.View, table.Session().State(), rand.New(rand.NewPCG(3, 4))
		state := start
		return func() {
			switch {
			case shown.Busy():
			case state.Over():
				state = start
				shown.Show(state)
			default:
				moves := state.Moves()
				next, steps, _ := state.Play(moves[random.IntN(len(moves))])
				state = next
				shown.Play(state, steps)
			}
			d.Send()
		}
	}
}

// reviewing steps through a game of random moves, and back.
func reviewing(g catalog.Game) func(*screentest.Driver) func() {
	const length = 12
	return func(d *screentest.Driver) func() {
		record := g.Sample()
		record.Moves = nil
		session, random := must(game.Open(g.Rules, record)), rand.New(rand.NewPCG(3, 4))
		for session.Played() < length && !session.Over() {
			moves := session.State().Moves()
			must(session.Play(moves[random.IntN(len(moves))]))
		}
		// With a kept review the screen has nothing to search for.
		made := must(review.Run(context.Background(), g.ForReview(), session.Record(), review.Even(game.Budget{Level: game.Max, Nodes: 200}), nil))
		d.Store.KeepReview(review.Key(session.Record()), made.Encode())
		d.Store.Flush()
		d.Open(reviewer.New(d.Director, g, session))
		presses := 0
		return every(d, 15, func() {
			d.Press([]widget.Key{widget.Right, widget.Left}[presses/length%2])
			presses++
		})
	}
}
