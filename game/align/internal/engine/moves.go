package engine

import "math/bits"

// This file holds all that the search knows of which moves a rule allows.

// pressure is how far the other player's threats to win bind the mover.
type pressure int

const (
	unforced pressure = iota
	// forced leaves one move that does not lose at once, and hopeless none.
	forced
	hopeless
)

// follows reports whether the match has the follow rule.
func (b *board) follows() bool { return b.inLine != nil }

// seesEveryAnswer reports whether a line of play on this board is sure to be legal, and a forced answer the only one.
func (b *board) seesEveryAnswer() bool { return b.complete || !b.follows() }

// key is the position's in the table. Under the follow rule the last move is part of a position.
func (b *board) key() uint64 {
	if !b.follows() {
		return b.hash
	}
	return b.hash ^ bits.RotateLeft64(spotKeys[0][b.lasts[b.ply]], 17)
}

// allowed returns the spots that the mover may take.
func (b *board) allowed() spotSet { return b.answers(b.lasts[b.ply]) }

// answers returns the spots that may be taken after one.
func (b *board) answers(s spot) spotSet {
	if b.follows() {
		if inLine := b.inLine[s].and(b.open); !inLine.empty() {
			return inLine
		}
	}
	anywhere := b.open
	anywhere.put(s, false)
	return anywhere
}

// playable returns the moves worth a thought, or none if nobody can score. A spot in no
// open window is one of them only under the follow rule, where it still sends the other player somewhere.
func (b *board) playable() spotSet {
	inPlay := b.inPlay()
	if b.follows() && !inPlay.empty() {
		return b.allowed()
	}
	return inPlay
}

// choices is playable without the moves that send the other player to a win, unless all do.
func (b *board) choices() spotSet {
	moves := b.playable()
	if b.follows() {
		if safe := b.avoiding(b.winners(b.turn^1), moves); !safe.empty() {
			return safe
		}
	}
	return moves
}

// inPlay returns the free spots in open windows.
func (b *board) inPlay() (spots spotSet) {
	for i := range b.cells {
		spots.put(spot(i), b.tally(spot(i)) != 0)
	}
	return spots
}

// spotsLeft counts the spots whose order can still change the result.
func (b *board) spotsLeft() int {
	if b.follows() {
		return b.open.len()
	}
	return b.inPlay().len()
}

// winners returns the spots on which a seat would reach its target, be they allowed or not.
func (b *board) winners(seat int) (spots spotSet) {
	for s := range b.scoring.all() {
		spots.put(s, b.gain(s, seat) >= b.lacks(seat))
	}
	return spots
}

// avoiding keeps the moves that none of some spots could answer.
func (b *board) avoiding(spots, moves spotSet) spotSet {
	if spots.empty() {
		return moves
	}
	var kept spotSet
	for s := range moves.all() {
		kept.put(s, b.answers(s).and(spots).empty())
	}
	return kept
}

// winningMove returns a move with which the mover reaches the target, if there is one.
func (b *board) winningMove() (spot, bool) {
	winners := b.winners(b.turn)
	if winners.empty() {
		return noSpot, false
	}
	winners = winners.and(b.allowed())
	return winners.first(), !winners.empty()
}

// pressure says whether a mover who cannot win at once must play one move. If so, or if all lose, it returns one.
func (b *board) pressure() (pressure, spot) {
	winners := b.winners(b.turn ^ 1)
	switch {
	case winners.empty():
		return unforced, noSpot
	case !b.follows():
		return min(pressure(winners.len()), hopeless), winners.first()
	}
	allowed := b.allowed()
	switch safe := b.avoiding(winners, allowed); safe.len() {
	case 0:
		if blocks := winners.and(allowed); !blocks.empty() {
			allowed = blocks
		}
		return hopeless, allowed.first()
	case 1:
		return forced, safe.first()
	}
	return unforced, noSpot
}

// gives returns the most points with which the other player could answer a move.
func (b *board) gives(s spot) (points int) {
	for answer := range b.answers(s).and(b.scoring).all() {
		points = max(points, b.gain(answer, b.turn^1))
	}
	return points
}
