package text

import "testing"

func TestTheFontsHaveEveryLetterThatNamesAndLabelsNeed(t *testing.T) {
	for weight := range Bold + 1 {
		for _, letter := range "éØßŁΩλЖя×·–−…←→↑↓" {
			if _, has := builtIn()[weight].NominalGlyph(letter); !has {
				t.Errorf("weight %d lacks %q", weight, letter)
			}
		}
	}
}
