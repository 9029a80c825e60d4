package engine

// endingSpots is how few spots must be in play for every line to be tried. The tree
// alone can miss a result there, since it never tries a move that the network writes off.
const endingSpots = 8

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
	if s.inPlay() == 0 {
		return min(max(outcome(s.lead()), lost), won)
	}
	for i := 0; i < len(s.cells) && alpha < beta; i++ {
		if move := spot(i); s.tally(move) != 0 && s.spend(1) {
			s.play(move)
			alpha = max(alpha, -s.playEnding(-beta, -alpha))
			s.undo(move)
		}
	}
	return alpha
}
