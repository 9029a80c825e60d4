package challengefile

import "testing"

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
