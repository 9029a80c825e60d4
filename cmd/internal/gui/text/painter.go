package text

import (
	"image"
	"unique"
)

// Painter measures and draws text for a host that has fonts but gives out no font files, as a browser does.
type Painter interface {
	// Width is in ems.
	Width(Word) float32
	// Paint draws at a size in pixels. The pen is on the baseline at the word's left end, at (penX, 0).
	Paint(word Word, size, penX float32) *image.Alpha
}

// Word is what a Painter draws as one picture: letters that may join, or one Chinese character or emoji.
type Word struct {
	Text                     string
	Weight                   Weight
	Traditional, RightToLeft bool
}

const (
	// Painted is the face of a Letter that is a whole Word.
	Painted FaceID = notYet - 1
	// LongestWord bounds the letters of a Word, and so its picture, in scripts that have no spaces.
	LongestWord = 16
	// joiner keeps an Arabic letter in the form that it has before another.
	joiner = "\u200d"
)

// UsePainter leaves the letters that the built-in fonts lack to a painter, if it is not nil, in place of the Finder.
func (t *Typesetter) UsePainter(painter Painter) { t.fonts.painter = painter }

// placeWord puts a run onto the right end of a text as one Letter, and notes the extent of each of its runes.
func (t *Typesetter) placeWord(text *Text, weight Weight, runes []rune, r run, extents []extent) {
	word := Word{string(runes[r.start:r.end]), weight, t.fonts.traditional, r.level%2 == 1}
	width := t.fonts.painter.Width(word)
	text.Letters = append(text.Letters, Letter{X: text.Width, Square: runes[r.start] >= FirstCJK, Face: Painted, Word: unique.Make(word)})
	from, way := text.Width, float32(1)
	if word.RightToLeft {
		from, way = text.Width+width, -1
	}
	var before float32
	for i := r.start; i < r.end; i++ {
		after := width
		if i+1 < r.end {
			word.Text = string(runes[r.start:i+1]) + joiner
			after = min(max(t.fonts.painter.Width(word), before), width)
		}
		extents[i], before = extent{from + way*before, way * (after - before)}, after
	}
	text.Width += width
}
