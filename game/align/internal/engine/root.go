package engine

import (
	"cmp"

	"tetrad/game/internal/chance"
)

const (
	// The parts of a search's budget by which the searches for each side's forced wins must end.
	attackShare, defenceShare = 0.4, 0.7
	// rootWidth is how many moves are searched at first.
	rootWidth = 20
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
	// noise is the scale of the chance in which moves count as likeliest.
	noise float64
	// wantValue has even a forced move searched.
	wantValue bool
	// solveEnding has every line tried when few spots are in play.
	solveEnding bool
}

// searchRoot plays a forced win if there is one, sets aside the moves that allow one, and searches a tree of the rest.
func (s *searcher) searchRoot(o rootOptions) result {
	if winning, ok := s.winningMove(); ok {
		return result{spot: winning, chance: 1, winsIn: 1}
	}
	if s.nearTarget(s.turn) {
		s.allow(o.share * attackShare)
		if win := s.shorten(s.findWin()); win.moves > 0 {
			return result{spot: win.first, chance: 1, winsIn: win.moves}
		}
	}
	moves := s.rootMoves(o.source, o.noise)
	all := len(moves)
	if s.nearTarget(s.turn ^ 1) {
		s.allow(o.share * defenceShare)
		var losesIn int
		if moves, losesIn = s.safeMoves(moves, cmp.Or(o.width, rootWidth)); losesIn > 0 {
			return result{spot: moves[0].spot(), losesIn: losesIn}
		}
	}
	if o.solveEnding && s.nearEnd() {
		s.allow(o.share * defenceShare)
		moves = s.bestEndings(moves)
	}
	if len(moves) == 1 && !o.wantValue {
		return result{spot: moves[0].spot()}
	}
	children := s.weighMoves(moves[:min(len(moves), cmp.Or(o.width, rootWidth))])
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

// nearTarget reports whether a seat is within about two lines of the target, where forced wins begin.
func (b *board) nearTarget(seat int) bool { return b.lacks(seat) < 2*b.align }
