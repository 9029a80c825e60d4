package desktop

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/platform/desktop/window"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render"
)

// The tests share one hidden window, because only the main thread may open it.
var (
	sharedRenderer *render.Renderer
	sharedContext  *glfw.Window
	// sizes asks the main thread for another size of window, and resized answers.
	sizes, resized = make(chan image.Point), make(chan struct{})
)

func TestMain(m *testing.M) {
	w, err := window.Open()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	sharedRenderer, sharedContext = w.Renderer, glfw.GetCurrentContext()
	glfw.DetachCurrentContext()
	var code int
	go func() {
		defer close(sizes)
		resize(usualSize)
		code = m.Run()
	}()
	for size := range sizes {
		sharedContext.MakeContextCurrent()
		w.Placement.SetExactly(size)
		sharedContext.SwapBuffers() // the framebuffer takes its new size at a swap
		glfw.DetachCurrentContext()
		resized <- struct{}{}
	}
	w.Close()
	os.Exit(code)
}

var usualSize = image.Pt(1280, 720)

// resize sets the size of the window, while no test has the context.
func resize(size image.Point) {
	sizes <- size
	<-resized
}

// borrowRenderer gives a test the OpenGL context until it ends.
func borrowRenderer(t testing.TB) *render.Renderer {
	runtime.LockOSThread()
	sharedContext.MakeContextCurrent()
	t.Cleanup(func() {
		glfw.DetachCurrentContext()
		runtime.UnlockOSThread()
	})
	return sharedRenderer
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// open returns a driver that has settled on a record's game.
func open(t testing.TB, record game.Record) (*screentest.Driver, *play.Screen) {
	t.Helper()
	d := screentest.New(t)
	table := must(play.New(d.Director, record))
	d.Open(table)
	return d, table
}

// thirdTaken returns a match with no target in which a random third of the spheres is taken.
func thirdTaken(l *lattice.Lattice) game.Record {
	record := game.Record{Game: "align", Lattice: l}
	for _, cell := range rand.New(rand.NewPCG(1, 2)).Perm(l.Len())[:l.Len()/3] {
		record.Moves = append(record.Moves, game.Move(l.Cell(cell).String()))
	}
	return record
}

func box(side int) *lattice.Lattice {
	design := lattice.Design{Name: "box", Align: 4, Diagonals: true}
	for i := range side * side * side {
		design.Cells = append(design.Cells, lattice.Cell{X: i % side, Y: i / side % side, Z: i / side / side})
	}
	return must(lattice.New(design))
}

type board struct {
	name   string
	record game.Record
}

// busiestLevels have the longest cascades on a square board, and the most kinds of obstacle on a hex one.
var busiestLevels = []string{"match3-180", "match3-100"}

// builtinBoards returns a new game on every board that Tetrad offers, and the busiest levels.
func builtinBoards() (boards []board) {
	for _, name := range lattice.BuiltinNames() {
		boards = append(boards, board{"align-" + name, game.Record{Game: "align", Lattice: must(lattice.Builtin(name))}})
	}
	for _, g := range catalog.All()[1:] {
		for _, offer := range g.Offers() {
			offer.Seed = 7
			boards = append(boards, board{fmt.Sprintf("%s-%v-%v", g.Name, offer.Mesh, offer.Size), offer})
		}
	}
	for _, id := range busiestLevels {
		levels, index, _ := challenge.Builtin().Find(id)
		boards = append(boards, board{"level-" + id, levels.Challenges[index].Record})
	}
	return boards
}
