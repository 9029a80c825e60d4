package engine

// endingSpots is how few spots must be in play for every line to be tried. The tree
// alone can miss a result there, since it never tries a move that the network writes off.
// Under the follow rule a position has fewer moves, so more spots may be left.
const endingSpots, followEndingSpots = 8, 12

// nearEnd reports whether every line can be tried.
func (b *board) nearEnd() bool {
	if b.follows() {
		return b.spotsLeft() <= followEndingSpots
	}
	return b.spotsLeft() <= endingSpots
}

// bestEndings keeps the moves that lead to the best result with perfect play, or all of them if the phase ends first.
func (s *searcher) bestEndings(moves []candidate) []candidate {
	var kept []candidate
	best := lost
	for _, move := range moves {
		s.play(move.spot())
		reached := -s.playEnding(lost, won)
		s.undo(move.spot())
		switch {
		case s.stopped:
			return moves
		case reached > best:
			best, kept = reached, append(kept[:0], move)
		case reached == best:
			kept = append(kept, move)
		}
	}
	return kept
}

// outcome is how a match ends for one player.
type outcome int

const (
	lost outcome = iota - 1
	_            // a draw
	won
)

// playEnding returns the mover's outcome with perfect play, by alpha-beta search.
func (s *searcher) playEnding(alpha, beta outcome) outcome {
	if s.lacks(s.turn^1) <= 0 {
		return lost
	}
	moves := s.playable()
	if moves.empty() {
		return min(max(outcome(s.lead()), lost), won)
	}
	for move := range moves.all() {
		if alpha >= beta || !s.spend(1) {
			break
		}
		s.play(move)
		alpha = max(alpha, -s.playEnding(-beta, -alpha))
		s.undo(move)
	}
	return alpha
}
