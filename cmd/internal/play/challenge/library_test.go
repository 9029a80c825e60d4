package challenge

import (
	"testing"

	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
)

func TestLessonsAreReadAndShareNoIDWithAChallenge(t *testing.T) {
	library, err := lessons()
	if err != nil || len(library) == 0 {
		t.Fatalf("%d files of lessons: %v", len(library), err)
	}
	taken := map[string]bool{}
	for _, p := range library {
		for _, lesson := range p.Challenges {
			if _, _, found := Builtin().Find(lesson.ID()); found || taken[lesson.ID()] {
				t.Errorf("%s: the id is taken", lesson.Place)
			}
			taken[lesson.ID()] = true
		}
	}
}

func TestTheBuiltInPacksAreSoundAndTheirIDsDiffer(t *testing.T) {
	library, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]string{}
	for _, p := range library {
		for _, c := range p.Challenges {
			if earlier, twice := seen[c.ID()]; twice {
				t.Errorf("%s has the id of %s", c.Place, earlier)
			}
			if seen[c.ID()] = c.Place; c.Alias != "" || c.Unbuilt() {
				t.Errorf("%s needs an id and a built-in lattice", c.Place)
			}
		}
	}
}

func TestAFaultHidesNoOtherChallenge(t *testing.T) {
	files := store.Open(storage.NewMemory(), nil)
	defer files.Close()
	for name, text := range map[string]string{
		"a.toml": "not TOML",
		"b.TOML": "game = 'drain'\n[[challenge]]\n[[challenge]]\ngoal = 'fly'\n[[challenge]]\ngoal = 'clear'\nid = 'b-3'",
		"c.toml": "game = 'drain'\nid = 'B-3'\ngoal = 'clear'",
		"d.txt":  "notes",
	} {
		if err := files.SaveChallenges(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	library, faults := Load(files)
	if p, _, ok := library.Find("b-3"); !ok || len(library) != len(Builtin())+1 || len(p.Challenges) != 1 || len(faults) != 4 {
		t.Errorf("got %+v with faults %v", p, faults)
	}
}
