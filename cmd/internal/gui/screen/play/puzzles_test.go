package play_test

import (
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// In cubes, swapping 2,0 and 3,0 makes a run and swapping 0,0 and 0,1 does not.
const cubes = `"game": "match3", "seed": 1, "board": ["2 3 4 5", "4 5 2 3", "3 4 5 2", "1 1 2 1"]`

func TestDrainShowsAGroupsPointsAndIgnoresEmptyCells(t *testing.T) {
	g := open(t, `"game": "drain", "board": ["1 2 .", "1 2 2"]`)
	g.ClickAt(g.piece("2,1"))
	g.wantMoves()
	g.Hover(g.piece("1,1"))
	g.wantShown("3 bricks · +1", "Remaining", "In groups")
}

func TestDrainPlaysInPerspectiveAndByKeyboard(t *testing.T) {
	g := open(t, bricks)
	g.Press('P')
	g.Settle()
	g.ClickAt(g.piece("2,1"))
	g.Press(widget.Left, widget.Left, widget.Enter)
	g.wantMoves("1,0", "0,0")
}

func TestDeepDrainReachesInnerBricksByKeyboard(t *testing.T) {
	g := open(t, `"game": "drain", "board": ["1 2 | 3 3", "2 1 | 4 2"]`)
	g.Press('C', widget.Up, widget.Right, widget.Enter)
	g.wantMoves("0,1,1")
}

func TestAHintOnADeepBoardSpreadsItsSlices(t *testing.T) {
	g := open(t, `"game": "drain", "board": ["1 2 | 3 3", "2 1 | 4 2"]`)
	g.Press('E', 'H', 'H')
	g.Until("the hint", func() bool { return g.Session().Setup().UsedHint })
	g.Settle()
	g.wantShown("1, the front")
}

func TestAHandMadeBoardScoresApartFromDealtOnes(t *testing.T) {
	open(t, bricks).wantShown("Own board", "3 × 2 · 2 colours · own")
	open(t, `"game": "drain", "seed": 4711`).wantShown("Deal 4711", "16 × 16 · 5 colours")
}

func TestMatch3SwapsByDragClicksOrKeys(t *testing.T) {
	for name, swap := range map[string]func(playing){
		"drag":   func(g playing) { g.Drag(widget.LeftButton, g.piece("2,0"), g.piece("3,0")) },
		"clicks": func(g playing) { g.ClickAt(g.piece("0,3")); g.ClickAt(g.piece("2,0")); g.ClickAt(g.piece("3,0")) },
		"keys": func(g playing) {
			g.Press(widget.Down, widget.Down, widget.Right, widget.Right, widget.Enter, widget.Right)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := open(t, cubes)
			swap(g)
			g.wantMoves("2,0 3,0")
		})
	}
}

func TestASwapThatMakesNoRunGoesThereAndBack(t *testing.T) {
	g := open(t, cubes)
	before := places(g)
	g.Drag(widget.LeftButton, g.piece("0,0"), g.piece("0,1"))
	if !g.View.Busy() {
		t.Error("nothing moved")
	}
	g.Send(widget.Event{Kind: widget.PointerLeft})
	g.Settle()
	g.wantMoves()
	if !slices.Equal(before, places(g)) {
		t.Error("the cubes are not back where they were")
	}
}

func TestMatch3NudgesAfterAPauseWithoutMarkingTheGame(t *testing.T) {
	g := open(t, cubes)
	g.Pass(10 * time.Second)
	g.Until("the nudge", func() bool { return len(g.UI.Scene.Stages[0].Overlays) > 0 })
	if g.Session().Setup().UsedHint {
		t.Error("a nudge counted as a hint")
	}
}

func TestANudgeGoesWhenTimeIsUp(t *testing.T) {
	g := open(t, timed)
	g.KeepStill("the end of the countdown", func() bool { return !g.Shows("Get ready") })
	nudged := func() bool { return len(g.UI.Scene.Stages[0].Overlays) > 0 }
	g.Pass(10 * time.Second)
	g.Until("the nudge", nudged)
	g.Pass(time.Minute)
	g.KeepStill("the banner", func() bool { return g.Shows("Time is up") })
	if nudged() {
		t.Error("a swap is still pointed out")
	}
}

func Test2048TakesFastKeysInOrderAndSwipes(t *testing.T) {
	g := open(t, tiles)
	g.Press(widget.Right, 'W', widget.Left, 'S')
	g.Drag(widget.LeftButton, scene.Vec2{700, 300}, scene.Vec2{760, 310}, scene.Vec2{760, 100})
	g.wantMoves("right", "up", "left", "down", "right")
}

func Test2048KeysFollowTheBoardAsItIsSeen(t *testing.T) {
	const cube = `"game": "2048", "seed": 1, "board": [". . . | . . . | . . .", ". . . | . 8 . | . . .", ". . . | . . . | . . ."]`
	const hexagon = `"game": "2048", "seed": 1, "mesh": "hex", "board": [". . .", ". . . .", ". . 8 . .", ". . . .", ". . ."]`
	for _, c := range []struct {
		record string
		turn   float32
		keys   map[widget.Key]game.Move
	}{
		{cube, 0, map[widget.Key]game.Move{widget.Right: "right", widget.Up: "up", 'Q': "in", 'C': "out"}},
		{cube, 150, map[widget.Key]game.Move{widget.Right: "out", widget.Up: "up", 'Q': "right"}},
		{hexagon, 0, map[widget.Key]game.Move{'A': "left", 'Q': "up-left", 'E': "up-right", 'Z': "down-left", 'C': "down-right"}},
	} {
		g := open(t, c.record)
		g.Drag(widget.RightButton, scene.Vec2{400, 300}, scene.Vec2{400 + c.turn, 300})
		g.Settle()
		for key, move := range c.keys {
			g.Press(key)
			g.wantMoves(move)
			g.Press(widget.Ctrl | 'Z')
		}
	}
}

func TestAWinIn2048AsksBeforeGoingOn(t *testing.T) {
	g := open(t, `"game": "2048", "seed": 1, "board": [". . . .", ". . . .", ". . . .", "1024 1024 . ."]`)
	g.Press(widget.Left)
	g.Settle()
	g.wantShown("You made 2048!", "Keep going")
	g.Press('D', widget.Right, widget.Down)
	g.wantMoves("left")
	g.Press(widget.Enter, widget.Right)
	g.Settle()
	g.wantMoves("left", "right")
	if g.Shows("Keep going") {
		t.Error("the banner came back")
	}
}

func TestAWinOnTheLastPossibleMoveIsShown(t *testing.T) {
	g := open(t, `"game": "2048", "seed": 1, "board": ["8 16", "1024 1024"]`)
	g.Press(widget.Left)
	g.Settle()
	g.wantShown("You made 2048!", "New deal")
}

func TestAfterAnyHurriedPlayTheBlocksAreThoseOfThePosition(t *testing.T) {
	for _, kind := range catalog.All()[1:] {
		for _, offer := range kind.Offers() {
			offer.Seed = 3
			g := openRecord(t, offer)
			for i := range 12 {
				moves := g.Session().State().Moves()
				steps, _ := g.Session().Play(moves[i%len(moves)])
				g.View.Play(g.Session().State(), steps)
				for range i * i / 4 {
					g.Send()
				}
			}
			g.Settle()
			if fresh := openRecord(t, g.Session().Record()); !slices.Equal(places(g), places(fresh)) {
				t.Errorf("%s %v: the animation ended elsewhere", kind.Name, offer.Size)
			}
		}
	}
}

// places returns where the pieces are drawn, and how large.
func places(g playing) (pieces [][2]scene.Vec3) {
	stage := g.UI.Scene.Stages[0]
	for _, block := range stage.Blocks {
		pieces = append(pieces, [2]scene.Vec3{block.Centre, block.Half})
	}
	for _, tile := range stage.Tiles {
		pieces = append(pieces, [2]scene.Vec3{tile.Centre, tile.Half.Vec3(tile.Depth)})
	}
	return pieces
}
