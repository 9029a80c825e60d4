package search

import "tetrad/game/drain/internal/engine"

// Gathering one colour on a wide board strands lone bricks all along the floor, and nothing is left to clear them with.
// So there a first pass gathers it above a foundation, some rows that it leaves whole, and a second pass sweeps
// that away from the right. It plays only in the last few columns, so a line that leaves a brick behind dies out.
const (
	// The share of attempts that are made so grows with the columns left, from none to all between these.
	narrowBoard, wideBoard = 16, 48
	// A foundation has from so many rows to so many, less a part of those by which the board is lower than the highest.
	lowestFoundation, highestFoundation = 9, 15
	highestBoard, rowsPerFoundationRow  = 64, 6
	// A sweep plays in from so many columns to so many.
	narrowestWindow, widestWindow = 6, 9
	// leastSweep is the work for each brick below which a sweep seldom clears the board.
	leastSweep = 500
)

// sweeps decides whether an attempt from a position is to end with a sweep.
func (s *solver) sweeps(b *engine.Beam, position engine.Board) bool {
	return s.goal.MustClear && b.Size().D == 1 && narrowBoard+s.random.IntN(wideBoard-narrowBoard) < b.Columns(position)
}

// planSweep makes an attempt end with a sweep, which takes about so many nodes, or is only that if its lead has gathered already.
func (s *solver) planSweep(b *engine.Beam, a *attempt, nodes int64) {
	between := func(least, most int) int { return least + s.random.IntN(most-least+1) }
	rows, bricks := b.Size().H, int(a.position.Tally()[0])
	a.Foundation = max(between(lowestFoundation, highestFoundation)-(highestBoard-rows)/rowsPerFoundationRow, 0)
	if a.from != nil && a.from.saved != 0 && len(a.opening) >= a.from.largest.Moves {
		a.sweepsOnly, a.Saved = true, a.from.saved
	} else {
		bricks = min(bricks, bricks*(a.Foundation+4)/rows)
	}
	sweep := b.PassOf(a.Goal, bricks, max(nodes, int64(bricks)*leastSweep), beamBytes/len(s.beams))
	sweep.Window, sweep.Salt = between(narrowestWindow, widestWindow), a.Salt
	sweep.Weights, sweep.Careful = engine.Sweeping.Varied(s.random), true
	a.sweep = &sweep
}
