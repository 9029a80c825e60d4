package view

import (
	"math"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// inEachOpeningView runs a check on every built-in board, in both projections.
func inEachOpeningView(t *testing.T, spread bool, check func(*testing.T, *Stack, scene.Camera)) {
	c := widget.New(nil)
	c.Tempo = 0
	for _, name := range lattice.BuiltinNames() {
		for depth, projection := range []string{"ortho", "perspective"} {
			t.Run(name+"/"+projection, func(t *testing.T) {
				s := NewStack(builtin(t, name))
				s.Spread = spread
				check(t, s, s.Hull(c).Camera(s.Home(), float32(depth), scene.Rect{W: 800, H: 640}))
			})
		}
	}
}

func builtin(t *testing.T, name string) *lattice.Lattice {
	t.Helper()
	l, err := lattice.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// A row is seen end on if its spheres overlap, which hides the links between them.
func TestNoRowIsSeenEndOnInTheOpeningView(t *testing.T) {
	inEachOpeningView(t, false, func(t *testing.T, s *Stack, camera scene.Camera) {
		closest := float32(math.MaxFloat32)
		for _, line := range s.Lattice.Lines() {
			for i, cell := range line[1:] {
				a, zoomA := camera.Project(s.Place(line[i]))
				b, zoomB := camera.Project(s.Place(cell))
				closest = min(closest, a.Sub(b).Len()/(BallRadius*(zoomA+zoomB)))
			}
		}
		if closest < 1 {
			t.Errorf("two spheres of a row are only %.2f diameters apart", closest)
		}
	})
}

func TestSpreadPlatesDoNotOverlap(t *testing.T) {
	inEachOpeningView(t, true, func(t *testing.T, s *Stack, camera scene.Camera) {
		type span struct{ top, bottom float32 }
		spans := map[int]span{}
		for cell := range s.Lattice.Len() {
			for _, corner := range []scene.Vec3{{-0.5, 0, -0.5}, {0.5, 0, -0.5}, {-0.5, 0, 0.5}, {0.5, 0, 0.5}} {
				at, _ := camera.Project(s.Place(cell).Add(corner))
				was, ok := spans[s.Layer(cell)]
				if !ok {
					was = span{at[1], at[1]}
				}
				spans[s.Layer(cell)] = span{min(was.top, at[1]), max(was.bottom, at[1])}
			}
		}
		for layer := 1; layer < len(spans); layer++ {
			if gap := spans[layer-1].top - spans[layer].bottom; gap < 0 {
				t.Errorf("layers %d and %d overlap by %.1f", layer, layer+1, -gap)
			}
		}
	})
}

func TestTheCursorMovesOnTheMapAsItsKeyPointsFromEverySide(t *testing.T) {
	keys := map[widget.Key]scene.Vec2{widget.Left: {-1, 0}, widget.Right: {1, 0}, widget.Up: {0, -1}, widget.Down: {0, 1}}
	c := widget.New(nil)
	c.Tempo = 0
	for _, name := range []string{"cube-5", "hex-wide", "kepler-large"} {
		l := builtin(t, name)
		stack, layers, dots := NewStack(l), NewLayerMap(l), make([]scene.Vec2, l.Len())
		for yaw := float32(-4); yaw < 8; yaw += 0.4 {
			camera := scene.Camera{Yaw: yaw, Pitch: 1.5, Zoom: 1}
			c.Run(widget.Input{Width: 800, Height: 1200, Density: 1}, func(c *widget.Context) {
				layers.Follow(c, camera)
				layers.Frame(c, c.Bounds, -1, func(cell int, at scene.Vec2, _ float32) { dots[cell] = at })
			})
			for key, way := range keys {
				from, to := stack.Middle(), stack.Middle()
				c.Event = widget.Event{Kind: widget.KeyDown, Key: key}
				stack.Walk(c, &to, camera)
				a, _ := camera.Project(stack.Place(from))
				b, _ := camera.Project(stack.Place(to))
				if onMap, in3D := dots[to].Sub(dots[from]).Normalize(), b.Sub(a).Normalize(); to == from || onMap.Dot(way) < 0.85 || in3D.Dot(way) < 0.45 {
					t.Errorf("%s at yaw %.1f: %v goes %v on the map and %v in 3D", name, yaw, key, onMap, in3D)
				}
			}
		}
	}
}

func TestCellNames(t *testing.T) {
	l, err := lattice.New(lattice.Design{Align: 4, Cells: []lattice.Cell{{X: -2, Y: 5, Z: -1}, {X: 0, Y: 3, Z: 0}, {X: 25, Y: 14, Z: 3}}})
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range []string{"a3 on layer 1", "c1 on layer 2", "ab12 on layer 5"} {
		if got := NewCellNames(l).Full(widget.New(nil), cell); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
