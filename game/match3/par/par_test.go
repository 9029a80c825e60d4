package par_test

import (
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/game/match3/par"
)

func deal(seed uint64, side int, mode string) game.Record {
	setup := match3.Defaults()
	setup.Seed, setup.Size, setup.Mode = seed, game.Size{W: side, H: side, D: 1}, mode
	return setup
}

// Friends with different releases compare stars, so these figures never change.
func TestParsArePinned(t *testing.T) {
	for want, setup := range map[int]game.Record{
		6661:  deal(20270101, 8, match3.ModeMoves),
		7460:  deal(20270102, 8, match3.ModeMoves),
		97637: deal(20270101, 20, match3.ModeMoves),
		0:     deal(20270101, 8, match3.ModeEndless),
	} {
		if got, ok := par.Of(setup); got != want || ok != (want > 0) {
			t.Errorf("%v, seed %d: the par is %d (%t), want %d", setup.Size, setup.Seed, got, ok, want)
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		par.Of(deal(20270101, 8, match3.ModeMoves))
	}
}
