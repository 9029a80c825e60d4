package engine

import (
	"slices"

	"tetrad/game/internal/chance"
)

// The weights of a move's priority: what it does for the mover, and what it takes from the other player.
const (
	ownPotentialPriority, otherPotentialPriority = 122, 49 // in 1,024ths
	ownPointPriority, otherPointPriority         = 100, 32
	ownForkPriority, otherForkPriority           = 34, 15
)

// candidate is a move and its rank, packed so that the lowest rank sorts first.
type candidate int32

func newCandidate(s spot, rank int) candidate { return candidate(rank<<8 | int(s)) }

func (c candidate) spot() spot { return spot(c) }

// priority estimates how good a move is, without looking ahead.
func (b *board) priority(s spot) int {
	return priorityOf(b.tally(s).of(b.turn), b.gain(s, b.turn), b.gain(s, b.turn^1))
}

func priorityOf(t tally, scores, blocks int) int {
	return (t.potential()*ownPotentialPriority+t.other().potential()*otherPotentialPriority)>>10 +
		scores*ownPointPriority + blocks*otherPointPriority + t.forks()*ownForkPriority + t.other().forks()*otherForkPriority
}

// busiest fills an empty list with up to so many of the spots in open windows: those
// with the most at stake for either player, the most first. The policy chooses among them.
func (b *board) busiest(list []candidate, most int) []candidate {
	const pointStake = 400 // where a window that lacks two spheres is 512
	for i := range b.cells {
		s := spot(i)
		t := b.tally(s)
		if t == 0 {
			continue
		}
		c := newCandidate(s, -t.potential()-t.other().potential()-pointStake*(b.gain(s, 0)+b.gain(s, 1)))
		if len(list) < most {
			list = append(list, c)
		} else if c > list[most-1] {
			continue
		}
		at := len(list) - 1
		for ; at > 0 && list[at-1] > c; at-- {
			list[at] = list[at-1]
		}
		list[at] = c
	}
	return list
}

// shuffleTies puts moves of the same rank in a random order, so that symmetric games vary.
func shuffleTies(list []candidate, source *chance.Source) {
	chance.Shuffle(source, list)
	slices.SortStableFunc(list, func(a, b candidate) int { return int(a>>8 - b>>8) })
}
