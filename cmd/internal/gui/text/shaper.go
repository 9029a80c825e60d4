//go:build !js

package text

import (
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// em is the size at which text is shaped: large, so that rounding does not show.
const em fixed.Int26_6 = 2048 << 6

// shaper sets any script in any font.
type shaper struct{ harfbuzz shaping.HarfbuzzShaper }

func (s *shaper) place(text *Text, face *font.Face, runes []rune, r run, extents []extent) {
	input := shaping.Input{Text: runes, RunStart: r.start, RunEnd: r.end, Face: face, Size: em, Script: r.script}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	ems := func(v fixed.Int26_6) float32 { return float32(v) / float32(em) }
	for glyphs := s.harfbuzz.ShapeNoExtents(input).Glyphs; len(glyphs) > 0; {
		cluster, left := glyphs[:glyphs[0].GlyphsCount()], text.Width
		glyphs = glyphs[len(cluster):]
		first, count := cluster[0].TextIndex(), cluster[0].RunesCount()
		for _, glyph := range cluster {
			x, y := text.Width+ems(glyph.XOffset), -ems(glyph.YOffset)
			text.Letters = append(text.Letters, Letter{X: x, Y: y, Square: runes[first] >= FirstCJK, Face: r.face, ID: glyph.GlyphID})
			text.Width += ems(glyph.Advance)
		}
		r.share(extents[first:first+count], left, text.Width)
	}
}
