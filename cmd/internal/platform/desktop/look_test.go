package desktop

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render"
	"tetrad/render/scene"
)

var update = flag.Bool("update", false, "rewrite the pictures in testdata")

// thumbnail draws a scene at half its size, at which the smallest text can still be seen.
func thumbnail(r *render.Renderer, s *scene.Scene) *image.RGBA {
	frame := must(r.Capture(s))
	small := image.NewRGBA(image.Rectangle{Max: frame.Rect.Size().Div(2)})
	draw.ApproxBiLinear.Scale(small, small.Rect, frame, frame.Rect, draw.Src, nil)
	return small
}

// firstChange returns a square in which two pictures differ by more than one OpenGL does from another.
// Each square is judged alone, so that a missing word is not lost in the whole.
func firstChange(want, got *image.RGBA) (image.Rectangle, bool) {
	const side, tolerance, mostOff = 16, 28, 6
	if want.Rect != got.Rect {
		return got.Rect, true
	}
	off := map[image.Point]int{}
	for i := 0; i < len(want.Pix); i += 4 {
		for channel := i; channel < i+3; channel++ {
			if a, b := want.Pix[channel], got.Pix[channel]; max(a, b)-min(a, b) > tolerance {
				square := image.Pt(i%want.Stride/4, i/want.Stride).Div(side).Mul(side)
				if off[square]++; off[square] > mostOff {
					return image.Rect(0, 0, side, side).Add(square), true
				}
				break
			}
		}
	}
	return image.Rectangle{}, false
}

func TestThumbnailsShowAMissingWord(t *testing.T) {
	d, _ := open(t, game.Record{Game: "drain", Seed: 7})
	r, picture := borrowRenderer(t), &d.UI.Scene
	whole, shapes := thumbnail(r, picture), slices.Clone(picture.Shapes)
	for _, line := range d.UI.Lines() {
		if len(line.Text) < 3 {
			continue
		}
		for i, shape := range shapes {
			if picture.Shapes[i] = shape; shape.GlyphX+shape.GlyphY > 0 && line.Rect.Inset(-2, -2).Contains(shape.Rect.Centre()) {
				picture.Shapes[i].Fill.A = 0
			}
		}
		if _, changed := firstChange(whole, thumbnail(r, picture)); !changed {
			t.Errorf("the picture passes without %q", line.Text)
		}
	}
}

// TestTheLook compares thumbnails with those in testdata.
func TestTheLook(t *testing.T) {
	for name, c := range map[string]struct {
		record game.Record
		theme  store.Theme
	}{
		"align":  {record: thirdTaken(must(lattice.Builtin("cube-6")))},
		"drain":  {record: game.Record{Game: "drain", Seed: 7}},
		"deep":   {record: game.Record{Game: "drain", Seed: 7, Size: game.Size{W: 4, H: 4, D: 4}}},
		"match3": {game.Record{Game: "match3", Seed: 7, Mesh: lattice.Hex}, store.Light},
		"level": {record: game.Record{Game: "match3", Seed: 7, Colours: 5, Specials: true, Challenge: &game.Challenge{
			Name: "Everything", Within: 20, Stars: []int{4000, 7000}, Level: &game.Match3Level{
				Clear:  []string{"frost", "crates", "keys"},
				Layout: []string{"- ? k ? ? -", "? ?c ? ? ? ?", "?* ?** ? ? ? ?", "? ? ? ? ? ?", "c1 c2 c3 s m ?"},
			},
		}}},
		"2048": {record: game.Record{Game: "2048", Board: []string{"2 4 8", "64 . 16", "2048 131072 1048576"}}},
	} {
		t.Run(name, func(t *testing.T) {
			d, table := open(t, c.record)
			d.Settings.Theme, table.View.Orbit().Perspective = c.theme, true
			d.Settle()
			got := thumbnail(borrowRenderer(t), &d.UI.Scene)

			path := filepath.Join("testdata", name+".png")
			if *update {
				var file bytes.Buffer
				if png.Encode(&file, got) != nil || os.WriteFile(path, file.Bytes(), 0o666) != nil {
					t.Fatal("cannot write", path)
				}
			}
			want := must(png.Decode(bytes.NewReader(must(os.ReadFile(path))))).(*image.RGBA)
			if square, changed := firstChange(want, got); changed {
				t.Errorf("the picture has changed at %v; if that is meant, run the test with -update", square)
			}
		})
	}
}

func TestFramesRaiseNoOpenGLError(t *testing.T) {
	r := borrowRenderer(t)
	for _, board := range builtinBoards() {
		d, table := open(t, board.record)
		session := table.Session()
		steps := must(session.Play(session.State().Moves()[0]))
		table.View.Play(session.State(), steps)
		for _, size := range []image.Point{{}, {1, 1}, {400, 300}} { // minimised, and on the way back
			d.Input.Width, d.Input.Height = size.X, size.Y
			d.Send()
			r.Draw(&d.UI.Scene)
		}
		if _, err := r.Capture(&d.UI.Scene); err != nil {
			t.Errorf("%s: %v", board.name, err)
		}
	}
}
