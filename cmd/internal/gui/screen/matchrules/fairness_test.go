package matchrules

import (
	"testing"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
)

func TestVerdicts(t *testing.T) {
	for want, r := range map[i18n.Phrase][3]int{
		"Fair to both players": {55, 5, 40}, "Fair, but often drawn": {40, 30, 30}, "Mostly draws": {40, 50, 10},
		"Favours the first player": {65, 0, 35}, "Favours the second player": {35, 0, 65}, "Too large to judge quickly": {3, 0, 0},
	} {
		result := store.Fairness{Games: r[0] + r[1] + r[2], FirstWins: r[0], Draws: r[1], SecondWins: r[2]}
		if got, _ := verdict(widget.ThemeFor(widget.Dark, false), result); got != want {
			t.Errorf("%v: got %q, want %q", r, got, want)
		}
	}
}

func TestPercentagesSumToAHundred(t *testing.T) {
	if got := percentages(store.Fairness{Games: 200, FirstWins: 101, SecondWins: 99}); got != [3]int{51, 0, 49} {
		t.Errorf("101 wins to 99 are shown as %v", got)
	}
}

func TestTheOpeningIsTheSwapUntilItIsTurnedOff(t *testing.T) {
	dir := t.TempDir()
	files := store.Open(disk.At(dir), nil)
	// A set-up of format 1 has no opening.
	files.SetSetup(game.Record{Game: "align", Target: 7})
	settings := store.DefaultSettings()
	rules := Remembered(files, &settings)
	if rules.Victory != FirstTo || rules.Points != 7 || !rules.Swap {
		t.Errorf("an old set-up gives %+v", rules)
	}
	rules.Victory, rules.Swap = FirstLine, false
	rules.Remember(rules.Match(align.Defaults().Lattice))
	files.Close()

	files = store.Open(disk.At(dir), nil)
	defer files.Close()
	if got := Remembered(files, &settings); got.Swap || got.Victory != FirstLine {
		t.Errorf("a plain first-line match is remembered as %+v", got)
	}
}
