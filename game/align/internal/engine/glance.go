package engine

import (
	"math"

	"tetrad/game/internal/chance"
)

// glance chooses a move without looking ahead.
func (p Player) glance(b *board, source *chance.Source) Choice {
	if winning, ok := b.winningMove(); ok {
		return Choice{Move: b.move(winning), WinsIn: 1}
	}
	switch p.Style {
	case Casual, Plain:
		return Choice{Move: b.move(b.plainMove(source, p.Style == Plain || source.IntN(2) != 0))}
	default:
		return Choice{Move: b.move(b.greedyMove(source))}
	}
}

// plainMove plays as a beginner does. One who is not watchful ignores the other player.
func (b *board) plainMove(source *chance.Source, watchful bool) spot {
	return bestOf(b.playable(), func(s spot) int {
		points := b.gain(s, b.turn)
		if watchful && b.follows() {
			points -= b.gives(s)
		} else if watchful {
			points = max(points, b.gain(s, b.turn^1))
		}
		building := min(b.tallies[s].of(b.turn).potential(), int(windowPotential[2]))
		// The blurred potential stays below the worth of a single point.
		return points<<20 + blur(source, building, 200)
	})
}

func (b *board) greedyMove(source *chance.Source) spot {
	if pressure, block := b.pressure(); pressure != unforced {
		return block
	}
	return bestOf(b.choices(), func(s spot) int { return blur(source, b.priority(s), 60) })
}

// blur returns a hundred times a worth, raised at random by up to so many per cent.
func blur(source *chance.Source, worth, percent int) int {
	return (worth + 1) * (100 + source.IntN(percent))
}

// bestOf returns the move of the highest worth.
func bestOf(moves spotSet, worth func(spot) int) spot {
	best, most := noSpot, math.MinInt
	for s := range moves.all() {
		if w := worth(s); w > most {
			best, most = s, w
		}
	}
	return best
}
