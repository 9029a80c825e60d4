package cubes_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// In deepSlide, the tiles grow from the front slice to the back one.
const deepSlide = `"game": "2048", "seed": 1, "board": [
	"16 . . . | 32 . . . | 64 . . . | 128 . . .", ". . . . | . . . . | . . . . | . . . .",
	". . . . | . . . . | . . . . | . . . .", ". . . . | . . . . | . . . . | . . . ."]`

func TestTheLargeCubeOpensSpreadInTheOrderOfItsMap(t *testing.T) {
	p := open(t, deepSlide)
	blocks, camera := slices.Clone(p.stage().Blocks), p.stage().Camera
	slices.SortFunc(blocks, func(a, b scene.Block) int { return cmp.Compare(a.Half[2], b.Half[2]) }) // larger tiles are taller
	var squares []scene.Rect
	for _, block := range blocks {
		at, zoom := camera.Project(block.Centre)
		squares = append(squares, scene.Around(at, zoom, zoom))
	}
	wantApart(t, squares, 4)

	*p.view.Switches()[0].On = false
	p.Settle()
	var onMap []scene.Rect
	for _, tile := range []string{"16", "32", "64", "128"} {
		line, _ := p.line(tile)
		onMap = append(onMap, line.Rect)
	}
	asRead := func(a, b scene.Rect) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
	if !slices.IsSortedFunc(squares, asRead) || !slices.IsSortedFunc(onMap, asRead) || onMap[0].W == 0 {
		t.Errorf("from front to back the slices are spread at %v, and on the map at %v", squares, onMap)
	}
}

func TestOnASpreadBoardCLeadsToTheLaterSlices(t *testing.T) {
	p := open(t, deepSlide)
	p.play("right")
	p.Press('C', 'Q')
	if got := p.session.Record().Moves; !slices.Equal(got, []game.Move{"right", "in", "out"}) {
		t.Errorf("the moves are %v", got)
	}
}

func TestAHexHintPointsTheWayAndCoversNoNumber(t *testing.T) {
	p := open(t, `"game": "2048", "seed": 1, "mesh": "hex", "board": [". . .", ". . . .", ". . 8 . .", ". . . .", ". . ."]`)
	p.view.Annotate(view.Marks{Suggested: "up-right"})
	p.Settle()
	marks := p.UI.Scene.Stages[1]
	if len(marks.Overlays) != 1 {
		t.Fatalf("there are %d arrows", len(marks.Overlays))
	}
	at, size := p.stage().Camera.Project(p.stage().Blocks[0].Centre)
	arrow := marks.Overlays[0]
	if degrees := arrow.Spin * 180 / math.Pi; degrees < 59 || degrees > 61 {
		t.Errorf("the arrow points %v degrees above the right", degrees)
	}
	if overlap(square(marks, arrow), scene.Around(at, size*0.8, size*0.4)) {
		t.Error("the arrow lies on the number")
	}
}

func TestTheGuideNamesKeysAsTheKeyboardDoes(t *testing.T) {
	p := open(t, `"game": "2048", "seed": 1, "mesh": "hex"`)
	p.Input.Layout = widget.Layout{'Y' - 'A': 'Z', 'Z' - 'A': 'Y'}
	if p.Send(); !p.Shows("Y") || p.Shows("Z") {
		t.Errorf("on a German keyboard the guide is %s", p.texts())
	}
}

func TestThePanelShowsTheGoalOfTheBoardOrChallenge(t *testing.T) {
	open(t, `"game": "2048", "seed": 1`).wantTexts("Goal|2048")
	open(t, deepSlide).wantTexts("Goal|4096")
	open(t, `"game": "2048", "board": ["2 2", "4 ."], "challenge": {"goal": "tile", "tile": 16, "within": 9}`).wantTexts("Largest tile|4|Goal|16")
}
