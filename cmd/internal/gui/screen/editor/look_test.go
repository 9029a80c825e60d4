package editor

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// states leads one editor through everything that it can show. From a dialog's title on, the text is that dialog's.
func states(t *testing.T, width, height int, check func(d desk, state, title string)) {
	d, path := openFile(t, box("6, 6, 6"))
	d.Input.Width, d.Input.Height = width, height
	step := func(state, title string, keys ...widget.Key) {
		d.Press(keys...)
		d.Hover(scene.Vec2{})
		d.Settle()
		check(d, state, title)
	}
	for tool, name := range toolNames {
		step(string(name), "", '1'+widget.Key(tool), 'M')
	}
	d.Settings.CustomSetup = true
	for _, result := range []store.Fairness{{Games: 200, FirstWins: 33, Draws: 67, SecondWins: 100, MeanMargin: 100.5}, {Games: 7, SecondWins: 7}} {
		d.e.rules.Points += 400
		d.Store.KeepFairness(store.FairnessKey(d.e.rules.Match(d.e.sketch.Outline())), result)
		step("a verdict", "")
	}
	d.Click("rules")
	step("the rules", "Rules to test and play by")
	d.Press(widget.Escape)
	d.Click("menu")
	step("the menu", "Copy the board")
	d.Press(widget.Escape)
	d.rename(strings.Repeat("W", 300))
	writeFile(t, path, strings.Replace(box("6, 6, 6"), "box", "bocks", 1))
	d.Until("the error", func() bool { return d.e.fault != nil })
	step("an error", "")
	step("the keys", "Keys", widget.F1)
	step("the chooser", "Start from", widget.Escape, 'N')
	d.clickText("A shape")
	d.clickText("Kepler")
	step("the shapes", "Start from")
	d.Click("Edit")
	step("a question", "Save your changes first?")
	d.Click("Discard")
	d.Press('N', widget.Enter)
	step("dead spheres", "")
}

func TestNoTextIsCutOrOverlaps(t *testing.T) {
	for _, size := range [][2]int{{800, 600}, {1280, 720}, {3840, 2160}} {
		states(t, size[0], size[1], func(d desk, state, title string) {
			lines := d.UI.Lines()
			for title != "" && lines[0].Text != title {
				lines = lines[1:]
			}
			for i, line := range lines {
				if line.Cut && line.Text != d.e.name.Text || line.Rect.Intersect(d.UI.Bounds).W < line.Rect.W-1 {
					t.Errorf("%v, %s: %q is cut", size, state, line.Text)
				}
				for _, other := range lines[:i] {
					if shared := line.Rect.Intersect(other.Rect); shared.W > 0.5 && shared.H > 0.5 {
						t.Errorf("%v, %s: %q overlaps %q", size, state, line.Text, other.Text)
					}
				}
			}
		})
	}
}

func TestEveryWordComesFromTheCatalogue(t *testing.T) {
	openBuiltin(t, "kepler").AuditLanguages()
}

func TestAtRestNothingIsDrawnOrAllocated(t *testing.T) {
	states(t, 1280, 720, func(d desk, state, _ string) {
		d.Hover(d.onBoard(d.e.cursor))
		d.Settle()
		d.Store.Flush() // a write in the background would be counted too
		if allocations := testing.AllocsPerRun(5, func() { d.Send() }); allocations > 0 || d.Wait != widget.Forever {
			t.Errorf("%s: %v allocations a frame, and the next in %v", state, allocations, d.Wait)
		}
	})
}

func TestTheRampReadsInGreyscale(t *testing.T) {
	grey := func(c scene.Colour) float32 { return 0.2126*float32(c.R) + 0.7152*float32(c.G) + 0.0722*float32(c.B) }
	for _, light := range []bool{false, true} {
		looks := newPalette(widget.ThemeFor(widget.Tone(widget.OneIf(light)), false), lattice.Figures{MaxLines: mostLines})
		for lines := 2; lines <= mostLines; lines++ {
			if step := grey(looks[lines].Colour) - grey(looks[lines-1].Colour); step < 5 {
				t.Errorf("light %v: %d lines are only %v lighter than one fewer", light, lines, step)
			}
		}
	}
}

func BenchmarkLargestBoard(b *testing.B) {
	d, _ := openFile(b, box("64, 32, 32"))
	b.Run("hover", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			d.Hover(d.onBoard(at(i%64, 0, 31)))
		}
	})
	b.Run("edit", func(b *testing.B) {
		for d.Press(widget.Enter); b.Loop(); {
			d.Press(widget.Enter)
		}
	})
}
