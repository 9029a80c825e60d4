package desktop

import (
	"image"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/home"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/render/scene"
)

// The kept picture is drawn upside down, which moves smooth edges by up to rounding, in levels of 255.
// The stroke of one of Home's small numerals can be thinner than a pixel, and a stray pixel of it moves more.
const rounding, straysOnHome = 6, 2

// The renderer keeps what has not changed from frame to frame. That must never show.
func TestAMendedFrameLooksLikeOneDrawnAfresh(t *testing.T) {
	for _, v := range visits(t) {
		if !slices.ContainsFunc([]string{"home", "editor", "packs-match3", "place", "align-cube-4", "drain-cubic-16", "level-"}, func(prefix string) bool {
			return strings.HasPrefix(v.name, prefix)
		}) {
			continue
		}
		t.Run(v.name, func(t *testing.T) {
			r, d := borrowRenderer(t), screentest.New(t)
			d.Input.Width, d.Input.Height = 800, 600
			next, strays := v.open(d), 0
			if v.name == "home" {
				strays = straysOnHome
			}
			for round := range 3 {
				for range 8 {
					next()
					next()
					r.Draw(&d.UI.Scene)
				}
				mended, fresh := must(r.Capture(&d.UI.Scene)), must(r.Capture(overGlass(d.UI.Scene)))
				if wrong := differences(mended, fresh); len(wrong) > strays {
					at := wrong[0]
					t.Fatalf("round %d: %d pixels differ; that at %v is %v, not %v", round, len(wrong), at, mended.At(at.X, at.Y), fresh.At(at.X, at.Y))
				}
			}
		})
	}
}

func TestAKeptStageIsDrawnAgainWhenItsSolidsChange(t *testing.T) {
	r, d := borrowRenderer(t), screentest.New(t)
	d.Input.Width, d.Input.Height = 800, 600
	d.Open(home.Home(d.Director))
	for range 10 { // the boards come in one to a frame
		d.Send()
	}
	s := &d.UI.Scene
	r.Draw(s)
	r.Draw(s)
	before := must(r.Capture(s))
	for _, stage := range s.Stages {
		if stage.Steady {
			stage.Spheres, stage.Blocks = stage.Spheres[:len(stage.Spheres)/2], stage.Blocks[:len(stage.Blocks)/2]
		}
	}
	r.Draw(s)
	mended, fresh := must(r.Capture(s)), must(r.Capture(overGlass(*s)))
	if len(differences(before, fresh)) <= straysOnHome {
		t.Fatal("Home has no steady stage to change")
	}
	if wrong := differences(mended, fresh); len(wrong) > straysOnHome {
		t.Errorf("%d pixels differ, the first at %v", len(wrong), wrong[0])
	}
}

// overGlass puts an invisible stage under a whole scene, so that none of it can be kept.
func overGlass(s scene.Scene) *scene.Scene {
	const huge = 1e4
	glass := &scene.Stage{
		Camera: scene.Camera{Reach: huge, Zoom: 1}, Clip: scene.Rect{W: huge, H: huge},
		Plates: []scene.Plate{{U: scene.Vec3{huge, 0, 0}, V: scene.Vec3{0, huge, 0}}},
	}
	s.Stages = append([]*scene.Stage{glass}, s.Stages...)
	return &s
}

func differences(a, b *image.RGBA) (pixels []image.Point) {
	for i, value := range a.Pix {
		if max(value, b.Pix[i])-min(value, b.Pix[i]) > rounding {
			pixels = append(pixels, image.Pt(i%a.Stride/4, i/a.Stride))
		}
	}
	return slices.Compact(pixels)
}
