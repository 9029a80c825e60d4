package editor

import (
	"maps"
	"slices"
	"testing"

	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/screen/screentest"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game/align/search"
	"tetrad/lattice"
	"tetrad/render/scene"
)

func TestFromKeplerToPlayingABalancedBoardInFourClicks(t *testing.T) {
	d := openOn(t, screentest.New(t), nil, "")
	d.Click("Edit")
	d.wantText("Lopsided: 6 on no line")
	d.clickText("Remove 6 dead spheres")
	d.wantText("Uneven: 12 on only one line")
	d.clickText("Grow all round")
	d.wantText("Balanced: each is on 3 to 8 lines")
	d.Click("Play")
	table, playing := d.Top().(*play.Screen)
	if !playing {
		t.Fatalf("Play opened %T", d.Top())
	}
	if board := table.Session().Setup().Lattice; board.Name() != "my-kepler" || board.Len() != d.e.sketch.Len() {
		t.Errorf("playing on %q, of %d spheres", board.Name(), board.Len())
	}
	d.Press(ui.Escape)
	d.Press(ui.Ctrl|'Z', ui.Ctrl|'Z')
	d.wantSpheres(55)
	d.Press(ui.Ctrl|'Y', ui.Ctrl|ui.Shift|'Z')
	d.wantText("Balanced")
}

func TestAClickChangesJustWhatWasLitUp(t *testing.T) {
	for tool := range toolNames {
		d := openBuiltin(t, "hex-prism")
		d.Press('1'+ui.Key(tool), 'M', 'M')
		site := at(0, -2, 4)
		if d.e.tool.adds() {
			site = at(0, -3, 4)
		}
		d.Hover(d.onBoard(site))
		lit, before := maps.Clone(d.e.pending.Sites), d.e.sketch.Outline()
		d.ClickAt(d.onBoard(site))

		changed := map[lattice.Cell]bool{}
		for _, cell := range slices.Concat(before.Design().Cells, d.e.sketch.Design().Cells) {
			if _, had := before.Index(cell); had != d.e.sketch.Has(cell) {
				changed[cell] = true
			}
		}
		if len(lit) < 6 || !lit[site] || !maps.Equal(lit, changed) {
			t.Errorf("%s lit up %v and changed %v", toolNames[tool], lit, changed)
		}
	}
}

func TestOnlyAClickWithTheRightToolEdits(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	corner := d.onBoard(at(3, 0, 3))
	d.Drag(ui.LeftButton, corner, corner.Add(scene.Vec2{20, 0}), corner)
	d.Drag(ui.RightButton, corner)
	d.ClickAt(d.onBoard(at(3, 3, 4))) // a ghost site, which the Remove tool does not show
	d.Press('2')
	d.ClickAt(corner)
	d.wantSpheres(64)
	d.wantText("7 lines")
	d.Press('1')
	d.Drag(ui.LeftButton, corner, corner.Add(scene.Vec2{3, 0}))
	d.wantSpheres(63)
}

func TestTheCameraWaitsForThePointerToLeave(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press('4')
	before := d.onBoard(at(0, 0, 0))
	d.ClickAt(d.onBoard(at(3, 0, 4)))
	d.Settle()
	d.wantSpheres(80)
	if moved := d.onBoard(at(0, 0, 0)).Sub(before).Len(); moved > 0.01 {
		t.Errorf("the board moved by %v under the pointer", moved)
	}
	d.Hover(scene.Vec2{})
	if d.Settle(); d.onBoard(at(0, 0, 0)).Sub(before).Len() < 1 {
		t.Error("the camera never took in the new layer")
	}
}

func TestAStrokeIsOneStepAndLeavesTheMapStill(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	from, to := d.onMap(at(-1, 1, 2)), d.onMap(at(-1, 4, 2))
	d.Drag(ui.LeftButton, from, to) // so quick that it has no event on the sites between
	d.Settle()
	d.wantSpheres(68)
	if now := d.onMap(at(-1, 4, 2)); now != to {
		t.Errorf("the site under the pointer went from %v to %v", to, now)
	}
	d.Drag(ui.LeftButton, d.onMap(at(3, 1, 2)), d.onMap(at(-1, 1, 2)))
	d.wantSpheres(63)
	d.Press(ui.Ctrl | 'Z')
	d.wantSpheres(68)
	d.Press(ui.Ctrl | 'Z')
	d.wantSpheres(64)
}

func TestEscapeOrLosingTheFocusDropsAStroke(t *testing.T) {
	for _, event := range []ui.Event{{Kind: ui.KeyDown, Key: ui.Escape}, {Kind: ui.FocusLost}} {
		d := openBuiltin(t, "cube-4")
		d.Hover(d.onMap(at(1, 1, 2)))
		d.Send(ui.Event{Kind: ui.ButtonDown}, event, ui.Event{Kind: ui.ButtonUp})
		if d.wantSpheres(64); d.Top() != d.e {
			t.Error("the editor closed")
		}
	}
}

func TestTheKeyboardAloneEditsAndBacksOutAStepAtATime(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press(ui.Enter) // only shows the cursor
	d.wantSpheres(64)
	d.Press(ui.Enter)
	d.wantSpheres(63)
	for range 6 { // further than the map goes until the board grows
		d.Press(ui.PageUp, ui.Space)
	}
	if top := d.e.sketch.Outline().Cell(d.e.sketch.Len() - 1); top.Z < 6 {
		t.Errorf("the board grew only to %v", top)
	}

	spheres := d.e.sketch.Len()
	d.Press(ui.Tab)
	d.Press('G')
	d.Type("g")
	d.Press(ui.Tab, ui.Right, ui.Tab, ui.Enter)
	if got := d.e.sketch.Design(); got.Name != "g" || got.Align != 5 || got.Diagonals || len(got.Cells) != spheres {
		t.Errorf("got %q, align %d, diagonals %v and %d spheres", got.Name, got.Align, got.Diagonals, len(got.Cells))
	}
	d.Press(ui.Shift|ui.Tab, ui.Shift|ui.Tab, ui.Escape)
	if d.UI.Focused() != view.BoardID {
		t.Errorf("Escape went from the name to %v", d.UI.Focused())
	}
	d.Press(ui.Up, ui.F1, ui.Escape)
	if d.Top() != d.e || d.e.dialog != nil {
		t.Fatal("Escape did not close just the list of keys")
	}
	if d.Press(ui.Escape); d.Top() == d.e {
		t.Error("Escape did not leave")
	}
}

func TestABoardWithNoLineIsRefusedWithTheReason(t *testing.T) {
	d, _ := openFile(t, box("3, 3, 1"))
	d.Click("Play")
	d.wantText("No line of 4 spheres fits")

	d.Press('3', 'M', 'M', 'M')
	d.tap(at(1, 0, 0), at(1, 1, 0))
	d.wantSpheres(0)
	d.Press(ui.Ctrl|'P', 'T', ui.Ctrl|'S', 'X', 'M', 'L', 'E', ui.Up)
	d.wantText(emptyBoard)
	if d.Top() != d.e || d.e.fairness.running() {
		t.Error("an empty board was played on")
	}
	d = d.restart(nil, "")
	d.wantSpheres(0)
	d.Press('G', 'G')
	d.wantSpheres(7)
}

func TestTheLimitsOfABoardHold(t *testing.T) {
	d, _ := openFile(t, box("64, 32, 32"))
	d.Press('2', 'G')
	d.wantText("the limit is 65,536 cells")
	d.Press(ui.Enter, ui.Enter)
	d.wantSpheres(lattice.MaxCells - 1)

	d, _ = openFile(t, "mesh = 'kepler'\nadd = [[1000, 1000, 1000], [-1000, -1000, -1000]]")
	d.Press('M', 'G', '4', ui.PageUp, ui.Right)
	d.Settle()
	d.wantSpheres(8)
}

func TestTheFairnessTestReportsAndIsCancelledByAnEdit(t *testing.T) {
	d := openBuiltin(t, "kepler")
	d.Press('T')
	d.Until("the verdict", func() bool { return d.Shows("Mostly draws") })
	d.wantText("200 games to 20 · mean margin")
	d.rename("another name")
	d.wantText("Mostly draws")

	d.Press('G') // on a larger board the games last long enough to be stopped
	for _, key := range []ui.Key{'G', ui.Escape, ui.Ctrl | 'P'} {
		d.Press('G', 'T')
		answer := d.e.fairness.answer
		d.Press(key)
		if result := <-answer; result.Games == testGames || d.e.fairness.running() || d.e.fairness.result != nil {
			t.Errorf("%v let the test go on to %d games", key, result.Games)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for want, r := range map[string][3]int{
		"A fair board": {55, 5, 40}, "Fair, but often drawn": {40, 30, 30}, "Mostly draws": {40, 50, 10},
		"Favours the first player": {65, 0, 35}, "Favours the second player": {35, 0, 65}, "Too large to judge quickly": {3, 0, 0},
	} {
		result := search.Result{Games: r[0] + r[1] + r[2], FirstWins: r[0], Draws: r[1], SecondWins: r[2]}
		if got, _ := verdict(ui.ThemeFor(false, false), result); got != want {
			t.Errorf("%v: got %q, want %q", r, got, want)
		}
	}
}

func TestBuiltinBoardsCanBeMadeFromShapes(t *testing.T) {
	for name, recipe := range map[string]struct {
		mesh, shape string
		steps       map[string]int
		keys        []ui.Key
		taps        []lattice.Cell
	}{
		"kepler-pyramid": {mesh: "Kepler", shape: "Pyramid", steps: map[string]int{"Layers": 3}},
		"cube-courtyard": {
			"Cubic", "Box", map[string]int{"Width": 1, "Depth": 1, "Layers": -1},
			[]ui.Key{'M', 'M', 'M'}, []lattice.Cell{at(2, 2, 2), at(2, 2, 3)},
		},
		"hex-star": {
			"Hex", "Prism", map[string]int{"Radius": -1, "Layers": -1},
			[]ui.Key{'M', 'M', 'M'}, []lattice.Cell{at(0, 0, 2), at(0, 0, 3), at(3, -1, 2), at(3, -1, 3), at(4, -2, 2), at(4, -2, 3)},
		},
		"hex-wedge": {
			"Hex", "Prism", map[string]int{"Radius": 1, "Layers": -1},
			[]ui.Key{'3'}, []lattice.Cell{at(-4, 2, 2), at(-3, 1, 2), at(2, -4, 2), at(1, -3, 2), at(2, 2, 2), at(1, 2, 2)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := openOn(t, screentest.New(t), nil, "")
			d.clickText("A shape")
			d.clickText(recipe.mesh)
			d.clickText(recipe.shape)
			d.UI.UseKeyboard()
			for stepper, steps := range recipe.steps {
				d.UI.Focus(ui.ID{Name: stepper})
				d.Press(slices.Repeat([]ui.Key{ui.Right}, max(steps, 0))...)
				d.Press(slices.Repeat([]ui.Key{ui.Left}, max(-steps, 0))...)
			}
			d.Click("Edit")
			d.Press(recipe.keys...)
			d.tap(recipe.taps...)

			got, want := d.e.sketch.Design(), builtin(t, name).Design()
			shift := got.Cells[0].Sub(want.Cells[0])
			same := slices.EqualFunc(got.Cells, want.Cells, func(a, b lattice.Cell) bool { return a.Sub(b) == shift })
			if !same || got.Mesh != want.Mesh || got.Align != want.Align || got.Diagonals != want.Diagonals {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestPercentagesSumToAHundred(t *testing.T) {
	if got := percentages(search.Result{Games: 200, FirstWins: 101, Draws: 0, SecondWins: 99}); got != [3]int{51, 0, 49} {
		t.Errorf("101 wins to 99 are shown as %v", got)
	}
}
