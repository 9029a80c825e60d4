package search

import "tetrad/game/drain"

const (
	// riftsMatterBelow is the number of plain bricks from which a split in the saved colour counts.
	riftsMatterBelow = 158
	// riftShare is how much of the points at stake it costs when no plain brick is left.
	riftShare = 0.14
)

// rift says how far the saved colour is from being one group, which the judge,
// looking only at neighbours, cannot see. It is too dear to find after every
// move, so the moves of a position all inherit it.
type rift struct {
	largest int // bricks in the largest saved group
	cost    float32
}

// findRift measures the position last looked at, and leaves its groups still to be listed.
func (b *beam) findRift(position board, left *tally) rift {
	saved := int(left[b.saved])
	plain := int(left[0]) - saved
	if b.saved == 0 || saved <= 2 || plain >= riftsMatterBelow {
		return rift{}
	}
	largest := 2
	for i, w := range position {
		b.joints[i].unlisted &= w.same(b.judge.savedBlock)
		for _, ok := b.next(i); ok; _, ok = b.next(i) {
			largest = max(largest, b.group.size)
		}
	}
	b.look(position)
	atStake := drain.Points(saved) - drain.Points(largest)
	return rift{largest, riftShare * float32((riftsMatterBelow-plain)*atStake) / riftsMatterBelow}
}
