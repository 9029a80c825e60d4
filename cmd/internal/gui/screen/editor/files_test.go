package editor

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
)

const saveKey = widget.Ctrl | 'S'

// wantBoards checks the names of the player's own boards, and how many spheres each has.
func (d desk) wantBoards(want map[string]int) {
	d.t.Helper()
	files := d.Store.ListLattices()
	for _, file := range files {
		if file = file.Load(); file.Err != nil || file.Lattice.Len() != want[file.Name] || len(files) != len(want) {
			d.t.Fatalf("the player has %+v, want %v", files, want)
		}
	}
	if len(files) == 0 && len(want) > 0 {
		d.t.Fatalf("the player has no boards, want %v", want)
	}
}

func TestABuiltinIsSavedAsACopyThatLoadsTheSame(t *testing.T) {
	d := openBuiltin(t, "kepler")
	d.Press('X', saveKey)
	d.wantText("Saved")
	if saved := d.Store.ListLattices()[0].Load().Lattice.Design(); !sketch.Equal(saved, d.e.sketch.Design()) {
		t.Errorf("saved %v, from %v", saved, d.e.sketch.Design())
	}
	d.Press('G', saveKey) // its own file needs no question
	d.wantBoards(map[string]int{"my-kepler": 147})

	d = d.restart(builtin(t, "kepler"), "")
	d.rename("Kepler")
	d.Press(saveKey)
	d.wantBoards(map[string]int{"my-kepler": 147, "my-Kepler-2": 55})
	if _, drafted := d.Store.Draft(); drafted {
		t.Error("saved work left a draft")
	}
}

func TestAnotherBoardOfTheSameNameIsReplacedOnlyOnRequest(t *testing.T) {
	for answer, want := range map[string]map[string]int{
		"Cancel": {"../Tower": 64}, "Replace": {"../Tower": 125}, "Save a copy": {"../Tower": 64, "../Tower-2": 125},
	} {
		d := openBuiltin(t, "cube-4")
		d.rename("../Tower")
		d.Press(saveKey)
		d = d.restart(builtin(t, "cube-5"), "")
		d.rename("../Tower")
		d.Press(saveKey)
		d.wantText("Replace another board?")
		d.Click(answer)
		d.wantBoards(want)
	}
}

func TestAHandWrittenFileIsReplacedOnlyOnRequest(t *testing.T) {
	for _, answer := range []string{"Cancel", "Save a copy", "Replace"} {
		d, path := openFile(t, box("4, 4, 4"))
		d.Press(widget.Enter, widget.Enter, saveKey)
		d.wantText("Replace a hand-written file?")
		d.Click(answer)
		if kept := readFile(t, path) == box("4, 4, 4"); kept == (answer == "Replace") {
			t.Errorf("after %s the file reads %q", answer, readFile(t, path))
		}
		if answer == "Save a copy" {
			d.wantBoards(map[string]int{"my board": 63})
		}
	}
}

func TestAFailedSaveKeepsTheWork(t *testing.T) {
	d := openBuiltin(t, "kepler")
	d.Put("lattices", "not a folder")
	d.Press('X', saveKey)
	d.wantText("Cannot save")
	d.restart(nil, "").wantSpheres(49)
}

func TestUnsavedWorkSurvivesACrash(t *testing.T) {
	d := openBuiltin(t, "kepler")
	d.Press('X')
	d.rename("Half done")
	d.Store.Flush() // and the screen is never left
	d = openOn(t, screentest.At(t, d.Files), nil, "")
	d.wantSpheres(49)
	d.wantText("Half done")
	d.wantText("Unsaved changes")
}

func TestADraftOfAFileResumesOverIt(t *testing.T) {
	d, path := openFile(t, box("4, 4, 4"))
	d.Press(widget.Enter, widget.Enter)
	d = d.restart(nil, path)
	d.wantSpheres(63)
	d.Press(widget.Ctrl | 'Z')
	d.wantSpheres(64)
	d.wantText("Saved")
}

func TestOpeningAnotherBoardAsksAboutUnsavedWork(t *testing.T) {
	for answer, want := range map[string]struct {
		spheres int
		drafted bool
		boards  map[string]int
	}{
		"Keep editing": {49, true, nil}, "Discard": {64, false, nil}, "Save first": {64, false, map[string]int{"my-kepler": 49}},
	} {
		for _, byChooser := range []bool{false, true} {
			d := openBuiltin(t, "kepler")
			d.Press('X')
			if byChooser {
				d.Press('N')
				d.clickText("Cube 4")
				d.Click("Edit")
			} else {
				d = d.restart(builtin(t, "cube-4"), "")
			}
			d.Click(answer)
			d.wantSpheres(want.spheres)
			d.wantBoards(want.boards)
			if _, drafted := d.Store.Draft(); drafted != want.drafted {
				t.Errorf("after %s, drafted is %v", answer, drafted)
			}
		}
	}
}

func TestAFileReloadsAsAStepAndAnErrorKeepsTheLastGoodBoard(t *testing.T) {
	d, path := openFile(t, box("4, 4, 4"))
	d.Press(widget.Enter, widget.Enter)
	writeFile(t, path, box("5, 5, 5"))
	d.Until("the reload", func() bool { return d.Shows("125") })

	writeFile(t, path, strings.Replace(box("6, 6, 6"), "size", "sise", 1))
	d.Until("the error", func() bool { return strings.Contains(d.text(), "my board.toml: line 4") })
	d.wantSpheres(125)
	writeFile(t, path, box("5, 5, 5"))
	d.Until("the error to go", func() bool { return !strings.Contains(d.text(), "line 4") })

	d.Press(widget.Ctrl | 'Z')
	d.wantSpheres(63)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	d.Until("word of the missing file", func() bool { return d.e.fault != nil })
	d.wantSpheres(63)
}

func TestAFileThatChangesDuringAMatchIsReloadedAfterIt(t *testing.T) {
	d, path := openFile(t, box("4, 4, 4"))
	d.Click("Play")
	writeFile(t, path, box("5, 5, 5"))
	d.Press(widget.Escape)
	d.wantSpheres(125)
}

func TestABrokenFileOpensOnceItIsMended(t *testing.T) {
	d, path := openFile(t, "mesh = 'cubic'\nshape = [")
	d.wantText("line 2")
	writeFile(t, path, box("4, 4, 4"))
	d.Until("the board", func() bool { return d.Shows("64") })
	if d.wantText("Saved"); d.e.sketch.CanUndo() {
		t.Error("undo leads back to no board")
	}
}

func TestTheChooserOpensThePlayersBoardsBesideABrokenOne(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press(saveKey)
	d.Put("lattices/broken.toml", "mesh = 3")
	d = d.restart(nil, "")
	d.clickText("Your boards")
	d.Until("the error", func() bool { return strings.Contains(d.text(), "line 1") })
	d.clickText("My cube 4")
	d.Click("Edit")
	if !slices.Equal(d.e.sketch.Design().Cells, builtin(t, "cube-4").Design().Cells) || !d.Shows("Saved") {
		t.Errorf("opened %v", d.e.sketch.Design())
	}
}
