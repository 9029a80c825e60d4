package main

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// shipped returns the built-in puzzles that this tool wrote.
func shipped(t *testing.T) []challengefile.Challenge {
	t.Helper()
	var all []challengefile.Challenge
	for _, p := range challenge.Builtin().Of("align") {
		if slices.ContainsFunc(plans, func(planned plan) bool { return planned.file == p.ID }) {
			all = append(all, p.Challenges...)
		}
	}
	if len(all) < 1000 {
		t.Fatalf("only %d puzzles are built in", len(all))
	}
	return all
}

func startOf(t *testing.T, record game.Record) *align.State {
	t.Helper()
	state, _, err := align.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*align.State)
}

func TestEveryPuzzleIsSolvedInAllItsMovesAndIsUnlikeTheRest(t *testing.T) {
	shapes, meshes := map[string]string{}, map[lattice.Mesh]int{}
	for _, c := range shipped(t) {
		if _, err := c.Solved(align.Start); err != nil {
			t.Error(err)
		}
		if goal := c.Record.Challenge; goal.Goal != defend && len(c.Solution) != 2*goal.Within-1 {
			t.Errorf("%s allows %d moves, and its solution has %d in all", c.ID(), goal.Within, len(c.Solution))
		}
		if c.Difficulty == 0 {
			t.Errorf("%s has no difficulty", c.ID())
		}
		shape := shapeOf(startOf(t, c.Record))
		if twin, ok := shapes[shape]; ok {
			t.Errorf("%s may be %s turned or reflected", c.ID(), twin)
		}
		shapes[shape] = c.ID()
		meshes[c.Record.Lattice.Mesh()]++
	}
	if min(meshes[lattice.Cubic], meshes[lattice.Hex], meshes[lattice.Kepler]) < 25 {
		t.Errorf("by mesh there are %v", meshes)
	}
}

func TestAShapeIgnoresTurnsButNotOwners(t *testing.T) {
	shape := func(moves string) string {
		var start []game.Move
		for move := range strings.FieldsSeq(moves) {
			start = append(start, game.Move(move))
		}
		return shapeOf(startOf(t, game.Record{Challenge: &game.Challenge{Start: start}}))
	}
	if first := shape("0,0,0 1,2,0 1,0,0"); first != shape("4,4,4 2,4,3 4,4,3") || first == shape("0,0,0 1,0,0 1,2,0") {
		t.Error("a turned position differs, or one with other owners does not")
	}
}

func TestTheSameSeedMakesTheSamePack(t *testing.T) {
	small := plan{file: "test", kinds: []kind{{count: 2, goal: win, within: 3, settings: hex}}}
	solutions := func(seed uint64) (all [][]game.Move) {
		made, err := small.make(t.Context(), rand.New(rand.NewPCG(seed, 0)), map[string]bool{})
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range made.Challenges {
			all = append(all, slices.Concat(c.Record.Challenge.Start, c.Solution))
		}
		return all
	}
	if first := solutions(1); len(first) != 2 || !reflect.DeepEqual(first, solutions(1)) || reflect.DeepEqual(first, solutions(2)) {
		t.Errorf("seed 1 gave %v, and either not again or also for seed 2", first)
	}
}
