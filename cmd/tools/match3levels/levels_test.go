package main

import (
	"reflect"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game/match3"
)

func designs(t *testing.T) (all []design) {
	t.Helper()
	chapters, err := readChapters()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range chapters {
		if c.Levels[0].Text == "" {
			t.Errorf("%s does not open with a lesson", c.file)
		}
		all = append(all, c.Levels...)
	}
	return all
}

func TestEveryDesignShipsWithAWinningLine(t *testing.T) {
	var levels []challengefile.Challenge
	for _, p := range challenge.Builtin().Of("match3") {
		levels = append(levels, p.Challenges...)
	}
	all := designs(t)
	if len(levels) != len(all) || len(levels) < 200 {
		t.Fatalf("there are %d levels for %d designs", len(levels), len(all))
	}
	for i, level := range levels {
		session, err := level.Solved(match3.Start)
		if err != nil {
			t.Fatal(err)
		}
		if progress, _ := session.Progress(); progress.Stars != 3 {
			t.Errorf("%s: the solution earns %d stars", level.ID(), progress.Stars)
		}
		if level.Hard != isHard(all[i]) {
			t.Errorf("%s: hard is %t", level.ID(), level.Hard)
		}
		drawn, err := all[i].record(level.Record.Challenge.Within)
		if err != nil {
			t.Fatal(err)
		}
		drawn.Seed, drawn.Challenge.Stars = level.Record.Seed, level.Record.Challenge.Stars
		_, want, err := match3.Start(drawn)
		if got := session.Setup(); err != nil || !reflect.DeepEqual(got.Challenge, want.Challenge) || got.Colours != want.Colours || level.Text != all[i].Text {
			t.Errorf(`%s differs from its design (%v): run "make match3-levels"`, level.ID(), err)
		}
	}
}

func TestNoTwoDesignsAreAlike(t *testing.T) {
	const fewestDifferences = 6
	all := designs(t)
	for i, a := range all {
		for _, b := range all[:i] {
			differences := fewestDifferences
			if a.Hex == b.Hex && len(a.Picture) == len(b.Picture) {
				differences = 0
				for j := range len(a.Picture) {
					if a.Picture[j] != b.Picture[j] {
						differences++
					}
				}
			}
			if a.Name == b.Name || differences < fewestDifferences {
				t.Errorf("%d, %s, is too like %d, %s", a.number, a.Name, b.number, b.Name)
			}
		}
	}
}

func TestCalibrationHoldsOnFreshSeeds(t *testing.T) {
	const games = 60
	d := design{Colours: 5, Clear: []string{"frost"}, Picture: strings.Repeat("ooooooo ", 4) + strings.Repeat("******* ", 3)}
	for _, d.number = range []int{2, 198} {
		level, err := calibrate(d, 1)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := level.Solved(match3.Start); err != nil {
			t.Error(err)
		}
		won, err := wins(level.Record, easy, 1000, games)
		if rate := float64(len(won)) / games; err != nil || rate < passRate(d)-0.15 || rate > passRate(d)+0.25 {
			t.Errorf("as level %d, easy passes %.2f in %d moves; want about %.2f (%v)", d.number, rate, level.Record.Challenge.Within, passRate(d), err)
		}
	}
}

func TestAFaultyDesignIsRefused(t *testing.T) {
	for picture, want := range map[string]string{"ooo oQo ooo": `unknown character 'Q'`, "ooo...* ooo.... ooo....": "easy wins 0 of"} {
		if _, err := calibrate(design{Colours: 5, Clear: []string{"frost"}, Picture: picture}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", picture, err, want)
		}
	}
}
