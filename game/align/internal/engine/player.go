// Package engine is the search behind Align's computer players, on any lattice and to any target.
//
// Each request packs the position into a small board whose window counts follow
// every move. The weakest players choose from those counts alone. The others look
// for a win forced by threats, set aside the moves that allow one, and then grow a
// Monte Carlo tree, in which a small network suggests moves and values positions. A separate,
// exhaustive prover decides challenges. docs/align-computer.md describes the methods.
package engine

import (
	"context"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

const (
	// nodeTime is about the least that a node takes; it serves only to size the table.
	nodeTime       = time.Microsecond
	openingSpheres = 10
)

// Variety says which moves a search may play in place of its best, so that its games differ.
type Variety struct {
	// Margin is the most that it gives up, in log-odds.
	Margin float64
	// Visits is the share of the best move's visits that another needs.
	Visits float32
}

// openingVariety is every player's while fewer than openingSpheres are taken.
// With less, one line that beat the computer would beat it again and again.
var openingVariety = Variety{Margin: 0.25, Visits: 0.15}

// Style is how a Player chooses.
type Style uint8

// The styles, in rising strength.
const (
	// Casual is Plain, but overlooks the other player's points on half its moves.
	Casual Style = iota
	// Plain takes its points, blocks the other player's and adds to its rows, with no eye for double threats.
	Plain
	// Greedy plays the move of the highest priority, blurred by chance. It always blocks a win.
	Greedy
	// Searching looks ahead.
	Searching
)

// Player is a way of playing.
type Player struct {
	Style Style
	// Nodes, if positive, limits a search, whatever its budget.
	Nodes   int64
	Variety Variety
	// Misjudgement is the most, in log-odds, by which chance raises the value of a first sphere or of the swap.
	Misjudgement float64
	// Weights are the shipped ones if nil.
	Weights *Weights
	// Overlooks says which lines it may fail to see.
	Overlooks Oversight

	// unseen is what Overlooks comes to on one move.
	unseen func(line int) bool
}

// The players of the four levels. Those that do not search use their nodes only to judge the swap.
var (
	Easy   = Player{Style: Casual, Nodes: 32, Misjudgement: 2}
	Normal = Player{Style: Greedy, Nodes: 64, Misjudgement: 0.8}
	Hard   = Player{Style: Searching, Nodes: 4000, Variety: Variety{Margin: 0.08, Visits: 0.15}, Misjudgement: 0.3}
	// Max's misjudgement only varies the swap where the two choices look nearly equal.
	Max = Player{Style: Searching, Misjudgement: 0.15}
)

// Choice is the move that a Player chose.
type Choice struct {
	Move game.Move
	// WinsIn counts the mover's moves, this one included, in the forced win that it begins, or is 0.
	WinsIn int
	// Line plays that win out.
	Line []game.Move
	// Holds says that the move is proved to keep a challenge's attacker from its goal.
	Holds bool
}

// Choose returns a move in a match that is not over. The seed varies play from
// match to match. In a challenge with a limit of moves, the solver's opponent
// and every Searching player use the prover, with the whole budget.
func (p Player) Choose(ctx context.Context, state *align.State, budget game.Budget, seed uint64) Choice {
	source := Source(state, seed)
	if goal, _ := state.Goal(); goal.Moves > 0 && (p.Style == Searching || state.Turn() != goal.Solver) {
		return Max.newSearcher(ctx, state, budget).playChallenge(goal, &source)
	}
	if p.Nodes > 0 && (budget.Nodes <= 0 || budget.Nodes > p.Nodes) {
		budget.Nodes = p.Nodes
	}
	if state.Lattice().Len()-state.Free() < openingSpheres {
		p.Variety = openingVariety
	}
	book := bookFor(state)
	entry, booked := book.entryOf(state)
	switch {
	case state.OffersSwap() && book != nil:
		return Choice{Move: book.evenOpening(&source, p.Misjudgement)}
	case state.OffersSwap():
		s := p.newSearcher(ctx, state, budget)
		return Choice{Move: s.move(s.evenOpening(&source, p.Misjudgement))}
	case state.CanSwap() && !booked:
		return p.swapOrReply(ctx, state, budget, &source)
	case state.CanSwap():
		if owners := entry.guess(&source); p.prefersSwap(owners, -owners, &source) {
			return Choice{Move: align.Swap}
		}
	}
	if p.unseen = p.Overlooks.unseenLines(state, seed); p.Style != Searching {
		return p.glance(packSeen(state, p.unseen), &source)
	}
	s := p.newSearcher(ctx, state, budget)
	r := s.searchRoot(rootOptions{share: 1, source: &source, variety: p.Variety, solveEnding: true})
	if r.winsIn > 0 && p.unseen == nil {
		return (&prover{searcher: s, attacker: s.turn}).choose(forcedWin{r.spot, r.winsIn})
	}
	return Choice{Move: s.move(r.spot)}
}

// Source returns the random numbers for one move of a match.
func Source(state *align.State, seed uint64) chance.Source {
	last, _ := state.Last()
	return chance.Play(seed ^ uint64(state.Free())<<40 ^ uint64(last)<<20)
}

// Part returns a share of a budget.
func Part(budget game.Budget, share float64) game.Budget {
	budget.Time = time.Duration(float64(budget.Time) * share)
	if budget.Nodes > 0 {
		budget.Nodes = max(int64(float64(budget.Nodes)*share), 1)
	}
	return budget
}

// after returns the position after a move that is known to be legal.
func after(state *align.State, move game.Move) *align.State {
	next, _, _ := state.Play(move)
	return next.(*align.State)
}
