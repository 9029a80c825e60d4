package engine

import "slices"

const (
	// anyLength is longer than any forced win.
	anyLength = maxSpots
	// forcingKey keeps the table's entries about forced wins apart from the prover's.
	forcingKey = 0x9e3779b97f4a7c15
)

// forcedWin is a way to the target in which every move before the last threatens to win, and leaves at most one answer.
type forcedWin struct {
	first spot
	// moves counts the winner's moves, the last included. It is 0 if there is no such win.
	moves int
}

// findWin looks for a forced win of any length for the player to move, shorter ones first.
func (s *searcher) findWin() forcedWin {
	for _, limit := range [...]int{4, 8, 14, anyLength} {
		if win := s.force(limit); win.moves > 0 {
			return win
		}
	}
	return forcedWin{}
}

// shorten returns the quickest forced win that the budget finds.
func (s *searcher) shorten(win forcedWin) forcedWin {
	for win.moves > 1 {
		shorter := s.force(win.moves - 1)
		if shorter.moves == 0 {
			break
		}
		win = shorter
	}
	return win
}

// force looks for a forced win within a number of the mover's moves.
func (s *searcher) force(limit int) forcedWin {
	if winning, ok := s.winningMove(); ok {
		return forcedWin{winning, 1}
	}
	return s.threaten(limit)
}

// threaten is force for a mover who cannot win at once.
func (s *searcher) threaten(limit int) forcedWin {
	if limit < 2 || !s.spend(1) {
		s.cutoffs++
		return forcedWin{}
	}
	key := s.key() ^ forcingKey
	known := s.table.load(key)
	switch {
	case known.winsIn > 0 && known.winsIn <= limit:
		return forcedWin{known.first, known.winsIn}
	case known.notIn >= limit:
		if known.notIn < anyLength {
			s.cutoffs++
		}
		return forcedWin{}
	}
	cutoffs := s.cutoffs
	var win forcedWin
	for _, c := range s.threatMoves() {
		if moves := s.pursue(c.spot(), limit); moves > 0 {
			win = forcedWin{c.spot(), moves}
			s.winHistory[s.turn][win.first]++
			break
		}
	}
	switch {
	case win.moves > 0:
		known.winsIn, known.first = win.moves, win.first
	case s.cutoffs == cutoffs:
		known.notIn = anyLength
	case !s.stopped:
		known.notIn = limit
	}
	s.table.store(key, known)
	return win
}

// threatMoves lists the moves that may threaten to win without losing at once, the likeliest first.
func (s *searcher) threatMoves() []candidate {
	list := s.moveList()
	switch pressure, block := s.pressure(); pressure {
	case forced:
		return append(list, newCandidate(block, 0))
	case hopeless:
		return nil
	}
	useful, moves, standing := (scoringBits | threatenBits).of(s.turn), s.open, false
	if s.follows() {
		// A threat to win may stand for many moves, and any of them may leave no way round it.
		moves, standing = s.choices(), !s.winners(s.turn).empty()
	}
	for at := range moves.all() {
		if t := s.tally(at); t&useful != 0 || standing {
			list = append(list, newCandidate(at, -t.of(s.turn).potential()-min(s.winHistory[s.turn][at], 16)*64))
		}
	}
	slices.Sort(list)
	return list
}

// pursue plays a move and the answer that it forces, and returns the length of the win, if it leads to one.
func (s *searcher) pursue(move spot, limit int) (moves int) {
	s.play(move)
	switch pressure, block := s.pressure(); pressure {
	case forced:
		s.play(block)
		if rest := s.threaten(limit - 1); rest.moves > 0 {
			moves = rest.moves + 1
		}
		s.undo(block)
	case hopeless:
		moves = 2
	}
	s.undo(move)
	return moves
}

// safeMoves keeps the first few moves after which the other player has no forced win.
// If none is shown to be safe, it keeps those not looked at. If all lose, it keeps
// the one that holds out longest, and returns the length of that loss.
func (s *searcher) safeMoves(moves []candidate, most int) (safe []candidate, losesIn int) {
	stubborn := 0
	for i, move := range moves {
		s.play(move.spot())
		win := s.findWin()
		s.undo(move.spot())
		switch {
		case win.moves > losesIn:
			losesIn, stubborn = win.moves, i
		case win.moves > 0:
		case s.stopped && len(safe) == 0:
			return moves[i:], 0
		case s.stopped || len(safe) == most:
			return safe, 0
		default:
			safe = append(safe, move)
		}
	}
	if len(safe) == 0 {
		return moves[stubborn : stubborn+1], losesIn
	}
	return safe, 0
}
