package app_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

var monkeys = flag.Int("monkeys", 8, "how many seeds the monkey test runs")

var monkeyKeys = []widget.Key{
	widget.Left, widget.Right, widget.Up, widget.Down, widget.Enter, widget.Enter, widget.Space, widget.Tab, widget.Shift | widget.Tab, widget.Escape, widget.PageUp, widget.PageDown,
	widget.Home, widget.End, widget.Backspace, widget.Delete, widget.F1, widget.Shift | widget.Left, widget.Shift | widget.Up, '+', '-', '1', '2', '3', '4',
	'C', 'E', 'H', 'L', 'M', 'N', 'P', 'Q', 'R', 'T', 'X', 'Z',
	widget.Ctrl | 'Z', widget.Ctrl | 'Y', widget.Ctrl | 'C', widget.Ctrl | 'V', widget.Ctrl | 'L', widget.Ctrl | 'R', widget.Ctrl | 'S', widget.Ctrl | 'P',
}

// TestMonkey uses the whole application at random. Nothing may panic, every scene
// must be sound, and every game that it leaves must open again.
func TestMonkey(t *testing.T) {
	visited := map[string]bool{}
	for seed := range *monkeys {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r, d := rand.New(rand.NewPCG(uint64(seed), 0)), start(t, screentest.New(t), launch.Request{})
			d.Described = seed%2 == 1
			for step := 0; step < 700 && d.Top() != nil; step++ {
				if step%70 == 0 {
					enterFromHome(d, seed*10+step/70)
				}
				meddle(r, d)
				visited[fmt.Sprintf("%T", d.Top())] = true
				checkScene(t, &d.UI.Scene)
			}
			d.Close()
			later := store.Open(d.Files, nil)
			for _, g := range catalog.All() {
				later.Load(g.Name, g.Rules)
			}
			if later.Close(); len(later.Notices()) > 0 {
				t.Error("a save did not open again")
			}
		})
	}
	if len(visited) < 8 {
		t.Errorf("the monkey saw only %v", visited)
	}
}

// enterFromHome takes each way out of Home in turn, so that every screen is visited.
func enterFromHome(d *screentest.Driver, turn int) {
	for d.Depth() > 1 {
		d.Pop()
	}
	d.Settle()
	click(d, turn)
	if d.Settle(); d.HasDialog() || fmt.Sprintf("%T", d.Top()) == "*home.page" {
		click(d, 1+turn/3) // these only lead on
	}
}

func click(d *screentest.Driver, n int) {
	if spots := d.UI.Spots(); len(spots) > 0 && spots[n%len(spots)].ID.Name != "quit" {
		d.ClickAt(spots[n%len(spots)].Rect.Centre())
	}
}

func meddle(r *rand.Rand, d *screentest.Driver) {
	point := func() scene.Vec2 { return scene.Vec2{r.Float32() * d.UI.Bounds.W, r.Float32() * d.UI.Bounds.H} }
	switch r.IntN(23) {
	case 0:
		sizes := [][2]int{{0, 0}, {1, 1}, {300, 900}, {800, 600}, {1280, 720}, {1280, 720}, {3840, 2160}}
		size := sizes[r.IntN(len(sizes))]
		d.Input.Width, d.Input.Height, d.Input.Density = size[0], size[1], 1+float32(r.IntN(3))/2
		d.Send()
	case 1:
		kinds := []widget.EventKind{widget.FocusLost, widget.FocusGained, widget.PointerLeft, widget.ButtonDown, widget.ButtonUp}
		d.Send(widget.Event{Kind: kinds[r.IntN(len(kinds))], Button: widget.MouseButton(r.IntN(3))})
	case 2:
		d.Send(widget.Event{Kind: widget.Scrolled, Wheel: float32(r.IntN(41) - 20)})
	case 3:
		d.Type([]string{"7", "Ж", "%s", "../x", "\x1b[2J"}[r.IntN(5)])
	case 4:
		d.Pass(time.Duration(r.IntN(30000)) * time.Millisecond)
	case 5, 6:
		d.Drag(widget.MouseButton(r.IntN(3)), point(), point(), point())
	case 7, 8, 9:
		d.ClickAt(point())
	case 13:
		if all := d.UI.Describe(nil); len(all) > 0 {
			if target := all[r.IntN(len(all))].ID; target.Name != "quit" {
				d.Send(widget.Event{Kind: widget.Activated + widget.EventKind(r.IntN(3)), Target: target, Text: "7"})
			}
		}
	case 14, 15:
		lines := []string{"board", "moves", "help", "score", "row 1", "column 99999999999999999999", "-", "undo", "hint", "left", "up", "1,1", "1,1,1", "1,1 1,2", "swap", "resign"}
		d.Send(widget.Event{Kind: widget.Edited, Target: widget.ID{Name: "move box"}, Text: lines[r.IntN(len(lines))]}, widget.Event{Kind: widget.KeyDown, Key: widget.Enter})
	case 10, 11, 12:
		click(d, r.IntN(100))
	default:
		d.Press(monkeyKeys[r.IntN(len(monkeyKeys))], monkeyKeys[r.IntN(8)])
	}
}

func checkScene(t *testing.T, s *scene.Scene) {
	t.Helper()
	var sum float32
	for _, shape := range s.Shapes {
		sum += shape.Rect.Right() + shape.Rect.Bottom()
	}
	for _, stage := range s.Stages {
		c := stage.Camera
		sum += c.Yaw + c.Pitch + c.Zoom + 1/c.Zoom + c.Centre.Len() + c.Convergence
	}
	if math.IsNaN(float64(sum)) || math.IsInf(float64(sum), 0) {
		t.Fatal("the scene holds a number that is not finite")
	}
}
