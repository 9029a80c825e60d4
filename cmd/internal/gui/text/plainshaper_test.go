package text

import (
	"math"
	"slices"
	"testing"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"pgregory.net/rapid"
)

func TestThePlainShaperSetsTheBuiltInFontsAsHarfBuzzDoes(t *testing.T) {
	pieces := []string{"AV", "fi", "To", "1", "ß", "ø", "Ж", "é", "e\u0301", "(", "]", "…", "−", " ", "\u00a0", "\u202f", "\u3000", "\u2068", "\u200f"}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.005 }
	rapid.Check(t, func(t *rapid.T) {
		var runes []rune
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces") {
			runes = append(runes, []rune(piece)...)
		}
		face := font.NewFace(builtIn()[rapid.IntRange(0, int(Bold)).Draw(t, "weight")])
		r := run{end: len(runes), script: language.Common, level: bidi.Level(rapid.IntRange(0, 1).Draw(t, "level"))}
		var got, want Text
		gotExtents, wantExtents := make([]extent, len(runes)), make([]extent, len(runes))
		plainShaper{}.place(&got, face, runes, r, gotExtents)
		new(shaper).place(&want, face, runes, r, wantExtents)
		space, _ := face.NominalGlyph(' ')
		inked := func(text Text) []Letter {
			return slices.DeleteFunc(text.Letters, func(l Letter) bool { return l.ID == space })
		}
		if !near(got.Width, want.Width) ||
			!slices.EqualFunc(inked(got), inked(want), func(a, b Letter) bool { return a.ID == b.ID && near(a.X, b.X) }) ||
			!slices.EqualFunc(gotExtents, wantExtents, func(a, b extent) bool { return near(a.from, b.from) && near(a.width, b.width) }) {
			t.Fatalf("%+q is %v with %v, not %v with %v", string(runes), got, gotExtents, want, wantExtents)
		}
	})
}
