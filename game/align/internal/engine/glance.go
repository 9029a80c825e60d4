package engine

import "tetrad/game/internal/chance"

// glance chooses a move without looking ahead.
func (p Player) glance(b *board, source *chance.Source) Choice {
	if count, winning := b.winningSpots(b.turn); count > 0 {
		return Choice{Move: b.move(winning), WinsIn: 1}
	}
	switch p.Style {
	case Aimless:
		return Choice{Move: b.move(b.bestBy(func(spot) int { return source.IntN(1 << 20) }))}
	case Casual:
		return Choice{Move: b.move(b.casualMove(source))}
	}
	return Choice{Move: b.move(b.greedyMove(source))}
}

// casualMove plays as a beginner does, with no eye for double threats.
func (b *board) casualMove(source *chance.Source) spot {
	watchful := source.IntN(2) != 0
	return b.bestBy(func(s spot) int {
		points := b.gain(s, b.turn)
		if watchful {
			points = max(points, b.gain(s, b.turn^1))
		}
		building := min(b.tallies[s].of(b.turn).potential(), int(windowPotential[2]))
		// The blurred potential stays below the worth of a single point.
		return points<<20 + blur(source, building, 200)
	})
}

func (b *board) greedyMove(source *chance.Source) spot {
	if count, block := b.winningSpots(b.turn ^ 1); count > 0 {
		return block
	}
	return b.bestBy(func(s spot) int { return blur(source, b.priority(s), 60) })
}

// blur returns a hundred times a worth, raised at random by up to so many per cent.
func blur(source *chance.Source, worth, percent int) int {
	return (worth + 1) * (100 + source.IntN(percent))
}

// bestBy returns the spot of the highest worth among those in an open window.
func (b *board) bestBy(worth func(spot) int) spot {
	best, most := noSpot, -1
	for i := range b.cells {
		if b.tally(spot(i)) == 0 {
			continue
		}
		if w := worth(spot(i)); w > most {
			best, most = spot(i), w
		}
	}
	return best
}
