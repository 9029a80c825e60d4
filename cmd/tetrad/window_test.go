//go:build linux

package main

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

func wantOver(t *testing.T, record game.Record, firstScore int) {
	t.Helper()
	session, _, err := catalog.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	if scores := session.State().Scores(); !session.Over() || scores[0] != firstScore {
		t.Errorf("the game stands at %v, want it over at %v", scores, firstScore)
	}
}

// launchPuzzle opens a puzzle on a board, and returns a function that finds its cells on the screen.
func launchPuzzle(t *testing.T, name, board string) (*xDesktop, func(cell string) scene.Vec2) {
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(board), 0o666); err != nil {
		t.Fatal(err)
	}
	d := startProgram(t, t.TempDir(), "play", name, "--seed", "1", "--board", path)
	model := twin(t, t.TempDir(), new(d.awaitSave(name)))
	geometry := model.Top().(*play.Screen).Session().State().(game.Puzzle).Board()
	return d, func(cell string) scene.Vec2 { return model.PieceAt(geometry, cell) }
}

func TestTwoPeoplePlayAWholeMatchWithTheMouse(t *testing.T) {
	d := startProgram(t, t.TempDir(), "play", "align", "--lattice", "cube-4", "--target", "6")
	record := d.awaitSave("align")
	model := twin(t, t.TempDir(), &record)
	sphere := func(move game.Move) scene.Vec2 {
		c, _ := lattice.ParseCell(string(move))
		cell, _ := record.Lattice.Index(c)
		return model.SphereAt(cell)
	}
	d.drag(sphere("0,0,1"), sphere("0,0,1").Add(scene.Vec2{30, 0}), sphere("0,0,1")) // a drag plays nothing
	moves := []game.Move{"0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,0,3", "3,0,1", "0,0,2", "3,0,2", "1,0,2", "3,0,3", "2,0,2", "3,0,0"}
	for _, move := range moves {
		d.click(sphere(move))
	}
	wantOver(t, d.awaitSave("align", moves...), 6)
}

func TestDrainInTheWindow(t *testing.T) {
	d, cell := launchPuzzle(t, "drain", "122\n121\n")
	d.click(cell("1,0"))
	d.click(cell("0,0"))
	wantOver(t, d.awaitSave("drain", "1,0", "0,0"), 1002)
	d.press("ctrl+z")
	d.awaitSave("drain", "1,0")
}

func TestMatch3InTheWindow(t *testing.T) {
	d, cell := launchPuzzle(t, "match3", "2345\n4523\n3452\n1121\n")
	d.drag(cell("0,0"), cell("0,1")) // makes no run
	d.drag(cell("2,0"), cell("3,0"))
	d.awaitSave("match3", "2,0 3,0")
	d.press("ctrl+z")
	d.awaitSave("match3")
	d.click(cell("2,0"))
	d.click(cell("3,0"))
	d.awaitSave("match3", "2,0 3,0")
}

func Test2048InTheWindow(t *testing.T) {
	d, cell := launchPuzzle(t, "2048", ". . . .\n. . . .\n. . . .\n2 2 4 .\n")
	d.press("Right", "w", "Left")
	d.drag(cell("1,3"), cell("1,1"))
	d.awaitSave("2048", "right", "up", "left", "down")
}

func TestFromFirstLaunchThroughAKillToContinue(t *testing.T) {
	home := t.TempDir()
	setUp, _ := twin(t, t.TempDir(), nil).Find("play")
	d := startProgram(t, home)
	d.click(setUp.Rect.Centre())
	d.press("Return") // Start
	d.awaitSave("align")
	d.press("Return", "Return") // shows the cursor, and then takes a sphere
	var moves []game.Move
	d.await("the computer's reply", func() bool { moves = d.save("align").Moves; return len(moves) == 2 })
	d.press("ctrl+z")
	d.awaitSave("align")
	d.kill()

	button, ok := twin(t, home, nil).Find("Continue")
	if !ok {
		t.Fatal("Home offers no Continue")
	}
	d = startProgram(t, home)
	d.repeatUntilSaved(func() {
		d.click(button.Rect.Centre())
		d.press("ctrl+y")
	}, "align", moves...)
}

func TestAGameGoesOutAndComesBackThroughTheSystemClipboard(t *testing.T) {
	d, _ := launchPuzzle(t, "2048", ". .\n2 2\n")
	d.press("ctrl+v", "Right", "ctrl+c") // pasting nothing does no harm
	d.await("the code on the clipboard", func() bool {
		text, _ := exec.Command("xclip", "-selection", "clipboard", "-out").Output()
		return bytes.Contains(text, []byte("tetrad:"))
	})
	d.press("n")
	d.awaitSave("2048")
	d.press("ctrl+v")
	d.awaitSave("2048", "right")
}

func TestRenderDrawsAFrameAndLeavesThePlayersFilesAlone(t *testing.T) {
	home := t.TempDir()
	cmd := tetrad(home, "render", "-", "-o", "-", "--window", "900x640")
	cmd.Stdin = strings.NewReader(`{"format": 1, "game": "drain", "board": ["11", "11"]}`)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(output))
	if err != nil {
		t.Fatal(err)
	}
	if red, green, _, _ := picture.At(540, 260).RGBA(); picture.Bounds().Dx() != 900 || red < 2*green {
		t.Errorf("no red brick in a picture of %v", picture.Bounds())
	}
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("render wrote %v", files)
	}
}

func TestWithoutADisplayOrOpenGLOneMessageSaysWhatToDo(t *testing.T) {
	for setting, advice := range map[string]string{"DISPLAY=": "xvfb-run", "MESA_GL_VERSION_OVERRIDE=2.1": "graphics driver"} {
		cmd := tetrad(t.TempDir())
		cmd.Env = append(cmd.Env, setting)
		output, err := cmd.CombinedOutput()
		if err == nil || !bytes.Contains(output, []byte(advice)) || bytes.Count(output, []byte("\n")) != 1 {
			t.Errorf("with %s: %v: %s", setting, err, output)
		}
	}
}
