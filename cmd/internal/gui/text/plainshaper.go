package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/unicode/bidi"
	normal "golang.org/x/text/unicode/norm"
)

// plainShaper sets glyphs side by side. That is all that the built-in fonts need, since they have no kerning or ligatures.
type plainShaper struct{}

func (plainShaper) place(text *Text, face *font.Face, runes []rune, r run, extents []extent) {
	// Each letter is a rune and the accents after it.
	var letters [][2]int
	for i := r.start; i < r.end; i++ {
		if i == r.start || !unicode.IsMark(runes[i]) {
			letters = append(letters, [2]int{i, i})
		}
		letters[len(letters)-1][1]++
	}
	if r.level%2 == 1 {
		slices.Reverse(letters)
	}
	for _, span := range letters {
		letter, left := normal.NFC.String(string(runes[span[0]:span[1]])), text.Width
		if r.level%2 == 1 {
			letter = bidi.ReverseString(letter) // which turns brackets round
		}
		for _, c := range letter {
			id, width := glyphOf(face, c)
			if width > 0 {
				text.Letters = append(text.Letters, Letter{X: text.Width, Square: c >= FirstCJK, Face: r.face, ID: id})
			}
			text.Width += width
		}
		r.share(extents[span[0]:span[1]], left, text.Width)
	}
}

// glyphOf returns a character's glyph and its width in ems, also for the spaces and invisible marks that a font lacks.
func glyphOf(face *font.Face, c rune) (id font.GID, width float32) {
	const narrowSpace, wideSpace = '\u202f', '\u3000'
	id, has := face.NominalGlyph(c)
	if unicode.In(c, unicode.Cf, unicode.Variation_Selector) {
		return id, 0
	}
	if !has && unicode.Is(unicode.Z, c) {
		id, _ = face.NominalGlyph(' ')
	}
	switch width = face.HorizontalAdvance(id) / float32(face.Upem()); c {
	case narrowSpace:
		width /= 2
	case wideSpace:
		width = 1
	}
	return id, width
}
