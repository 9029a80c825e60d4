package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/drain/internal/engine"
)

const (
	// slabsFrom is the fewest columns at which slabs score more than one large group does.
	slabsFrom = 40
	// slabShare is the part of the budget that they take. The rest can mend the end of their line.
	slabShare = 0.75
)

// hasSlabs reports whether the board must be cleared, and is too low and wide to gather a colour all along it as well.
func (s *solver) hasSlabs() bool {
	b := s.beams[0]
	return s.goal == engine.Goal{MustClear: true, Moves: engine.Unlimited} &&
		b.Size().D == 1 && b.Size().H <= engine.SlabSide && b.Columns(s.start) >= slabsFrom
}

// solveSlabs returns a line that takes the board from the right, slab by slab, each with a large group of its own.
func (s *solver) solveSlabs(share float64) engine.Line {
	b, line := s.beams[0], slices.Clone(s.best.Spots[:s.pinned])
	position, _ := b.After(s.start, line)
	for slabs := (b.Columns(position) + engine.SlabSide - 1) / engine.SlabSide; slabs > 0; slabs-- {
		slab := b.Slab(position, min((b.Columns(position)+slabs-1)/slabs, engine.SlabSide))
		part, used := newAdviser(slab.Cells).newSolver(slab.Board, s.goal, s.meter, game.Max), s.meter.Used()
		part.limit = (s.limit - s.spent.Load()) / int64(slabs+1)
		part.improve(used + (share-used)/float64(slabs))
		s.spent.Add(part.spent.Load())
		line = append(line, slab.InPosition(part.best.Spots)...)
		position, _ = b.After(s.start, line)
	}
	return s.playedOut(line)
}
