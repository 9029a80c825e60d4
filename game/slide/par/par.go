// Package par sets the score against which a game of 2048 earns its stars.
//
// It is the mean of a few games by a plain player in integers, bounded by the positions that it looks at, so that a board has
// one par on every machine and in every release. It shares nothing with the adviser, which may improve: this must never be retuned.
package par

import (
	"math/bits"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

const (
	mostGames = 16
	// work is the cells that may be looked at, in all the games.
	work = 16_000_000
	// tries is how many new tiles are tried after each move.
	tries = 2
	// lost is the worth of a position with no move.
	lost = -1 << 24
)

// Of returns the par of a free game's starting board, unless the board is so roomy that no game ends within the budget.
// The new tiles are the player's own, since those of the deal depend on the moves.
func Of(setup game.Record) (score int, ok bool) {
	opening, setup, err := slide.Start(setup)
	if err != nil || setup.Challenge != nil {
		return 0, false
	}
	state := opening.(*slide.State)
	var start layout.Ranks
	for cell := range state.Board().Len() {
		start[cell] = uint8(bits.Len(uint(state.Piece(cell).Value >> 1)))
	}
	p, games := player{Layout: layout.New(state.Board(), setup.Spawn == slide.SpawnEdge), source: 1, work: work}, 0
	for ; games < mostGames; games++ {
		points := p.play(start)
		if p.work <= 0 {
			break
		}
		score += points
	}
	return score / max(games, 1), games > 0
}

type player struct {
	*layout.Layout
	source chance.Source
	work   int
}

// play returns the points of a game, which ends early if the work runs out.
func (p *player) play(ranks layout.Ranks) (score int) {
	var room [layout.MaxCells]int
	for p.work > 0 {
		best, points, most := ranks, 0, tries*lost-1
		for _, way := range p.Ways {
			after, merged := shift(&ranks, way)
			if after == ranks {
				continue
			}
			worth := 0
			for range tries {
				next := after
				p.Spawn(room[:0], &next, &p.source)
				worth += p.bestWorth(&next)
			}
			if worth > most {
				best, points, most = after, merged, worth
			}
		}
		if best == ranks {
			break
		}
		ranks, score = best, score+points
		p.Spawn(room[:0], &ranks, &p.source)
	}
	return score
}

// bestWorth returns the worth of the best position that one move leads to.
func (p *player) bestWorth(ranks *layout.Ranks) int {
	most := lost
	for _, way := range p.Ways {
		p.work -= p.Board.Len()
		if after, _ := shift(ranks, way); after != *ranks {
			most = max(most, p.worth(&after))
		}
	}
	return most
}

// worth likes empty cells, equal neighbours, and rows that only rise or only fall.
func (p *player) worth(ranks *layout.Ranks) int {
	const emptyWorth, pairWorth = 40, 20
	worth := emptyWorth * p.Empty(ranks)
	for axis := 0; axis < len(p.Ways); axis += 2 {
		for _, row := range p.Ways[axis].Rows {
			rises, falls := 0, 0
			for i, cell := range row[1:] {
				a, b := int(ranks[row[i]]), int(ranks[cell])
				if a == b && a != 0 {
					worth += pairWorth
				}
				rises, falls = rises+max(b*b*b-a*a*a, 0), falls+max(a*a*a-b*b*b, 0)
			}
			worth -= min(rises, falls)
		}
	}
	return worth
}

// shift slides the tiles one way, and returns them with the points of their merges.
func shift(ranks *layout.Ranks, way layout.Way) (after layout.Ranks, points int) {
	for _, row := range way.Rows {
		placed, mergeable := 0, uint8(0)
		for _, cell := range row {
			switch rank := ranks[cell]; rank {
			case 0:
			case mergeable:
				after[row[placed-1]]++
				points, mergeable = points+2<<rank, 0
			default:
				after[row[placed]] = rank
				placed, mergeable = placed+1, rank
			}
		}
	}
	return after, points
}
