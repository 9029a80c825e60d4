package main

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/game/drain"
	drainsearch "tetrad/game/drain/search"
	"tetrad/game/slide"
	slidesearch "tetrad/game/slide/search"
)

func builtin(name string) (levels []challengefile.Challenge) {
	for _, p := range challenge.Builtin().Of(name) {
		levels = append(levels, p.Challenges...)
	}
	return levels
}

func TestEveryLevelHasAThreeStarSolutionAndIsUnlikeTheRest(t *testing.T) {
	for _, g := range []struct {
		name  string
		rules game.Rules
		least int
	}{{"drain", drain.Start, 60}, {"2048", slide.Start, 30}} {
		levels, seen := builtin(g.name), map[string]bool{}
		if len(levels) < g.least {
			t.Errorf("%s has %d levels", g.name, len(levels))
		}
		for _, level := range levels {
			session, err := level.Solved(g.rules)
			if err != nil {
				t.Fatal(err)
			}
			name, board := level.Record.Challenge.Name, strings.Join(session.Setup().Board, "/")
			if progress, _ := session.Progress(); progress.Stars != game.MaxStars || level.Text == "" || seen[name] || seen[board] {
				t.Errorf("%s, %s: %d stars, text %q; or its name or board came before", level.ID(), name, progress.Stars, level.Text)
			}
			seen[name], seen[board] = true, true
		}
	}
}

func TestHintsPassEveryDrainLevel(t *testing.T) {
	for _, level := range builtin("drain") {
		session, _ := level.Open(drain.Start)
		advice, err := drainsearch.New(session.Setup()).Advise(t.Context(), session.State(), game.Budget{Level: game.Max, Nodes: trialNodes})
		if err != nil {
			t.Fatal(err)
		}
		level.Solution = advice.Line
		if _, err := level.Solved(drain.Start); err != nil {
			t.Errorf("%s: %v", level.ID(), err)
		}
	}
}

// The seed is one that the tool never plays.
func TestHintsPassMostLevelsOf2048UnderAFreshSeed(t *testing.T) {
	levels, passed := builtin("2048"), 0
	for _, level := range levels {
		wins, err := playSeeds(level.Record, 1000, 1, func(setup game.Record) player {
			adviser := slidesearch.New(setup)
			return func(state game.State) (game.Move, error) {
				advice, err := adviser.Advise(t.Context(), state, game.Budget{Level: game.Max, Nodes: slideNodes / 4})
				return advice.Move, err
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		passed += len(wins)
	}
	if 10*passed < 8*len(levels) {
		t.Errorf("%d of %d levels were passed", passed, len(levels))
	}
}

func TestADesignThatBeliesItsIdeaIsRefused(t *testing.T) {
	design := drainDesign{Name: "Plain", Board: "111122 334455"}
	if level, _, err := makeDrain(design, nil); err != nil || len(level.Solution) != 5 {
		t.Errorf("got %+v, %v", level, err)
	}
	design.Idea = "trap"
	if _, _, err := makeDrain(design, nil); err == nil {
		t.Error("a board that any order clears passed as a trap")
	}
}
