package search

import "slices"

// What makes a move appealing: what it does for the mover, and what it takes from the other player.
const (
	ownPotentialAppeal, otherPotentialAppeal = 122, 49 // in 1,024ths
	ownPointAppeal, otherPointAppeal         = 100, 32
	ownForkAppeal, otherForkAppeal           = 34, 15
)

// candidate is a move and its cost, packed so that the cheapest sorts first.
type candidate int32

func newCandidate(s spot, cost int) candidate { return candidate(cost<<8 | int(s)) }

func (c candidate) spot() spot { return spot(c) }

func (c candidate) cost() int { return int(c >> 8) }

// appeal estimates how good a move is, without looking ahead.
func (b *board) appeal(s spot) int {
	return appealOf(b.tally(s).of(b.turn), b.gain(s, b.turn), b.gain(s, b.turn^1))
}

func appealOf(t tally, scores, blocks int) int {
	return (t.potential()*ownPotentialAppeal+t.other().potential()*otherPotentialAppeal)>>10 +
		scores*ownPointAppeal + blocks*otherPointAppeal + t.forks()*ownForkAppeal + t.other().forks()*otherForkAppeal
}

// candidates fills an empty list with the moves that cost no more than reach,
// the cheapest first. A move costs the appeal by which it trails the best.
func (b *board) candidates(list []candidate, reach int) []candidate {
	best, turn := 0, b.turn&1
	for i := range b.cells {
		s := spot(i)
		t := b.tally(s).of(turn)
		if appeal := appealOf(t, b.gain(s, turn), b.gain(s, turn^1)); appeal >= best-reach && t != 0 {
			list, best = append(list, newCandidate(s, -appeal)), max(best, appeal)
		}
	}
	kept := list[:0]
	for _, c := range list {
		if cost := best + c.cost(); cost <= reach {
			kept = append(kept, newCandidate(c.spot(), cost))
		}
	}
	slices.Sort(kept)
	return kept
}
