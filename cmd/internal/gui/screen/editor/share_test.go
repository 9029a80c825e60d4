package editor

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
)

func (d desk) wantNotice(part string) {
	d.t.Helper()
	if !slices.ContainsFunc(d.Notices(), func(notice string) bool { return strings.Contains(notice, part) }) {
		d.t.Errorf("no notice says %q: %q", part, d.Notices())
	}
}

func TestACopiedBoardOpensWherePastedAsUnsavedWork(t *testing.T) {
	from := openBuiltin(t, "kepler")
	from.rename("Tower")
	from.Press('X', widget.Ctrl|'C')
	copied := from.Clipboard.Text()
	for _, text := range []string{copied, strings.ReplaceAll(copied, "\n", "\r\n"), "Try this:\n```toml\n" + copied + "```\nHave fun"} {
		to := screentest.New(t)
		to.Open(home{})
		Paste(to.Director, text)
		if e, ok := to.Top().(*editor); !IsLattice(text) || !ok || !e.unsaved || !sketch.Equal(e.sketch.Design(), from.e.sketch.Design()) {
			t.Errorf("%q did not open: %q", text, to.Notices())
		}
	}
	if IsLattice(`{"format": 1, "game": "match3", "mesh": "hex"}`) {
		t.Error("a record is taken for a lattice")
	}

	Paste(from.Director, "mesh = 'cubic'\nshape = 'bocks'")
	from.wantNotice("line 2")
	Paste(from.Director, box("4, 4, 4"))
	from.wantText("Save your changes first?")
}

func TestSavingAndExportingSayWhere(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press(saveKey)
	d.wantNotice(d.Files.Path("lattices/my-cube-4.toml"))
	for _, name := range []string{"my-cube-4.toml", "my-cube-4-2.toml"} {
		d.Press(widget.Ctrl | 'E')
		path := d.Files.Path("exports/" + name)
		d.wantNotice(path)
		text, _ := os.ReadFile(path)
		if board, err := lattice.Read(path, bytes.NewReader(text)); err != nil || board.Len() != 64 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestUndoBringsADeletedBoardBack(t *testing.T) {
	d := openBuiltin(t, "cube-4")
	d.Press(saveKey)
	d.Click("menu")
	d.Click("delete")
	d.wantBoards(nil)
	d.Press(widget.Ctrl | 'Z')
	d.wantBoards(map[string]int{"my-cube-4": 64})
	d.Press('G', saveKey) // it is the editor's own file again
	d.wantBoards(map[string]int{"my-cube-4": 160})
}

func TestAFileFromElsewhereCannotBeDeleted(t *testing.T) {
	d, path := openFile(t, box("4, 4, 4"))
	d.Click("menu")
	if d.Click("delete"); !d.Store.LatticeAt(path).Exists() {
		t.Error("the file is gone")
	}
}
