package match_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/game/align"
)

var acts = []match.Act{
	"0,0,0", "0,1,0", "1,0,0", "1,1,0", "2,0,0", "2,1,0", "3,0,0", "3,1,0", "resign", "resign 1", "resign 2", match.UndoOne, match.UndoTwo, match.Rematch,
}

func begin(t *rapid.T, seat int, log []match.Act) *match.Match {
	setup := align.Defaults()
	setup.Target, setup.Players = 1, []game.Player{{}, {}}
	m, err := match.New(match.Seated(setup, seat), log)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func playOn(t *rapid.T, m *match.Match) *match.Match {
	for _, act := range rapid.SliceOfN(rapid.SampledFrom(acts), 0, 6).Draw(t, "acts") {
		if next, err := m.With(act); err == nil {
			m = next
		}
	}
	return m
}

func merge(t *rapid.T, own, other *match.Match) match.Merged {
	merged, err := own.Merge(other.Log())
	if err != nil {
		t.Fatal(err)
	}
	return merged
}

// Three copies go their own ways and meet at random, as through codes, links and backups.
func TestCopiesMergeAlikeWhicheverMeetsWhich(t *testing.T) {
	begins := func(long, short []match.Act) bool {
		return len(long) >= len(short) && slices.Equal(long[:len(short)], short)
	}
	resigned := func(log []match.Act) bool { return strings.HasPrefix(string(log[len(log)-1]), "resign") }
	rapid.Check(t, func(t *rapid.T) {
		copies := []*match.Match{begin(t, 0, nil), begin(t, 1, nil), begin(t, 0, nil)}
		for range 12 {
			i, j := rapid.IntRange(0, 2).Draw(t, "own"), rapid.IntRange(0, 2).Draw(t, "other")
			copies[i] = playOn(t, copies[i])
			a, b := slices.Clone(copies[i].Log()), slices.Clone(copies[j].Log())
			here, there := merge(t, copies[i], copies[j]), merge(t, copies[j], copies[i])
			want := a
			switch {
			case begins(a, b):
			case begins(b, a), resigned(b) && !resigned(a):
				want = b
			case resigned(a) && resigned(b):
				want = there.Match.Log() // either may stand, if both sides choose the same
			}
			split := !begins(a, b) && !begins(b, a) && !resigned(a) && !resigned(b)
			got := here.Match
			switch {
			case !slices.Equal(got.Log(), want) || split != (here.Relation == match.Diverged):
				t.Fatalf("%q and %q merge to %q (%d)", a, b, got.Log(), here.Relation)
			case !split && !slices.Equal(got.Log(), there.Match.Log()):
				t.Fatalf("%q and %q merge to %q on one side and %q on the other", a, b, got.Log(), there.Match.Log())
			case merge(t, got, copies[j]).Match != got:
				t.Fatalf("merging %q into %q twice differs from once", b, a)
			case !slices.Equal(copies[i].Log(), a) || string(got.Record().JSON()) != string(begin(t, i%2, want).Record().JSON()):
				t.Fatalf("merging %q into %q has changed the original, or differs from a replay", b, a)
			}
			if rapid.Bool().Draw(t, "start from the other") {
				got = begin(t, i%2, b)
			}
			copies[i] = got
		}
	})
}

func TestAnIllegalLogIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		own, other := playOn(t, begin(t, 0, nil)), playOn(t, begin(t, 1, nil))
		if _, err := own.Merge(append(other.Log(), "9,9,9")); err == nil {
			t.Fatal("a move off the board was let through")
		}
	})
}
