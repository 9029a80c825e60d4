package i18n

import (
	"regexp"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/lattice"
)

func TestTheFaultsOfFilesHaveNoEnglishLeft(t *testing.T) {
	var faults []error
	for _, text := range []string{`[1]`, `{"format": 1,}`, `{“format”: 1}`, `{"format": 1, "moves": [{}]}`, `{"format": 1, "mesh": "hx"}`, `{"format": 1, "seed": []}`} {
		_, _, err := game.ReadRecord("f", strings.NewReader(text))
		faults = append(faults, err)
	}
	for _, text := range []string{"mesh = hex", "msh = 1", "mesh = 'hex'\nalign = 'x'", "mesh = 'hex'\nadd = [[1, 2, []]]", "mesh = 'hex'\nadd = [[1, 2, '']]", "mesh = 'hex'\nshape = 'prism'\nsize = 1"} {
		_, err := lattice.Read("f", strings.NewReader(text))
		faults = append(faults, err)
	}
	for _, text := range []string{"stars = 1", "game = “x”", "gme = 1"} {
		_, err := challengefile.Read("f", strings.NewReader(text), nil)
		faults = append(faults, err)
	}
	library, _ := OpenLibrary(nil)
	chinese, _ := library.Load("zh-CN")
	english := regexp.MustCompile(`\b(a|an|the|is|in|of|and|line|column|key|item|list)\b`)
	for _, fault := range faults {
		if text := NewPrinter(chinese).Err(fault); english.MatchString(text) || !english.MatchString(fault.Error()) {
			t.Errorf("%q becomes %q", fault, text)
		}
	}
}
