package home

import (
	"testing"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func welcomes(d *screentest.Driver) bool {
	_, ok := d.Find("first lesson")
	return ok
}

func TestANewcomerIsOfferedTheSchoolUntilTheyDecline(t *testing.T) {
	d := atHome(screentest.New(t))
	if d.Press(widget.Enter); !d.Shows("Four in a row") {
		t.Fatalf("a newcomer is led to %v", d.Texts())
	}
	escape(d)
	escape(d)
	if d.Click("not now"); welcomes(d) {
		t.Error("the offer stays")
	}
	d.Close()
	if welcomes(atHome(screentest.At(t, d.Files))) {
		t.Error("the offer comes back after a restart")
	}
}

func TestAPlayerWithGamesIsNotOfferedTheSchool(t *testing.T) {
	for name, play := range map[string]func(*store.Store){
		"a save": func(s *store.Store) {
			s.Save(game.Record{Game: "2048", Seed: 1, Moves: []game.Move{"left"}}, store.Summary{})
		},
		"a score": func(s *store.Store) { s.AddResult(store.Result{ID: "a", Game: "drain", Scores: []int{9}}) },
	} {
		d := screentest.New(t)
		if play(d.Store); welcomes(atHome(d)) {
			t.Errorf("a player with %s is taken for a newcomer", name)
		}
	}
}

func TestHomeLeadsToTheNextLessonAndThenToTheFirstOpponent(t *testing.T) {
	d, lessons := screentest.New(t), challenge.Lessons().Of("align")[0].Challenges
	d.Store.AddAttempt(store.Attempt{Challenge: lessons[0].ID(), Stars: game.MaxStars})
	if atHome(d).Press(widget.Enter); !d.Shows(lessons[1].Record.Challenge.Name) || d.Depth() != 3 {
		t.Errorf("after one lesson, Enter leads to %v", d.Texts())
	}
	for _, lesson := range lessons {
		d.Store.AddAttempt(store.Attempt{Challenge: lesson.ID(), Stars: game.MaxStars})
	}
	d.Close()
	d = atHome(screentest.At(t, d.Files))
	if d.Press(widget.Enter); playing(t, d).Setup().Players[1].Rung != 1 {
		t.Errorf("after them all, Enter leads to %v", d.Texts())
	}
}
