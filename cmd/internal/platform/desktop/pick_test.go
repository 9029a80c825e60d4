package desktop

import (
	"fmt"
	"image"
	"math/bits"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render"
	"tetrad/render/scene"
)

// sphereReader tells which sphere is drawn at a pixel. It has one picture for each
// bit of the spheres' numbers, in which they are red where that is set and else green.
type sphereReader []*image.RGBA

func photograph(r *render.Renderer, s *scene.Scene) (pictures sphereReader) {
	stage := s.Stages[0]
	stage.Haze, stage.ShapesBelow, stage.Links, stage.Guides, stage.Beams, stage.Plates = 0, 0, nil, nil, nil, nil
	s.Stages, s.Shapes = s.Stages[:1], nil
	for bit := range bits.Len(uint(len(stage.Spheres))) {
		for i := range stage.Spheres {
			set := uint8(i >> bit & 1)
			stage.Spheres[i].Colour, stage.Spheres[i].Ring = scene.Colour{R: 255 * set, G: 255 - 255*set, A: 255}, 0
		}
		pictures = append(pictures, must(r.Capture(s)))
	}
	return pictures
}

// at finds no sphere on the backdrop, on a highlight, or within a pixel of an edge.
func (pictures sphereReader) at(x, y int) (cell int, ok bool) {
	for bit, picture := range pictures {
		reds := 0
		for i := range 9 {
			pixel := picture.RGBAAt(x+i%3-1, y+i/3-1)
			switch lead := int(pixel.R) - int(pixel.G); {
			case lead > 40:
				reds++
			case lead > -40:
				return 0, false
			}
		}
		if reds%9 != 0 {
			return 0, false
		}
		cell |= reds / 9 << bit
	}
	return cell, true
}

func TestTheSphereDrawnAtAPixelIsTheOnePlayedThere(t *testing.T) {
	for _, name := range []string{"cube-5", "hex-prism", "kepler-hollow"} {
		for _, perspective := range []bool{false, true} {
			for _, scale := range []float32{1, 1.5, 2} {
				t.Run(fmt.Sprint(name, " perspective=", perspective, " ×", scale), func(t *testing.T) {
					checkPicking(t, must(lattice.Builtin(name)), perspective, scale)
				})
			}
		}
	}
}

func checkPicking(t *testing.T, l *lattice.Lattice, perspective bool, scale float32) {
	record := thirdTaken(l)
	d, table := open(t, record)
	d.Input.Width, d.Input.Height, d.Input.Density = int(800*scale), int(600*scale), scale
	table.View.Orbit().Perspective = perspective
	table.View.Orbit().Turn(scene.Vec2{37, 21})
	d.Settle()
	pictures, session := photograph(borrowRenderer(t), &d.UI.Scene), table.Session()
	owners := session.State().(interface{ Owner(int) int })

	free, step := 0, int(9*scale)
	for y := 0; y < d.Input.Height; y += step {
		for x := 0; x < d.Input.Width; x += step {
			cell, ok := pictures.at(x, y)
			if !ok {
				continue
			}
			d.Send(widget.Event{Kind: widget.PointerMoved, At: scene.Vec2{float32(x) + 0.5, float32(y) + 0.5}}, widget.Event{Kind: widget.ButtonDown}, widget.Event{Kind: widget.ButtonUp})
			want := "[]"
			if owners.Owner(cell) == 0 {
				want, free = fmt.Sprint([]lattice.Cell{l.Cell(cell)}), free+1
			}
			if got := fmt.Sprint(session.Record().Moves[len(record.Moves):]); got != want {
				t.Fatalf("sphere %v is drawn at %d,%d, where a click played %s", l.Cell(cell), x, y, got)
			}
			if want != "[]" {
				d.Press(widget.Ctrl | 'Z')
			}
		}
	}
	if free < 10 {
		t.Fatalf("only %d pixels of free spheres were tried", free)
	}
}
