package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/platform/desktop/dropped"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

const record = `{"format": 1, "game": "2048", "seed": 7, "board": [". .", "2 2"], "moves": ["right"]}`

func start(t *testing.T, d *screentest.Driver, request launch.Request) *screentest.Driver {
	t.Helper()
	a := app.App{Director: d.Director, UI: d.UI}
	if err := a.Start(request); err != nil {
		t.Fatal(err)
	}
	d.Root = a.Frame
	d.Settle()
	return d
}

func drop(t *testing.T, d *screentest.Driver, name, content string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	d.Send(dropped.Read(path))
	d.Settle()
}

func wantGame(t *testing.T, d *screentest.Driver, moves ...game.Move) {
	t.Helper()
	if table, ok := d.Top().(*play.Screen); !ok || !slices.Equal(table.Session().Record().Moves, moves) {
		t.Fatalf("the game is not open at %q; the notices are %q", moves, d.Notices())
	}
}

func wantNotice(t *testing.T, d *screentest.Driver, part string) {
	t.Helper()
	if !strings.Contains(strings.Join(d.Notices(), "\n"), part) {
		t.Errorf("no notice says %q: %q", part, d.Notices())
	}
}

func TestADroppedRecordIsPlayedAndADroppedLatticeEdited(t *testing.T) {
	d := start(t, screentest.At(t, disk.At(t.TempDir())), launch.Request{})
	drop(t, d, "my game.JSON", record)
	wantGame(t, d, "right")
	drop(t, d, "slab.TOML", "mesh = 'cubic'\nshape = 'box'\nsize = [7, 4, 1]")
	if !d.Shows("28") || d.Depth() != 2 {
		t.Errorf("the editor is not open on 28 cells: %v", d.Texts())
	}
}

func TestADroppedBoardIsPlayed(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	drop(t, d, "tiles.csv", "2,0\n0,1024\n")
	wantGame(t, d)
	drop(t, d, "notes.txt", "shopping list")
	wantNotice(t, d, "notes.txt")
}

func TestABadRecordLeavesTheGameAlone(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	drop(t, d, "good.json", record)
	drop(t, d, "bad.json", strings.Replace(record, "right", "down", 1))
	wantNotice(t, d, `bad.json: move 1, "down"`)
	d.Clipboard.SetText("shopping list")
	d.Press(widget.Ctrl | 'V')
	wantNotice(t, d, "the clipboard")
	wantGame(t, d, "right")
}

func TestAGameTravelsByClipboard(t *testing.T) {
	from, to := start(t, screentest.New(t), launch.Request{}), start(t, screentest.New(t), launch.Request{})
	drop(t, from, "game.json", record)
	from.Press(widget.Ctrl | 'C')
	to.Clipboard.SetText(from.Clipboard.Text())
	to.Press(widget.Ctrl | 'V')
	wantGame(t, to, "right")
}

func TestEscapeLeadsFromALaunchedGameToHomeAndNoFurther(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{Record: &game.Record{Game: "drain"}, Projection: "perspective"})
	if d.UI.Scene.Stages[0].Camera.Convergence == 0 {
		t.Error("the projection was ignored")
	}
	if d.Press(widget.Escape, widget.Escape); d.Depth() != 1 {
		t.Errorf("%d screens are open", d.Depth())
	}
}

func TestF1ListsTheKeysOnAScreenWithNoListOfItsOwn(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	if d.Press(widget.F1); !d.Shows("Full screen") {
		t.Fatalf("no keys among %v", d.Texts())
	}
	d.Audit()
	if d.Press(widget.F1); d.Depth() != 1 {
		t.Error("F1 did not close the list")
	}
}

func TestF11IsKept(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	d.Press(widget.F11)
	if d.Store.Flush(); !store.Open(d.Files, nil).Settings().FullScreen {
		t.Error("full screen is not in the settings file")
	}
}

func TestPlayGoesOnWhenNothingCanBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	d := start(t, screentest.At(t, disk.At(blocked)), launch.Request{})
	drop(t, d, "game.json", record)
	d.Store.Flush()
	d.Press(widget.Ctrl | 'Z')
	wantGame(t, d)
	wantNotice(t, d, "cannot save")
}

func TestADroppedChallengeIsPlayedAndABadOneNamesItsLine(t *testing.T) {
	const challenge = "game = 'drain'\nname = 'Pair'\ngoal = 'clear'\nboard = '1 1'"
	d := start(t, screentest.New(t), launch.Request{})
	drop(t, d, "pair.toml", challenge)
	drop(t, d, "pair.toml", strings.Replace(challenge, "Pair", "Second draft", 1))
	if wantGame(t, d); !d.Shows("Second draft") || !d.Shows("Clear the board") {
		t.Errorf("the screen shows %v", d.Texts())
	}
	drop(t, d, "bad.toml", strings.Replace(challenge, "goal", "gaol", 1))
	wantNotice(t, d, "line 3")
	wantGame(t, d)
}

func TestEveryEndLeadsToAReviewAndBack(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	drop(t, d, "game.json", `{"format": 1, "game": "drain", "board": ["122", "121"], "moves": ["1,0", "0,0"]}`)
	if d.Click("review"); d.Depth() != 3 {
		t.Fatalf("Review leads to %v", d.Texts())
	}
	d.Press(widget.Home, widget.Escape)
	wantGame(t, d, "1,0", "0,0")
}

func TestAPastedLatticeOpensInTheEditor(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	d.Clipboard.SetText("mesh = 'cubic'\nshape = 'box'\nsize = [7, 4, 1]")
	if d.Press(widget.Ctrl | 'V'); !d.Shows("28") || !d.Shows("Unsaved changes") {
		t.Errorf("the editor is not open on 28 cells: %v", d.Texts())
	}
}
