// Package engine is the search behind Align's computer players, on any lattice and to any target.
//
// Each request packs the position into a small board whose window counts follow
// every move. The weakest players choose from those counts alone. The others look
// for a win forced by threats, set aside the moves that allow one, and then run an
// alpha-beta search whose leaves a small network evaluates. A separate, exhaustive
// prover decides challenges. docs/align-computer.md describes the methods.
package engine

import (
	"context"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
)

// nodeTime is roughly what a node takes; it serves only to size the table.
const nodeTime = 2 * time.Microsecond

// Style is how a Player chooses.
type Style uint8

// The styles, in rising strength.
const (
	// Careless takes its points and adds to its rows, and never looks at the other player's.
	Careless Style = iota
	// Casual is Careless on half its moves, and on the rest blocks points too.
	Casual
	// Greedy plays the move of the highest priority, blurred by chance. It always blocks a win.
	Greedy
	// Searching looks ahead.
	Searching
)

// Player is a way of playing.
type Player struct {
	Style Style
	// Nodes, if positive, limits a search, whatever its budget.
	Nodes int64
	// Variety is the most that the player gives up to vary its games, in thousandths of log-odds.
	Variety int
	// Network evaluates positions. If nil, it is the shipped one.
	Network *Network
}

// The players of the four levels.
var (
	Easy   = Player{Style: Casual, Nodes: 32, Variety: 1500}
	Normal = Player{Style: Greedy, Nodes: 64, Variety: 600}
	Hard   = Player{Style: Searching, Nodes: 256, Variety: 100}
	Max    = Player{Style: Searching, Variety: 1}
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
	// LogOdds is the mover's prospect of winning, if Valued.
	LogOdds float64
	Valued  bool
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
	switch {
	case state.OffersSwap():
		s := p.newSearcher(ctx, state, budget)
		return Choice{Move: s.move(s.evenOpening(&source, p.Variety))}
	case state.CanSwap():
		return p.swapOrReply(ctx, state, budget, &source)
	case p.Style != Searching:
		return p.glance(pack(state), &source)
	}
	s := p.newSearcher(ctx, state, budget)
	r := s.searchRoot(s.rootMoves(&source, p.Variety), 1, false)
	choice := Choice{Move: s.move(r.spot), LogOdds: float64(r.value) / valueScale, Valued: r.value != 0}
	if r.winsIn > 0 {
		choice.WinsIn, choice.Line = r.winsIn, (&prover{searcher: s, attacker: s.turn}).lineFrom(forcedWin{r.spot, r.winsIn})
	}
	return choice
}

// Source returns the random numbers for one move of a match.
func Source(state *align.State, seed uint64) chance.Source {
	last, _ := state.Last()
	return chance.Play(seed ^ uint64(state.Free())<<40 ^ uint64(last)<<20)
}

func (p Player) newSearcher(ctx context.Context, state *align.State, budget game.Budget) *searcher {
	meter := effort.Start(ctx, budget)
	nodes := budget.Nodes
	if nodes <= 0 {
		nodes = max(int64(budget.Time/nodeTime), 0)
	}
	if p.Network == nil {
		p.Network = Shipped()
	}
	return &searcher{ctx: ctx, board: pack(state), phase: phase{meter: meter}, table: newTable(nodes), network: p.Network}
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
