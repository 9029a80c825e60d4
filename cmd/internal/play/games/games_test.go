package games

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/lattice"
)

func find(t *testing.T, name string) Game {
	t.Helper()
	g, err := Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEveryRowPairsTheRightRulesAndAdviser(t *testing.T) {
	for _, g := range All() {
		if slices.Contains(g.Options, "board") != (g.BoardFile != 0) || g.HintTime <= 0 || g.SolveTime <= 0 {
			t.Errorf("%s: the row is not complete", g.Name)
		}
		for _, offer := range g.Offers() {
			session, opened, err := Open(offer.Redealt(7))
			if err != nil || opened.Name != g.Name {
				t.Fatalf("%s %v opens as %q: %v", g.Name, offer.Size, opened.Name, err)
			}
			advice, err := g.NewAdviser(session.Setup()).Advise(t.Context(), session.State(), game.Budget{Level: game.Max, Nodes: 100})
			if err == nil {
				_, err = session.Play(advice.Move)
			}
			if err != nil {
				t.Errorf("%s %v: advice %q: %v", g.Name, offer.Size, advice.Move, err)
			}
		}
	}
}

func TestFind(t *testing.T) {
	for want, typed := range map[string]string{"align": "ALIGN", "match3": "Match-3", "2048": " 2048 "} {
		if got := find(t, typed).Name; got != want {
			t.Errorf("Find(%q) is %s, want %s", typed, got, want)
		}
	}
	if _, err := Find("drian"); err == nil || !strings.Contains(err.Error(), `did you mean "drain"`) {
		t.Errorf("a mistyped name gives %v", err)
	}
}

func TestDailyFollowsTheLocalDate(t *testing.T) {
	g, east := find(t, "drain"), time.FixedZone("east", 13*60*60)
	early := Daily(g, time.Date(2027, 1, 31, 0, 1, 0, 0, east))
	late := Daily(g, time.Date(2027, 1, 31, 23, 59, 0, 0, time.UTC))
	if early.Seed != 20270131 || late.Seed != early.Seed || early.Daily != "2027-01-31" {
		t.Errorf("seeds %d and %d, date %q", early.Seed, late.Seed, early.Daily)
	}
}

func TestDefaultsForTakesTheOfferOfThatKind(t *testing.T) {
	drain, match3, deep := find(t, "drain"), find(t, "match3"), game.Size{W: 3, H: 4, D: 5}
	if got := drain.DefaultsFor(lattice.Cubic, deep); got.Size != deep || got.Colours != drain.Offers()[1].Colours {
		t.Errorf("deep Drain is %v in %d colours", got.Size, got.Colours)
	}
	if got, want := match3.DefaultsFor(lattice.Hex, game.Size{}), match3.Offers()[1]; got.Size != want.Size || got.Colours != want.Colours {
		t.Errorf("hex Match-3 is %v in %d colours", got.Size, got.Colours)
	}
}
