package par_test

import (
	"math"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/par"
)

// Friends with different releases compare stars, so these figures never change.
func TestParsArePinned(t *testing.T) {
	for want, setup := range map[int]game.Record{
		1884:   {Seed: 20270101},
		3718:   {Seed: 20270102},
		3640:   {Seed: 20270101, Size: game.Size{W: 6, H: 6, D: 6}},
		657256: {Seed: 20270101, Size: game.Size{W: 64, H: 64, D: 1}},
	} {
		if got, ok := par.Of(setup); got != want || !ok {
			t.Errorf("%v, seed %d: the par is %d (%t), want %d", setup.Size, setup.Seed, got, ok, want)
		}
	}
}

// best tries every line by the rules.
func best(state game.State) int {
	if state.Over() {
		return state.Scores()[0]
	}
	score := math.MinInt
	for _, move := range state.Moves() {
		if state.Spell(move) == move {
			next, _, _ := state.Play(move)
			score = max(score, best(next))
		}
	}
	return score
}

func TestOnATinyBoardParIsTheBestScore(t *testing.T) {
	for seed := range uint64(60) {
		size := []game.Size{{W: 4, H: 4, D: 1}, {W: 3, H: 2, D: 3}}[seed%2]
		state, setup, err := drain.Start(game.Record{Seed: seed, Size: size, Colours: 3, Deal: "random"})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := par.Of(setup); got != best(state) {
			t.Errorf("%q: the par is %d, want %d", setup.Board, got, best(state))
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		par.Of(game.Record{Seed: 20270101})
	}
}
