package play_test

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const emptyCube = `"game": "align", "lattice": "cube-4"`

func TestADragNeverPlaysButAWobbleDoes(t *testing.T) {
	g := open(t, emptyCube)
	at := g.sphere(0, 0, 0)
	g.Drag(widget.LeftButton, at, at.Add(scene.Vec2{7, 0}), at)
	g.Drag(widget.RightButton, at)
	g.Send(widget.Event{Kind: widget.ButtonDown}, widget.Event{Kind: widget.FocusLost}, widget.Event{Kind: widget.ButtonUp})
	g.wantMoves()
	g.Drag(widget.LeftButton, at, at.Add(scene.Vec2{3, 2}))
	g.wantMoves("0,0,0")
}

func TestTheCameraTurnsZoomsPansAndResets(t *testing.T) {
	g := open(t, emptyCube)
	camera := func() scene.Camera {
		g.Settle()
		return g.UI.Scene.Stages[0].Camera
	}
	home, from := camera(), scene.Vec2{320, 300}
	if g.Drag(widget.LeftButton, from, from.Add(scene.Vec2{80, 900})); camera().Yaw >= home.Yaw || camera().Pitch > 1.571 {
		t.Errorf("a drag gave %+v", camera())
	}
	before := camera()
	if g.Drag(widget.RightButton, from, from.Add(scene.Vec2{50, 0})); !camera().Centre.ApproxEqualThreshold(before.Centre.Add(scene.Vec2{50, 0}), 1e-3) {
		t.Errorf("a right-drag gave %+v", camera())
	}
	if g.Send(widget.Event{Kind: widget.Scrolled, Wheel: 2}); camera().Zoom <= before.Zoom {
		t.Errorf("the wheel gave %+v", camera())
	}
	if g.Press('R'); camera() != home {
		t.Errorf("reset gave %+v, want %+v", camera(), home)
	}
	if g.Press('P'); camera().Convergence != 0 {
		t.Errorf("P gave %+v", camera())
	}
}

func TestHoverShowsThePointsAndARematchSwapsSeats(t *testing.T) {
	g := open(t, nearlyWon)
	g.Hover(g.sphere(3, 0, 0))
	g.wantShown("+3")
	g.ClickAt(g.sphere(3, 0, 0))
	g.Settle()
	g.wantShown("Amber wins")
	g.Click("onward")
	if players := g.Session().Setup().Players; players[0].Name != "Sky" || players[0].Colour != 2 || players[1].Wins != 1 {
		t.Errorf("the rematch seats %+v", players)
	}
	g.wantShown("64 free spheres · Matches 1–0")
}

func TestASecondClickConfirmsIfTheSettingsSaySo(t *testing.T) {
	g := open(t, emptyCube)
	g.Settings.ConfirmClick = true
	g.ClickAt(g.sphere(0, 0, 0))
	g.ClickAt(g.sphere(3, 0, 0))
	g.wantMoves()
	g.ClickAt(g.sphere(3, 0, 0))
	g.wantMoves("3,0,0")
}

func TestEverySphereCanBeTakenOnTheLayerMap(t *testing.T) {
	for _, name := range []string{"cube-4", "hex-prism", "kepler"} {
		g := open(t, `"game": "align", "lattice": "`+name+`"`)
		var dots []scene.Vec2
		for _, shape := range g.UI.Scene.Shapes {
			if shape.GlyphX == 0 && shape.Rect.W < 10 && shape.Rect.X > 1000 {
				dots = append(dots, shape.Rect.Centre())
			}
		}
		taken := map[string]bool{}
		for _, at := range dots {
			g.ClickAt(at)
			taken[string(g.Session().Record().Moves[0])] = true
			g.Press(widget.Ctrl | 'Z')
		}
		if want := g.Session().Setup().Lattice.Len(); len(taken) != want {
			t.Errorf("%s: %d of %d spheres were reached", name, len(taken), want)
		}
	}
}

func TestTheKeyboardAlonePlaysAMatch(t *testing.T) {
	g := open(t, emptyCube+`, "target": 1`)
	g.Press(widget.Enter) // only shows the cursor
	g.wantMoves()
	g.Press(slices.Repeat([]widget.Key{widget.Left, widget.Down, widget.PageDown}, 3)...)
	g.Press(slices.Repeat([]widget.Key{widget.Enter, widget.PageUp, widget.Enter, widget.PageDown, 'D'}, 4)...)
	g.wantMoves("0,0,0", "0,0,1", "1,0,0", "1,0,1", "2,0,0", "2,0,1", "3,0,0")
}

func TestOnlyTheShownLayerCanBeClicked(t *testing.T) {
	g := open(t, emptyCube)
	g.Press('L')
	g.Settle()
	g.ClickAt(g.sphere(0, 3, 3))
	g.ClickAt(g.sphere(3, 0, 1))
	g.wantMoves("3,0,1")
}
