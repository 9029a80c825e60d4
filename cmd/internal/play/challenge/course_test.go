package challenge

import (
	"testing"
	"time"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// packOf returns a pack with a challenge for each letter.
func packOf(ids string, own bool) challengefile.Pack {
	p := challengefile.Pack{Own: own}
	for _, id := range ids {
		p.Challenges = append(p.Challenges, challengefile.Challenge{Record: game.Record{Game: "align", Challenge: &game.Challenge{ID: string(id), Name: string(id)}}})
	}
	return p
}

func TestAJourneyOpensOneLevelAtATime(t *testing.T) {
	progress := map[string]store.Progress{"a": {Stars: 2}, "b": {Skipped: true}, "c": {Failures: 2}}
	c := New(Library{packOf("ab", false), packOf("cde", false), packOf("xy", true)}, progress, true)
	locked := ""
	for _, level := range c.Levels {
		if level.Locked {
			locked += level.ID()
		}
	}
	earned, most := c.Stars()
	if next := c.Next(); locked != "de" || next.ID() != "c" || next.Number != 3 || earned != 2 || most != 21 {
		t.Errorf("%q are locked, the next is %+v, and the stars are %d of %d", locked, next, earned, most)
	}
	if c.After("b").ID() != "c" || c.After("y") != nil || c.After("?") != nil {
		t.Error("After does not follow the playing order")
	}
}

func TestTheNextPuzzleFollowsTheLastOnePlayed(t *testing.T) {
	packs := Library{packOf("abcd", false)}
	progress := map[string]store.Progress{"c": {Stars: 1, When: time.Unix(1, 0)}}
	for _, want := range []string{"d", "a", "b"} {
		next := New(packs, progress, false).Next()
		if next.ID() != want {
			t.Fatalf("the next is %s, want %s", next.ID(), want)
		}
		progress[want] = store.Progress{Stars: 1, When: time.Unix(int64(1+len(progress)), 0)}
	}
	if New(packs, progress, false).Next() != nil || New(nil, nil, false).Next() != nil {
		t.Error("a course with nothing to do has a next level")
	}
}
