package par_test

import (
	"testing"

	"tetrad/game"
	"tetrad/game/slide/par"
)

// Friends with different releases compare stars, so these figures never change.
func TestParsArePinned(t *testing.T) {
	for want, setup := range map[int]game.Record{
		18016:  {Seed: 20270101},
		13302:  {Seed: 20270102},
		154466: {Seed: 20270101, Size: game.Size{W: 3, H: 3, D: 3}},
		0:      {Seed: 20270101, Size: game.Size{W: 8, H: 8, D: 1}},
	} {
		if got, ok := par.Of(setup); got != want || ok != (want > 0) {
			t.Errorf("%v, seed %d: the par is %d (%t), want %d", setup.Size, setup.Seed, got, ok, want)
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		par.Of(game.Record{Seed: 20270101})
	}
}
