package place

import (
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"tetrad/assets"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/render/scene"
)

func parse(text string) (*Place, error) {
	return read(fstest.MapFS{"mine.txt": {Data: []byte("colour red ff0000\n" + text)}}, "mine.txt")
}

func mustParse(t *testing.T, text string) *Place {
	t.Helper()
	p, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func unchanged(c scene.Colour) scene.Colour { return c }

func TestEveryFileIsThePlaceOfAPack(t *testing.T) {
	files, _ := fs.Glob(assets.Places, "places/*/*.txt")
	used := 0
	for _, pack := range challenge.Builtin() {
		if Of(pack).sky != (scene.Sky{}) {
			used++
		} else if pack.Game != "align" {
			t.Errorf("%s has no sky", pack.Name)
		}
	}
	if used != len(files) {
		t.Errorf("packs use %d of the files %v", used, files)
	}
}

func TestEveryChapterCanBeBuiltAndHasRoomForItsLevels(t *testing.T) {
	for _, pack := range challenge.Builtin().Of("match3") {
		p, levels := Of(pack), len(pack.Challenges)
		if p.Built(0) != 0 || len(p.Pieces) == 0 || p.Built(game.MaxStars*levels) != len(p.Pieces) {
			t.Errorf("%s: its stars do not build its %d pieces", pack.Name, len(p.Pieces))
		}
		if stops, room := p.Stops(levels); len(stops) != levels || room < 2 {
			t.Errorf("%s has %d stops, %.1f cubes apart", pack.Name, len(stops), room)
		}
		for i, piece := range p.Pieces {
			if *p.grow(Growth{Built: i}) == *p.grow(Growth{Built: i, Ghost: true}) {
				t.Errorf("%s: %s has no ghost", pack.Name, piece.Name)
			}
		}
	}
}

func TestAModelIsTheOutsideOfWhatStands(t *testing.T) {
	p := mustParse(t, "box red 0 0 0 3 3 3\npiece 4 the mast\nbox red 1 3 1 1 2 1")
	for growth, want := range map[Growth][2]int{
		{}:                      {45, 0},
		{Ghost: true}:           {45, 9},
		{Risen: 5, Ghost: true}: {49, 5},
		{Built: 1, Ghost: true}: {53, 0},
	} {
		var got [2]int
		for _, side := range p.model(growth, unchanged).Sides {
			got[int(widget.OneIf(side.Corners[0].A < 255))]++
		}
		if got != want {
			t.Errorf("%+v has %v solid and ghostly sides, want %v", growth, got, want)
		}
	}
}

func TestAModelIsPutDownTurnedAndInOtherColours(t *testing.T) {
	g := mustParse(t, "colour blue 0000ff\nmodel rod\nbox red 1 0 0 2 1 1\nend\nput rod 5 0 5 turned red=blue\nbox =red 5 0 7 1 1 2").grow(Growth{})
	if g.at(cell{5, 0, 6}).colour != scene.RGB(0xff) || g.at(cell{5, 0, 7}).colour != scene.RGB(0xff0000) || g.filled(cell{5, 0, 8}) || g.filled(cell{6, 0, 5}) {
		t.Error("the rod is not along z, blue with a red end")
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"bax red 0 0 0 1 1 1":                    `mine.txt: line 2: there is no command "bax"`,
		"box rod 0 0 0 1 1 1":                    `no colour "rod"`,
		"box red 0 0 0":                          `write "box COLOUR X Y Z WIDTH HEIGHT DEPTH"`,
		"box red 0 0 0 1 0 1":                    "at least 1",
		"box red 0 0 0 1 1 x":                    `"x" is no whole number`,
		"box red 90 0 0 1 1 1":                   "too far out",
		"sky 000000 blue ffffff":                 `"blue" is no colour`,
		"put":                                    `write "put MODEL`,
		"put ship 0 0 0":                         `no model "ship"`,
		"model a\nput a 0 0 0":                   "has no end",
		"model a\nput a 0 0 0\nend\nput a 0 0 0": "may not hold itself",
		"piece 3 one\npiece 3 two":               "line 3: this piece must take more than 3 stars",
		"path red 0 0 4 0":                       "no ground at 0 0",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

// contrast is the ratio of WCAG.
func contrast(a, b scene.Colour) float64 {
	luminance := func(c scene.Colour) float64 {
		part := func(v uint8) float64 {
			return max(math.Pow((float64(v)/255+0.055)/1.055, 2.4), min(float64(v), 10)/255/12.92)
		}
		return 0.2126*part(c.R) + 0.7152*part(c.G) + 0.0722*part(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestTextCanBeReadOnAnyHushedColour(t *testing.T) {
	for _, tone := range []widget.Tone{widget.Dark, widget.Light} {
		theme := widget.ThemeFor(tone, false)
		for i := range 16 * 16 * 16 {
			ground := hush(scene.Colour{R: uint8(i % 16 * 17), G: uint8(i / 16 % 16 * 17), B: uint8(i / 256 * 17), A: 255}, tone)
			for _, ink := range []scene.Colour{theme.Text, theme.Muted, theme.Accent, theme.Good, theme.Danger} {
				if ratio := contrast(ink, ground); ratio < 4.5 {
					t.Fatalf("%v on %v has a contrast of %.2f", ink, ground, ratio)
				}
			}
		}
	}
}

func TestATitleCanBeReadOnEverySky(t *testing.T) {
	for _, pack := range challenge.Builtin().Of("match3") {
		if ratio := contrast(widget.ThemeFor(widget.Dark, false).Text, Of(pack).sky.Top); ratio < 4.5 {
			t.Errorf("%s has a contrast of %.2f", pack.Name, ratio)
		}
	}
}

func BenchmarkModel(b *testing.B) {
	p := Of(challenge.Builtin().Of("match3")[2])
	for b.Loop() {
		p.model(Growth{Built: len(p.Pieces)}, unchanged)
	}
}
