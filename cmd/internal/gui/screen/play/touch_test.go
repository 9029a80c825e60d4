package play_test

import (
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

func onPhone(t *testing.T, record string) playing {
	t.Helper()
	g := open(t, record)
	g.UsePhone(390, 844)
	return g
}

func (g playing) tapAt(at scene.Vec2) {
	g.Swipe(at)
	g.Settle()
}

// slice returns the stage of the slice, which follows that of the board.
func (g playing) slice() *scene.Stage { return g.UI.Scene.Stages[1] }

func (g playing) inSlice(colour scene.Colour) (count int) {
	for _, sphere := range g.slice().Spheres {
		count += int(widget.OneIf(sphere.Colour == colour))
	}
	return count
}

func TestASphereTakesTwoTapsOrATapAndTheButton(t *testing.T) {
	g := onPhone(t, emptyCube+`, "moves": ["0,0,0", "3,3,3", "1,0,0", "3,3,2", "2,0,0", "0,3,1"]`)
	played := g.Session().Record().Moves
	g.tapAt(g.sphere(0, 0, 3))
	g.tapAt(g.sphere(3, 0, 0).Add(scene.Vec2{6, 9})) // another sphere only chooses anew, also from beside it
	g.wantMoves(played...)
	g.wantShown("+3", "Take: +3")
	g.Audit()
	g.UsePhone(844, 390)
	g.Tap("take")
	g.wantMoves(append(played, "3,0,0")...)

	g = onPhone(t, emptyCube)
	g.tapAt(g.sphere(0, 0, 3))
	g.tapAt(g.sphere(0, 0, 3))
	g.wantMoves("0,0,3")
}

func TestAFingerPlaysInTheSliceWhichStaysUnderIt(t *testing.T) {
	g := onPhone(t, emptyCube+`, "moves": ["0,0,0", "3,3,3", "0,1,1"]`)
	at, _ := g.slice().Camera.Project(g.slice().Spheres[1].Centre)
	before := g.inSlice(g.UI.Theme.Players[0])
	if g.tapAt(at); g.Session().Played() != 3 || g.inSlice(g.UI.Theme.Players[0]) != before {
		t.Fatal("the first tap played, or changed the slice")
	}
	if g.tapAt(at); g.Session().Played() != 4 || g.slice().Spheres[1].Colour != g.UI.Theme.Players[1] {
		t.Errorf("the second tap did not take that sphere: %q", g.Session().Record().Moves)
	}
}

func TestTheSliceOpensOnTheMostContestedPlaneAndStepsThroughTheRest(t *testing.T) {
	// Amber's spheres all lie in the tilted plane y = z.
	g := onPhone(t, emptyCube+`, "moves": ["0,0,0", "0,3,0", "1,1,1", "3,0,3", "3,3,3", "2,0,3", "2,1,1"]`)
	amber := g.UI.Theme.Players[0]
	if g.inSlice(amber) != 4 || len(g.UI.Scene.Stages[0].Plates) != 1 {
		t.Fatalf("the slice has %d of Amber's spheres, and %d planes are lit", g.inSlice(amber), len(g.UI.Scene.Stages[0].Plates))
	}
	if g.Tap("next slice"); g.inSlice(amber) == 4 {
		t.Error("the next slice is the same")
	}
	if g.Tap("previous slice"); g.inSlice(amber) != 4 {
		t.Error("the way back leads elsewhere")
	}
}

func TestUnderTheFollowRuleATapGoesToASphereThatMayBeTaken(t *testing.T) {
	g := onPhone(t, emptyCube+`, "rule": "follow", "moves": ["0,0,0"]`)
	g.tapAt(g.sphere(1, 2, 3))
	if g.Tap("take"); g.Session().Played() != 2 || g.Session().Record().Moves[1] == "1,2,3" {
		t.Errorf("the moves are %q", g.Session().Record().Moves)
	}
}

func TestTheFollowRuleWarnsOfAnAnswerThatScores(t *testing.T) {
	// Amber lacks 3,0,0.
	g := onPhone(t, emptyCube+`, "rule": "follow", "moves": ["0,0,0", "1,1,0", "1,0,0", "1,0,3", "2,0,3", "2,0,2", "2,0,0", "2,3,0", "2,1,0"]`)
	if g.tapAt(g.sphere(2, 1, 3)); g.Shows("The answer scores 3") {
		t.Error("a safe move is warned of")
	}
	g.tapAt(g.sphere(3, 1, 0))
	g.wantShown("The answer scores 3")
}

func TestOneFingerTurnsAndTwoZoomAndNeitherPlays(t *testing.T) {
	g := onPhone(t, emptyCube)
	camera := func() scene.Camera { g.Settle(); return g.UI.Scene.Stages[0].Camera }
	at, opening := g.sphere(1, 1, 1), camera()
	g.tapAt(at)
	g.Finger(1, widget.ButtonDown, at)
	g.Finger(2, widget.ButtonDown, at.Add(scene.Vec2{40, 0}))
	g.Finger(2, widget.PointerMoved, at.Add(scene.Vec2{80, 0}))
	g.Finger(2, widget.ButtonUp, at.Add(scene.Vec2{80, 0}))
	g.Finger(1, widget.ButtonUp, at)
	if zoomed := camera(); zoomed.Zoom < 1.9*opening.Zoom || zoomed.Yaw != opening.Yaw {
		t.Errorf("a pinch to twice the width led from %+v to %+v", opening, zoomed)
	}
	if g.Swipe(at, at.Add(scene.Vec2{60, 0})); camera().Yaw == opening.Yaw {
		t.Error("a drag did not turn the board")
	}
	g.wantMoves()
	if g.Tap("reset view"); camera() != opening {
		t.Error("the view is not reset")
	}
}

func TestSmallBricksTakeTwoTapsAndLargeOnesOne(t *testing.T) {
	g := onPhone(t, `"game": "drain", "board": ["112", "122"]`)
	if g.tapAt(g.piece("0,0")); g.Session().Played() != 1 {
		t.Error("a large brick was not taken")
	}
	g = onPhone(t, `"game": "drain", "board": ["1112223334441112", "1112223334441112"]`)
	g.tapAt(g.piece("0,0"))
	g.tapAt(g.piece("4,0"))
	g.wantMoves()
	g.wantShown("6 bricks · +16", "Take: +16")
	if g.tapAt(g.piece("5,1")); g.Session().Played() != 1 {
		t.Error("a second tap on the group did not take it")
	}
	g.tapAt(g.piece("0,0"))
	if g.Tap("take"); g.Session().Played() != 2 {
		t.Error("the button did not take it")
	}
}

func TestASwipeMovesAsTheFingerLiftsAndOnlyIfItWasAlone(t *testing.T) {
	const deep = `, "size": "3x3x3", "seed": 5`
	for _, c := range []struct {
		options string
		way     scene.Vec2
		want    game.Move
	}{
		{`, "seed": 3`, scene.Vec2{-60, 9}, "left"}, {`, "mesh": "hex", "seed": 3`, scene.Vec2{30, -52}, "up-right"},
		{deep, scene.Vec2{45, 45}, "in"}, {deep, scene.Vec2{-45, -45}, "out"}, {deep, scene.Vec2{60, 5}, "right"},
	} {
		g := open(t, `"game": "2048"`+c.options)
		if g.UsePhone(390, 844); c.options == deep {
			*g.View.Switches()[0].On = true
			g.Settle()
		}
		from := scene.Vec2{195, 480}
		to := from.Add(c.way)
		for _, spoil := range []widget.Event{{Kind: widget.ButtonDown, Finger: 2, At: from}, {Kind: widget.PointerCancelled, Finger: 1}} {
			g.Finger(1, widget.ButtonDown, from)
			g.Finger(1, widget.PointerMoved, to)
			g.Send(spoil)
			g.Finger(1, widget.ButtonUp, to)
			g.Finger(2, widget.ButtonUp, from)
		}
		g.wantMoves()
		g.Swipe(from, to)
		g.wantMoves(c.want)
	}
}

func TestMatch3TakesADragOrTwoTaps(t *testing.T) {
	for _, drag := range []bool{true, false} {
		g := onPhone(t, `"game": "match3", "seed": 1`)
		move := g.Session().State().Moves()[0]
		from, to, _ := strings.Cut(string(move), " ")
		if drag {
			g.Swipe(g.piece(from), g.piece(to))
		} else {
			g.tapAt(g.piece(from))
			g.tapAt(g.piece(to))
		}
		g.wantMoves(move)
	}
}

func TestAPhonesMenuHasWhatItsBarLacks(t *testing.T) {
	g := onPhone(t, emptyCube+`, "moves": ["0,0,0"]`)
	choose := func(name string) {
		g.Tap("menu")
		g.Tap(name)
	}
	g.Tap("undo")
	choose("redo")
	g.wantMoves("0,0,0")
	if choose("mute"); !g.Settings.Mute {
		t.Error("the sound is still on")
	}
	if choose("Spread"); !*g.View.Switches()[0].On {
		t.Error("the layers are not spread")
	}
	g.Tap("menu")
	g.AuditPhone()
	if g.Tap("settings"); g.Top() == g.Screen {
		t.Error("the settings did not open")
	}
}

func TestADoubleClickThatOpensAGamePlaysNoMove(t *testing.T) {
	g := open(t, emptyCube)
	at := g.sphere(1, 1, 1)
	g.Hover(at)
	g.Replace(g.Screen)
	g.Send()
	g.ClickAt(at)
	g.wantMoves()
	g.Pass(time.Second)
	g.ClickAt(at)
	g.wantMoves("1,1,1")
}
