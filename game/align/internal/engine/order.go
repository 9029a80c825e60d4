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
	// givenPointPriority counts, under the follow rule, against a move that could be answered with points.
	givenPointPriority = 150
)

// candidate is a move and its rank, packed so that the lowest rank sorts first.
type candidate int32

func newCandidate(s spot, rank int) candidate { return candidate(rank<<8 | int(s)) }

func (c candidate) spot() spot { return spot(c) }

// priority estimates how good a move is, without looking ahead.
func (b *board) priority(s spot) int {
	priority := priorityOf(b.tally(s).of(b.turn), b.gain(s, b.turn), b.gain(s, b.turn^1))
	if b.follows() {
		priority -= givenPointPriority * b.gives(s)
	}
	return priority
}

func priorityOf(t tally, scores, blocks int) int {
	return (t.potential()*ownPotentialPriority+t.other().potential()*otherPotentialPriority)>>10 +
		scores*ownPointPriority + blocks*otherPointPriority + t.forks()*ownForkPriority + t.other().forks()*otherForkPriority
}

// shuffleTies puts moves of the same rank in a random order, so that symmetric games vary.
func shuffleTies(list []candidate, source *chance.Source) {
	chance.Shuffle(source, list)
	slices.SortStableFunc(list, func(a, b candidate) int { return int(a>>8 - b>>8) })
}
