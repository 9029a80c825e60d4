package search

import (
	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
	"tetrad/game/match3/internal/cascade"
)

// keeps is what a special cube left on the board is worth, in points.
var keeps = [...]int{game.Line: 80, game.Bomb: 120, game.Rainbow: 250}
var aheadPct = 80

// trial is how a swap turned out with one draw of refills.
type trial struct {
	points int
	// worth is the points plus an estimate of what the board then holds.
	worth int
}

// player is one worker's copy of a position.
type player struct {
	cubes       []game.Piece
	field, next *cascade.Field
	meter       *effort.Meter
}

func newPlayer(rules *cascade.Rules, cubes []game.Piece, meter *effort.Meter) *player {
	return &player{cubes: cubes, field: rules.NewField(cubes, 0), next: rules.NewField(cubes, 0), meter: meter}
}

// try plays a swap with the refills of a numbered sample, and reports whether the budget allows more.
func (p *player) try(swap cascade.Swap, sample int, skill skill) (trial, bool) {
	points, worth := play(p.field, p.cubes, swap, chance.Deal(uint64(sample)), skill)
	if !skill.looksAhead {
		return trial{points, worth}, p.meter.Spend(1)
	}
	best := 0
	for reply := range p.field.Swaps(p.field.Cubes) {
		_, w := play(p.next, p.field.Cubes, reply, p.field.Source, skill)
		best = max(best, w)
		if !p.meter.Spend(1) {
			return trial{points, worth}, false
		}
	}
	return trial{points, points + best*aheadPct/100}, p.meter.Spend(1)
}

func play(field *cascade.Field, cubes []game.Piece, swap cascade.Swap, source chance.Source, skill skill) (points, worth int) {
	copy(field.Cubes, cubes)
	field.Source = source
	points = field.Play(swap)
	worth = points
	if skill.plans {
		for _, cube := range field.Cubes {
			worth += keeps[cube.Power]
		}
	}
	return points, worth
}
