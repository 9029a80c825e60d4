package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// desk is an editor open over a home screen.
type desk struct {
	*screentest.Driver
	e *editor
	t testing.TB
}

type home struct{}

func (home) Enter()                {}
func (home) Frame(*widget.Context) {}
func (home) Leave()                {}

func openOn(t testing.TB, driver *screentest.Driver, board *lattice.Lattice, path string) desk {
	driver.Open(home{})
	d := desk{driver, New(driver.Director, board, path).(*editor), t}
	d.Open(d.e)
	return d
}

// onDisk has real folders, since the editor also reads, watches and writes files outside the home.
func onDisk(t testing.TB) *screentest.Driver { return screentest.At(t, disk.At(t.TempDir())) }

func openBuiltin(t testing.TB, name string) desk {
	return openOn(t, onDisk(t), builtin(t, name), "")
}

// openFile writes a file by hand, outside the player's folder, and opens it as a dropped one is.
func openFile(t testing.TB, text string) (desk, string) {
	path := filepath.Join(t.TempDir(), "my board.toml")
	writeFile(t, path, text)
	return openOn(t, onDisk(t), nil, path), path
}

// restart closes the program and opens the editor again.
func (d desk) restart(board *lattice.Lattice, path string) desk {
	d.Close()
	return openOn(d.t, screentest.At(d.t, d.Files), board, path)
}

func builtin(t testing.TB, name string) *lattice.Lattice {
	t.Helper()
	board, err := lattice.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func box(size string) string { return "# mine\nmesh = 'cubic'\nshape = 'box'\nsize = [" + size + "]\n" }

// writeFile saves as many text editors do: to a new file, which then takes the old one's name.
func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path+".new", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+".new", path); err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func (d desk) wantSpheres(want int) {
	d.t.Helper()
	if got := d.e.sketch.Len(); got != want {
		d.t.Fatalf("the board has %d spheres, want %d", got, want)
	}
}

// text returns everything on the screen, with wrapped lines joined up.
func (d desk) text() string {
	var lines []string
	for _, line := range d.UI.Lines() {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, " ")
}

func (d desk) wantText(want string) {
	d.t.Helper()
	if d.Settle(); !strings.Contains(d.text(), want) {
		d.t.Fatalf("the screen does not say %q: %s", want, d.text())
	}
}

// clickText clicks the topmost line of text that says this.
func (d desk) clickText(text string) {
	d.t.Helper()
	for _, line := range slices.Backward(d.UI.Lines()) {
		if line.Text == text {
			d.ClickAt(line.Rect.Centre())
			d.Settle()
			return
		}
	}
	d.t.Fatalf("the screen does not say %q: %s", text, d.text())
}

func (d desk) rename(name string) {
	d.Click("name")
	d.Type(name)
	d.Press(widget.Enter)
}

// onBoard returns where a site shows in 3D.
func (d desk) onBoard(site lattice.Cell) scene.Vec2 {
	at, _ := d.UI.Scene.Stages[0].Camera.Project(d.e.place(site))
	return at
}

// onMap returns where a site shows on the layer map, by laying that out alone in its panel.
func (d desk) onMap(site lattice.Cell) (place scene.Vec2) {
	d.t.Helper()
	title := d.UI.Lines()[slices.IndexFunc(d.UI.Lines(), func(l widget.Line) bool { return l.Text == "Layers" })].Rect
	panel := d.UI.Scene.Shapes[slices.IndexFunc(d.UI.Scene.Shapes, func(s scene.Shape) bool { return s.Rect.Contains(title.Centre()) })].Rect
	widget.New(nil).Run(widget.Input{Width: d.Input.Width, Height: d.Input.Height, Density: 1}, func(c *widget.Context) {
		d.e.layers.Frame(c, panel, -1, func(i int, at scene.Vec2, _ float32) {
			if d.e.canvas.Lattice.Cell(i) == site {
				place = at
			}
		})
	})
	if !panel.Contains(place) {
		d.t.Fatalf("%v is not on the map", site)
	}
	return place
}

// tap clicks sites on the map, and takes the pointer away.
func (d desk) tap(sites ...lattice.Cell) {
	d.t.Helper()
	for _, site := range sites {
		d.ClickAt(d.onMap(site))
		d.Hover(scene.Vec2{})
		d.Settle()
	}
}

func at(x, y, z int) lattice.Cell { return lattice.Cell{X: x, Y: y, Z: z} }
