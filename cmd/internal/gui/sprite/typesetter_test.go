package sprite

import (
	"cmp"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
)

// settled shapes text once its fonts have been found.
func settled(setter *Typesetter, text string) *Text {
	setter.Shape(Regular, text)
	setter.Wait()
	return setter.Shape(Regular, text)
}

// asSeen returns the letters of a text from left to right.
func asSeen(text string) (seen string) {
	stops := settled(NewTypesetter(SystemFont), text).Stops
	var order []int
	for i := 1; i < len(stops); i++ {
		if stops[i].Before > stops[i-1].Before {
			order = append(order, i)
		}
	}
	// A letter's stop is at its right edge, or at its left edge if it runs to the left.
	middle := func(i int) float32 {
		half := (stops[i].Before - stops[i-1].Before) / 2
		if r := []rune(text[stops[i-1].Offset:])[0]; r >= 'א' && r <= 'ת' {
			return stops[i].X + half
		}
		return stops[i].X - half
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(middle(a), middle(b)) })
	for _, i := range order {
		seen += text[stops[i-1].Offset:stops[i].Offset]
	}
	return seen
}

func TestNamesInAnyScriptAreDrawn(t *testing.T) {
	for _, name := range []string{"小明", "繁體", "שרה", "مريم", "Nguyễn", "Nguye\u0302\u0303n", "Jose\u0301"} {
		setter := NewTypesetter(SystemFont)
		text := settled(setter, name)
		if text.Incomplete || len(text.Letters) < len(text.Stops)-1 {
			t.Errorf("%s is incomplete; the tests need DejaVu Sans and a Chinese font", name)
		}
		for _, letter := range text.Letters {
			if letter.id == 0 || NewGlyphs().Letter(setter, letter, 15, 0).Sheet.Empty() {
				t.Errorf("%s has a box or a gap", name)
			}
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	setter := NewTypesetter(SystemFont)
	forms := map[font.GID]bool{}
	for _, letter := range settled(setter, "ممم").Letters {
		forms[letter.id] = true
	}
	if len(forms) != 3 {
		t.Errorf("the first, middle and last letter take %d forms", len(forms))
	}
}

func TestHebrewRunsToTheLeft(t *testing.T) {
	for text, want := range map[string]string{
		"אבג":                         "גבא",
		"to אב and גד":                "to בא and דג",
		"\u2068אב\u200f\u2069 12 up":  "בא 12 up",
		"\u2068אב23\u200f\u2069 wins": "23בא wins",
	} {
		if got := asSeen(text); got != want {
			t.Errorf("%+q is seen as %+q, want %+q", text, got, want)
		}
	}
}

func TestEuropeanTextNeverLooksForFonts(t *testing.T) {
	setter := NewTypesetter(nil)
	for _, text := range []string{"", "Größe «\u202fété\u00a0» ¿sí? Ærø „so“ ‘it’s’ 3 × 3 → …\n", "Jose\u0301"} {
		if setter.Shape(Bold, text); setter.Searching() {
			t.Errorf("%q needs another font", text)
		}
	}
}

func TestASlowSearchLeavesAGapAndHoldsUpNothing(t *testing.T) {
	release := make(chan struct{})
	setter := NewTypesetter(func(Request) *font.Font { <-release; return nil })
	for range 3 {
		if text := setter.Shape(Regular, "a小"); len(text.Letters) != 1 || text.Incomplete || !setter.Searching() {
			t.Fatalf("while searching: %+v", text)
		}
		setter.Poll()
	}
	close(release)
	if text := settled(setter, "a小"); len(text.Letters) != 2 || !text.Incomplete || setter.Searching() {
		t.Errorf("with no font found: %+v", text)
	}
}

func FuzzShape(f *testing.F) {
	for _, text := range []string{"a\xffb", "\u0301", "\u202eab\u202c", "ل\u200dا (a) ١٢\nb", "👩‍👩‍👧🇩🇰", "क्षि"} {
		f.Add(text)
	}
	setter := NewTypesetter(SystemFont)
	f.Fuzz(func(t *testing.T, text string) {
		stops := settled(setter, text).Stops
		if !slices.IsSortedFunc(stops, func(a, b Stop) int { return a.Offset - b.Offset }) || stops[len(stops)-1].Offset != len(text) {
			t.Errorf("%+q has the stops %v", text, stops)
		}
	})
}
