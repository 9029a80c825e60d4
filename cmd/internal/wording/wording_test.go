package wording

import (
	"errors"
	"strings"
	"testing"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
)

func TestEveryNoticeIsOneHarmlessLine(t *testing.T) {
	const nasty = "a\n\x1b[31m%s"
	for kind := range store.DraftRescued + 1 {
		text := Notice(store.Notice{Kind: kind, File: nasty, Other: nasty, Cause: errors.New(nasty)}).String()
		if text == "" || strings.ContainsAny(text, "\n\x1b{") || strings.Contains(text, "%!") {
			t.Errorf("notice %d is %q", kind, text)
		}
	}
}

// The store reads these labels from the oldest files, and `tetrad scores` prints them.
func TestABoardIsWordedAsItsEnglishLabel(t *testing.T) {
	for _, label := range []string{
		"Cube 5 · first to 20", "Hollow cube · played out", "My Ring & Co · size=2 · first line wins", "3d ring · first to 5",
		"16 × 16 · 5 colours", "6 × 6 × 6 · 5 colours · random", "3 × 2 · 3 colours · own", "Endless · 7 × 7 hex · 7 colours",
		"Timed 120 s · 8 × 8 · 6 colours · plain", "3 × 3 × 3", "Hexagon · new tiles on the edge",
	} {
		var board store.Board
		if err := board.UnmarshalText([]byte(label)); err != nil || board.Unknown != "" {
			t.Fatalf("%q is not read: %v", label, err)
		}
		if got := Board(i18n.NewPrinter(i18n.English()), board); got != label {
			t.Errorf("got %q, want %q", got, label)
		}
	}
}
