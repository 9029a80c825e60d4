package display

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/draw"

	"tetrad/cmd/tetrad/internal/store"
	"tetrad/game"
	"tetrad/lattice"
)

var update = flag.Bool("update", false, "rewrite the pictures in testdata")

// TestTheLook compares thumbnails, loosely enough to pass on any OpenGL.
func TestTheLook(t *testing.T) {
	const tolerance, mostOff = 14, 0.01
	for name, c := range map[string]struct {
		record game.Record
		theme  store.Theme
	}{
		"align":  {record: thirdTaken(must(lattice.Builtin("cube-6")))},
		"drain":  {record: game.Record{Game: "drain", Seed: 7}},
		"deep":   {record: game.Record{Game: "drain", Seed: 7, Size: game.Size{W: 4, H: 4, D: 4}}},
		"match3": {game.Record{Game: "match3", Seed: 7, Mesh: lattice.Hex}, store.Light},
		"2048":   {record: game.Record{Game: "2048", Board: []string{"2 4 8", "64 . 16", "2048 131072 1048576"}}},
	} {
		t.Run(name, func(t *testing.T) {
			d, table := open(t, c.record)
			d.Settings.Theme, table.View().Orbit().Perspective = c.theme, true
			d.Settle()
			frame, got := must(borrowRenderer(t).Capture(&d.UI.Scene)), image.NewRGBA(image.Rect(0, 0, 256, 144))
			draw.BiLinear.Scale(got, got.Rect, frame, frame.Rect, draw.Src, nil)

			path := filepath.Join("testdata", name+".png")
			if *update {
				var file bytes.Buffer
				if png.Encode(&file, got) != nil || os.WriteFile(path, file.Bytes(), 0o666) != nil {
					t.Fatal("cannot write", path)
				}
			}
			want, off := must(png.Decode(bytes.NewReader(must(os.ReadFile(path))))).(*image.RGBA), 0
			for i, value := range want.Pix {
				if max(value, got.Pix[i])-min(value, got.Pix[i]) > tolerance {
					off++
				}
			}
			if share := float64(off) / float64(len(want.Pix)); share > mostOff {
				t.Errorf("%.1f%% of the picture has changed; if that is meant, run the test with -update", 100*share)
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
		table.View().Play(session.State(), steps)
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
