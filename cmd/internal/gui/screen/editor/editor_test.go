package editor

import (
	"maps"
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

func TestItOpensOnAFairBoardAndPlaysItAtThisScreen(t *testing.T) {
	driver := screentest.New(t)
	driver.Store.SetSetup(game.Record{Game: "align", Players: []game.Player{{Colour: 1}, {Colour: 2, Elsewhere: true}}})
	d := openOn(t, driver, nil, "")
	d.Click("Edit")
	d.wantText("Fair to both players")
	d.Click("Play")
	if setup := d.Top().(*play.Screen).Session().Setup(); setup.Players[1].Elsewhere || setup.Target == 20 {
		t.Errorf("Play started %+v", setup)
	}
}

func TestFromKeplerToPlayingAnEvenBoardInThreeClicks(t *testing.T) {
	d := openBuiltin(t, "kepler")
	d.wantText("6 spheres are on no line")
	d.clickText("Remove 6 dead spheres")
	d.wantText("12 spheres are on only one line")
	d.clickText("Grow all round")
	d.wantText("Each sphere is on 3 to 8 lines")
	d.Click("Play")
	table, playing := d.Top().(*play.Screen)
	if !playing {
		t.Fatalf("Play opened %T", d.Top())
	}
	if board := table.Session().Setup().Lattice; board.Name() != "my-kepler" || board.Len() != d.e.sketch.Len() {
		t.Errorf("playing on %q, of %d spheres", board.Name(), board.Len())
	}
	d.Press(widget.Escape)
	d.Press(widget.Ctrl|'Z', widget.Ctrl|'Z')
	d.wantSpheres(55)
	d.Press(widget.Ctrl|'Y', widget.Ctrl|widget.Shift|'Z')
	d.wantText("Each sphere is on")
}

func TestAClickChangesJustWhatWasLitUp(t *testing.T) {
	for tool := range toolNames {
		d := openBuiltin(t, "hex-prism")
		d.Press('1'+widget.Key(tool), 'M', 'M')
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
	d.Drag(widget.LeftButton, corner, corner.Add(scene.Vec2{20, 0}), corner)
	d.Drag(widget.RightButton, corner)
	d.ClickAt(d.onBoard(at(3, 3, 4))) // a ghost site, which the Remove tool does not show
	d.Press('2')
	d.ClickAt(corner)
	d.wantSpheres(64)
	d.wantText("7 lines")
	d.Press('1')
	d.Drag(widget.LeftButton, corner, corner.Add(scene.Vec2{3, 0}))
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
	d.Drag(widget.LeftButton, from, to) // so quick that it has no event on the sites between
	d.Settle()
	d.wantSpheres(68)
	if now := d.onMap(at(-1, 4, 2)); now != to {
		t.Errorf("the site under the pointer went from %v to %v", to, now)
	}
	d.Drag(widget.LeftButton, d.onMap(at(3, 1, 2)), d.onMap(at(-1, 1, 2)))
	d.wantSpheres(63)
	d.Press(widget.Ctrl | 'Z')
	d.wantSpheres(68)
	d.Press(widget.Ctrl | 'Z')
	d.wantSpheres(64)
}

func TestEscapeOrLosingTheFocusDropsAStroke(t *testing.T) {
	for _, event := range []widget.Event{{Kind: widget.KeyDown, Key: widget.Escape}, {Kind: widget.FocusLost}} {
		d := openBuiltin(t, "cube-4")
		d.Hover(d.onMap(at(1, 1, 2)))
		d.Send(widget.Event{Kind: widget.ButtonDown}, event, widget.Event{Kind: widget.ButtonUp})
		if d.wantSpheres(64); d.Top() != d.e {
			t.Error("the editor closed")
		}
	}
}

func TestTheKeyboardAloneEditsAndBacksOutAStepAtATime(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press(widget.Enter) // only shows the cursor
	d.wantSpheres(64)
	d.Press(widget.Enter)
	d.wantSpheres(63)
	for range 6 { // further than the map goes until the board grows
		d.Press(widget.PageUp, widget.Space)
	}
	if top := d.e.sketch.Outline().Cell(d.e.sketch.Len() - 1); top.Z < 6 {
		t.Errorf("the board grew only to %v", top)
	}

	spheres := d.e.sketch.Len()
	d.Press(widget.Tab)
	d.Press('G')
	d.Type("g")
	d.Press(widget.Tab, widget.Right, widget.Tab, widget.Enter)
	if got := d.e.sketch.Design(); got.Name != "g" || got.Align != 5 || got.Diagonals || len(got.Cells) != spheres {
		t.Errorf("got %q, align %d, diagonals %v and %d spheres", got.Name, got.Align, got.Diagonals, len(got.Cells))
	}
	d.Press(widget.Shift|widget.Tab, widget.Shift|widget.Tab, widget.Escape)
	if d.UI.Focused() != view.BoardID {
		t.Errorf("Escape went from the name to %v", d.UI.Focused())
	}
	d.Press(widget.Up, widget.F1, widget.Escape)
	if d.Top() != d.e || d.HasDialog() {
		t.Fatal("Escape did not close just the list of keys")
	}
	if d.Press(widget.Escape); d.Top() == d.e {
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
	d.Press(widget.Ctrl|'P', 'T', widget.Ctrl|'S', 'X', 'M', 'L', 'E', widget.Up)
	d.wantText(string(emptyBoard))
	if d.Top() != d.e || d.e.fairness.Running() {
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
	d.Press(widget.Enter, widget.Enter)
	d.wantSpheres(lattice.MaxCells - 1)

	d, _ = openFile(t, "mesh = 'kepler'\nadd = [[1000, 1000, 1000], [-1000, -1000, -1000]]")
	d.Press('M', 'G', '4', widget.PageUp, widget.Right)
	d.Settle()
	d.wantSpheres(8)
}

func TestAFairnessTestIsKeptForItsBoardAndRules(t *testing.T) {
	const untested = "Who wins on this board?"
	d, path := openFile(t, box("4, 2, 1"))
	d.Settings.CustomSetup = true
	d.Settle()
	d.Press('T')
	d.Until("the verdict", func() bool { return d.Shows("Mostly draws") })
	d.wantText("200 quick games")
	d.Press(widget.Enter, widget.Enter)
	d.wantText(untested)
	d.Press(widget.Ctrl | 'Z')
	d = d.restart(nil, path)
	d.rename("another name")
	d.wantText("Mostly draws")

	for _, change := range [][2]string{{"Plain", "Swap"}, {"First line", "First to"}} {
		for i, want := range []string{untested, "Mostly draws"} {
			d.Click("rules")
			d.clickText(change[i])
			d.Press(widget.Escape)
			d.wantText(want)
		}
	}
}

func TestAFairnessTestIsStoppedByAnEditEscapeOrAMatch(t *testing.T) {
	d, _ := openFile(t, box("9, 9, 9"))
	for _, key := range []widget.Key{'G', widget.Escape, widget.Ctrl | 'P'} {
		if d.Press('T'); !d.e.fairness.Running() {
			t.Fatal("no test started")
		}
		if d.Press(key); d.e.fairness.Running() || d.e.fairness.Judged() {
			t.Errorf("%v let the test go on", key)
		}
	}
}

func TestBuiltinBoardsCanBeMadeFromShapes(t *testing.T) {
	for name, recipe := range map[string]struct {
		mesh, shape string
		steps       map[string]int
		keys        []widget.Key
		taps        []lattice.Cell
	}{
		"kepler-pyramid": {mesh: "Kepler", shape: "Pyramid", steps: map[string]int{"Layers": 3}},
		"cube-courtyard": {
			"Cubic", "Box", map[string]int{"Width": 1, "Depth": 1, "Layers": -1},
			[]widget.Key{'M', 'M', 'M'}, []lattice.Cell{at(2, 2, 2), at(2, 2, 3)},
		},
		"hex-star": {
			"Hex", "Prism", map[string]int{"Radius": -1, "Layers": -1},
			[]widget.Key{'M', 'M', 'M'}, []lattice.Cell{at(0, 0, 2), at(0, 0, 3), at(3, -1, 2), at(3, -1, 3), at(4, -2, 2), at(4, -2, 3)},
		},
		"hex-wedge": {
			"Hex", "Prism", map[string]int{"Radius": 1, "Layers": -1},
			[]widget.Key{'3'}, []lattice.Cell{at(-4, 2, 2), at(-3, 1, 2), at(2, -4, 2), at(1, -3, 2), at(2, 2, 2), at(1, 2, 2)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := openOn(t, screentest.New(t), nil, "")
			d.clickText("A shape")
			d.clickText(recipe.mesh)
			d.clickText(recipe.shape)
			d.UI.UseKeyboard()
			for stepper, steps := range recipe.steps {
				d.UI.Focus(widget.ID{Name: stepper})
				d.Press(slices.Repeat([]widget.Key{widget.Right}, max(steps, 0))...)
				d.Press(slices.Repeat([]widget.Key{widget.Left}, max(-steps, 0))...)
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
