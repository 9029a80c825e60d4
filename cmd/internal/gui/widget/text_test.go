package widget

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/render/scene"
)

// drawn returns the lines of a screen once its fonts have been found.
func drawn(screen func(*Context)) []Line {
	c, in := New(fonts.Find), Input{Width: 800, Height: 600, Density: 1}
	c.Run(in, screen)
	c.Typesetter.Wait()
	c.Run(in, screen)
	return c.Lines()
}

func TestLongTextShrinksThenWrapsThenIsCut(t *testing.T) {
	for _, want := range []struct {
		width, height float32
		small, double bool
		cut           bool
	}{
		{width: 170, height: 20},
		{width: 135, height: 20, small: true},
		{width: 90, height: 36, double: true},
		{width: 90, height: 20, cut: true},
		{width: 50, height: 36, cut: true},
	} {
		line := drawn(func(c *Context) {
			c.Text(scene.Rect{W: want.width, H: want.height}, "Größe der Oberfläche", Body, White)
		})[0]
		if line.Rect.W > want.width+slack || line.Cut != want.cut || line.Rect.H < Body.Size != want.small || line.Rect.H > Body.Size != want.double {
			t.Errorf("%+v: got %+v", want, line)
		}
	}
}

func TestAChoiceShrinksAllItsOptionsAlike(t *testing.T) {
	lines := drawn(func(c *Context) {
		c.Choice("speed", scene.Rect{W: 220, H: 36}, []string{"Aucune", "Rapide", "Normale", "Très lente"}, 0)
	})
	for _, line := range lines {
		if line.Cut || line.Rect.H != lines[0].Rect.H || line.Rect.H >= Body.Size {
			t.Errorf("got %+v", line)
		}
	}
}

func TestParagraphsBreakWhereTheLanguageAllows(t *testing.T) {
	for text, want := range map[string][]string{
		"一二三四五六。七八":             {"一二三四五", "六。七八"},
		"Un joli coup\u00a0!!!": {"Un joli", "coup\u00a0!!!"},
		"a\n\nb":                {"a", "b"},
		"WWWWWWWWW":             {"WWWWWW", "WWW"},
	} {
		var got []string
		for _, line := range drawn(func(c *Context) { c.Paragraph(scene.Rect{W: 6 * Body.Size, H: 200}, text, Body, White) }) {
			got = append(got, line.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFieldTakesPastedNamesInAnyScript(t *testing.T) {
	for _, c := range []struct {
		pasted string
		keys   []Key
		want   string
	}{
		{"小明\r\n", nil, "小明"},
		{"Jose\u0301", nil, "José"},
		{"\u200fمريم\u200e", nil, "مريم"},
		{"aq\u0301b", []Key{Left, Backspace}, "ab"},
		{"אבג", []Key{Right, Backspace}, "אג"},
	} {
		f := newForm()
		f.send(Event{Kind: Pasted, Text: c.pasted})
		for _, k := range c.keys {
			f.send(key(k))
		}
		if f.field.Text != c.want {
			t.Errorf("%+q became %+q, want %+q", c.pasted, f.field.Text, c.want)
		}
	}
}
