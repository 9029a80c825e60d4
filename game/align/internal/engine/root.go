package engine

import "tetrad/game/internal/chance"

const (
	// The parts of a search's budget by which the searches for each side's forced wins must end.
	attackShare, defenceShare = 0.4, 0.7
	// rootWidth is how many moves are searched at first.
	rootWidth = 28
	// priorNoise is the range of a random factor on the root's priors, which keeps games from repeating at no real cost.
	priorNoise = 1.0
)

// result is what a search of the root found.
type result struct {
	spot spot
	// chance is the mover's, unless the move was the only one and no value was wanted.
	chance float64
	// winsIn and losesIn count the winner's moves in a win forced by threats. They are 0 if none was found.
	winsIn, losesIn int
	// tree is nil if none was grown.
	tree *tree
}

// rootOptions say how to search the root.
type rootOptions struct {
	// share is the part of the budget by which to end.
	share float64
	// source varies the choice among equal moves, and among those within the variety.
	source  *chance.Source
	variety Variety
	// width, if positive, keeps only so many of the likeliest moves, to look further with a small budget.
	width int
	// wantValue has even a forced move searched.
	wantValue bool
}

// searchRoot plays a forced win if there is one, sets aside the moves that allow one, and searches a tree of the rest.
func (s *searcher) searchRoot(o rootOptions) result {
	if count, winning := s.winningSpots(s.turn); count > 0 {
		return result{spot: winning, chance: 1, winsIn: 1}
	}
	if s.nearTarget(s.turn) {
		s.allow(o.share * attackShare)
		if win := s.shorten(s.findWin()); win.moves > 0 {
			return result{spot: win.first, chance: 1, winsIn: win.moves}
		}
	}
	moves := s.rootMoves(o.source)
	all := len(moves)
	if s.nearTarget(s.turn ^ 1) {
		s.allow(o.share * defenceShare)
		var losesIn int
		if moves, losesIn = s.safeMoves(moves); losesIn > 0 {
			return result{spot: moves[0].spot(), losesIn: losesIn}
		}
	}
	if len(moves) == 1 && !o.wantValue {
		return result{spot: moves[0].spot()}
	}
	moves = moves[:min(len(moves), rootWidth)]
	children := s.weighMoves(moves)
	if o.width > 0 {
		children = children[:min(len(children), o.width)]
	}
	for i := range children {
		children[i].prior *= float32(1 - priorNoise/2 + upTo(o.source, priorNoise))
	}
	t := s.growTree(children, len(children) == all, o.share)
	best := t.bestChild(&t.nodes[0])
	r := result{spot: varyChoice(t, best, o).spot, chance: 1 - t.nodes[0].chance(), tree: t}
	// The mean of all playouts includes those that tried poor moves.
	if best.visits > 0 {
		r.chance = best.chance()
	}
	return r
}

// varyChoice returns the best move, or another that was searched well and is within the variety of it.
func varyChoice(t *tree, best *node, o rootOptions) *node {
	if best.verdict != unknown || best.visits == 0 || o.variety.Margin == 0 {
		return best
	}
	chosen, most := best, LogOdds(best.chance())+upTo(o.source, o.variety.Margin)
	children := t.childrenOf(&t.nodes[0])
	for i := range children {
		child := &children[i]
		if child == best || child.verdict != unknown || child.visits < best.visits*o.variety.Visits {
			continue
		}
		// With fewer visits a higher value is more likely luck than merit, so it does not count.
		if value := LogOdds(min(child.chance(), best.chance())) + upTo(o.source, o.variety.Margin); value > most {
			chosen, most = child, value
		}
	}
	return chosen
}

// rootMoves lists the moves, the busiest first, or only the block if the other player is about to win.
func (b *board) rootMoves(source *chance.Source) []candidate {
	if count, block := b.winningSpots(b.turn ^ 1); count > 0 {
		return []candidate{newCandidate(block, 0)}
	}
	moves := b.busiest(make([]candidate, 0, len(b.cells)), maxSpots)
	shuffleTies(moves, source)
	return moves
}

// nearTarget reports whether a seat is within about two lines of the target, where forced wins begin.
func (b *board) nearTarget(seat int) bool { return b.lacks(seat) < 2*b.align }
