package view

import (
	"math/rand/v2"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

func TestTheKeyboardReachesEveryCellOfAnyBoard(t *testing.T) {
	r, c := rand.New(rand.NewPCG(1, 1)), widget.New(nil)
	for i := range 60 {
		design := lattice.Design{Mesh: lattice.Mesh(i % 3), Align: 4}
		for range 1 + r.IntN(40) {
			design.Cells = append(design.Cells, lattice.Cell{X: r.IntN(9) - 4, Y: r.IntN(9) - 4, Z: r.IntN(5) - 2})
		}
		l, err := lattice.New(design)
		if err != nil {
			t.Fatal(err)
		}
		stack, camera := NewStack(l), scene.Camera{Yaw: float32(i)}
		reached := map[int]bool{stack.Middle(): true}
		for queue := []int{stack.Middle()}; len(queue) > 0; queue = queue[1:] {
			for _, key := range []widget.Key{widget.Left, widget.Right, widget.Up, widget.Down, widget.PageUp, widget.PageDown} {
				cursor := queue[0]
				c.Event = widget.Event{Kind: widget.KeyDown, Key: key}
				if stack.Walk(c, &cursor, camera); !reached[cursor] {
					reached[cursor], queue = true, append(queue, cursor)
				}
			}
		}
		if len(reached) != l.Len() {
			t.Fatalf("%d of %d cells were reached on %+v", len(reached), l.Len(), design)
		}
	}
}

func TestBoardTitles(t *testing.T) {
	for name, want := range map[string]string{"hex-prism": "Hex prism", "My A-board": "My A-board", "ёж": "Ёж", "": ""} {
		if got := BoardTitle(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
