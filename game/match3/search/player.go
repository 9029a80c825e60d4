package search

import (
	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
	"tetrad/game/match3/internal/cascade"
)

// saved is what a special cube left on the board is worth, in points, as found by self-play.
var saved = [...]int{game.Line: 80, game.Bomb: 120, game.Rainbow: 250}

// player is one worker's copy of a position.
type player struct {
	cubes         []game.Piece
	first, second *cascade.Field
	meter         *effort.Meter
}

func newPlayer(rules *cascade.Rules, cubes []game.Piece, meter *effort.Meter) *player {
	return &player{cubes: cubes, first: rules.NewField(cubes, 0), second: rules.NewField(cubes, 0), meter: meter}
}

// try returns the worth of a swap, and whether the budget allows more. Its
// refills depend on the sample's number alone, so every swap meets the same luck.
func (p *player) try(swap cascade.Swap, sample int, h heat) (int, bool) {
	points := play(p.first, p.cubes, swap, chance.Deal(uint64(sample)))
	if !h.looksAhead {
		return points + h.leftOver(p.first), p.meter.Spend(1)
	}
	best := 0
	for next := range p.first.Swaps(p.first.Cubes) {
		worth := play(p.second, p.first.Cubes, next, p.first.Source)
		best = max(best, worth+h.leftOver(p.second))
		if !p.meter.Spend(1) {
			return 0, false
		}
	}
	// The best of many single samples is mostly the luckiest, so it counts for half.
	return points + best/2, p.meter.Spend(1)
}

func play(field *cascade.Field, cubes []game.Piece, swap cascade.Swap, source chance.Source) int {
	copy(field.Cubes, cubes)
	field.Source = source
	return field.Play(swap)
}

func (h heat) leftOver(field *cascade.Field) (worth int) {
	if h.saves {
		for _, cube := range field.Cubes {
			worth += saved[cube.Power]
		}
	}
	return worth
}
