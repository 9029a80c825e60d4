package engine

import "slices"

// The weights of a move's priority: what it does for the mover, and what it takes from the other player.
const (
	ownPotentialPriority, otherPotentialPriority = 122, 49 // in 1,024ths
	ownPointPriority, otherPointPriority         = 100, 32
	ownForkPriority, otherForkPriority           = 34, 15
)

// candidate is a move and its cost, packed so that the cheapest sorts first.
type candidate int32

func newCandidate(s spot, cost int) candidate { return candidate(cost<<8 | int(s)) }

func (c candidate) spot() spot { return spot(c) }

func (c candidate) cost() int { return int(c >> 8) }

// priority estimates how good a move is, without looking ahead.
func (b *board) priority(s spot) int {
	return priorityOf(b.tally(s).of(b.turn), b.gain(s, b.turn), b.gain(s, b.turn^1))
}

func priorityOf(t tally, scores, blocks int) int {
	return (t.potential()*ownPotentialPriority+t.other().potential()*otherPotentialPriority)>>10 +
		scores*ownPointPriority + blocks*otherPointPriority + t.forks()*ownForkPriority + t.other().forks()*otherForkPriority
}

// candidates fills an empty list with the moves that cost no more than pruneMargin,
// the cheapest first. A move costs the priority by which it trails the best.
func (b *board) candidates(list []candidate, pruneMargin int) []candidate {
	best, turn := 0, b.turn&1
	for i := range b.cells {
		s := spot(i)
		t := b.tally(s).of(turn)
		if priority := priorityOf(t, b.gain(s, turn), b.gain(s, turn^1)); priority >= best-pruneMargin && t != 0 {
			list, best = append(list, newCandidate(s, -priority)), max(best, priority)
		}
	}
	kept := list[:0]
	for _, c := range list {
		if cost := best + c.cost(); cost <= pruneMargin {
			kept = append(kept, newCandidate(c.spot(), cost))
		}
	}
	slices.Sort(kept)
	return kept
}
