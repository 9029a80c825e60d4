package text_test

import (
	"cmp"
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/text"
	"tetrad/cmd/internal/platform/desktop/fonts"

	"github.com/go-text/typesetting/font"
)

// settled shapes line once its fonts have been found.
func settled(setter *text.Typesetter, line string) *text.Text {
	setter.Shape(text.Regular, line)
	setter.Wait()
	return setter.Shape(text.Regular, line)
}

// asSeen returns the letters of a text from left to right.
func asSeen(line string) (seen string) {
	stops := settled(text.NewTypesetter(fonts.Find), line).Stops
	var order []int
	for i := 1; i < len(stops); i++ {
		if stops[i].Before > stops[i-1].Before {
			order = append(order, i)
		}
	}
	// A letter's stop is at its right edge, or at its left edge if it runs to the left.
	middle := func(i int) float32 {
		half := (stops[i].Before - stops[i-1].Before) / 2
		if r := []rune(line[stops[i-1].Offset:])[0]; r >= 'א' && r <= 'ת' {
			return stops[i].X + half
		}
		return stops[i].X - half
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(middle(a), middle(b)) })
	for _, i := range order {
		seen += line[stops[i-1].Offset:stops[i].Offset]
	}
	return seen
}

func TestNamesInAnyScriptAreDrawn(t *testing.T) {
	for _, name := range []string{"小明", "繁體", "שרה", "مريم", "Nguyễn", "Nguye\u0302\u0303n", "Jose\u0301"} {
		setter := text.NewTypesetter(fonts.Find)
		line := settled(setter, name)
		if line.Incomplete || len(line.Letters) < len(line.Stops)-1 {
			t.Errorf("%s is incomplete; the tests need DejaVu Sans and a Chinese font", name)
		}
		for _, letter := range line.Letters {
			if letter.ID == 0 || setter.Picture(letter, 15, 0).Rect.Empty() {
				t.Errorf("%s has a box or a gap", name)
			}
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	setter := text.NewTypesetter(fonts.Find)
	forms := map[font.GID]bool{}
	for _, letter := range settled(setter, "ممم").Letters {
		forms[letter.ID] = true
	}
	if len(forms) != 3 {
		t.Errorf("the first, middle and last letter take %d forms", len(forms))
	}
}

func TestHebrewRunsToTheLeft(t *testing.T) {
	for line, want := range map[string]string{
		"אבג":                         "גבא",
		"to אב and גד":                "to בא and דג",
		"\u2068אב\u200f\u2069 12 up":  "בא 12 up",
		"\u2068אב23\u200f\u2069 wins": "23בא wins",
	} {
		if got := asSeen(line); got != want {
			t.Errorf("%+q is seen as %+q, want %+q", line, got, want)
		}
	}
}

func TestEuropeanTextNeverLooksForFonts(t *testing.T) {
	setter := text.NewTypesetter(nil)
	for _, line := range []string{"", "Größe «\u202fété\u00a0» ¿sí? Ærø „so“ ‘it’s’ 3 × 3 → …\n", "Jose\u0301"} {
		if setter.Shape(text.Bold, line); setter.Searching() {
			t.Errorf("%q needs another font", line)
		}
	}
}

func TestASlowSearchLeavesAGapAndHoldsUpNothing(t *testing.T) {
	release := make(chan struct{})
	setter := text.NewTypesetter(func(text.Request) *font.Font { <-release; return nil })
	for range 3 {
		if line := setter.Shape(text.Regular, "a小"); len(line.Letters) != 1 || line.Incomplete || !setter.Searching() {
			t.Fatalf("while searching: %+v", line)
		}
		setter.Poll()
	}
	close(release)
	if line := settled(setter, "a小"); len(line.Letters) != 2 || !line.Incomplete || setter.Searching() {
		t.Errorf("with no font found: %+v", line)
	}
}

func FuzzShape(f *testing.F) {
	for _, line := range []string{"a\xffb", "\u0301", "\u202eab\u202c", "ل\u200dا (a) ١٢\nb", "👩‍👩‍👧🇩🇰", "क्षि"} {
		f.Add(line)
	}
	setter := text.NewTypesetter(fonts.Find)
	f.Fuzz(func(t *testing.T, line string) {
		stops := settled(setter, line).Stops
		if !slices.IsSortedFunc(stops, func(a, b text.Stop) int { return a.Offset - b.Offset }) || stops[len(stops)-1].Offset != len(line) {
			t.Errorf("%+q has the stops %v", line, stops)
		}
	})
}
