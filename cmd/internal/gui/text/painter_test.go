package text_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tetrad/cmd/internal/gui/text"
)

// squares is a painter whose letters are all one em wide.
type squares struct{}

func (squares) Width(word text.Word) (ems float32) {
	for _, r := range word.Text {
		if unicode.In(r, unicode.L, unicode.So) {
			ems++
		}
	}
	return ems
}

func (squares) Paint(text.Word, float32, float32) *image.Alpha { return nil }

func painted(line string) *text.Text {
	setter := text.NewTypesetter(nil)
	setter.UsePainter(squares{})
	return setter.Shape(text.Regular, line)
}

func TestAPainterGetsWholeWordsInTheOrderSeen(t *testing.T) {
	thai := strings.Repeat("กั", text.LongestWord)
	for line, want := range map[string][]string{
		"José":     nil,
		"a小明":      {"小", "明"},
		"مريم بنت": {"بنت", "مريم"},
		"क्षत्रिय 👩‍👧🎲": {"क्षत्रिय", "👩‍👧", "🎲"},
		thai + "ขั": {thai, "ขั"},
	} {
		var words []string
		shaped := painted(line)
		for _, letter := range shaped.Letters {
			if letter.Face == text.Painted {
				words = append(words, letter.Word.Value().Text)
			}
		}
		if !slices.Equal(words, want) || shaped.Incomplete {
			t.Errorf("%s is painted as %q, want %q", line, words, want)
		}
	}
}

func TestTheCaretStopsInsideAPaintedWord(t *testing.T) {
	for line, want := range map[string][]float32{"مريم": {4, 3, 2, 1, 0}, "กัข": {0, 1, 2}} {
		var places []float32
		for _, stop := range painted(line).Stops {
			places = append(places, stop.X)
		}
		if !slices.Equal(places, want) {
			t.Errorf("%s has stops at %v, want %v", line, places, want)
		}
	}
}
