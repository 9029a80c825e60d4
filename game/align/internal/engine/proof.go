package engine

import (
	"context"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/effort"
)

// minLineNodes is the least that goes to each move of a proved line, after the budget for the proof itself.
const minLineNodes = 1000

// Proof is what the prover established about a challenge. Each fact is claimed only if it was proved.
type Proof struct {
	// Met says that the solver meets the goal against every reply, and Failed that it cannot.
	// If neither holds, the budget ran out or the board is too large.
	Met, Failed bool
	// Complete says that the budget also lasted for Moves and FirstMoves.
	Complete bool
	// Moves is the fewest in which an attacking solver meets the goal. For one who
	// defends, it is the most that the attacker needs against any wrong first move.
	Moves int
	// FirstMoves are those that meet the goal.
	FirstMoves []game.Move
	// Rank counts the moves that look better at a glance than any of the FirstMoves.
	Rank int
	// Solution plays the challenge to its end against the longest resistance.
	Solution []game.Move
}

// Prove searches a challenge that is not over, with its solver to move. It stops
// looking for first moves once it has more than enough of them.
func Prove(ctx context.Context, state *align.State, budget game.Budget, enough int) Proof {
	s := Max.newSearcher(ctx, state, budget)
	if !s.complete {
		return Proof{}
	}
	s.allow(1)
	goal, _ := state.Goal()
	p, limit := s.proverFor(goal), len(s.cells)
	if goal.Moves > 0 {
		limit = min(limit, goal.Moves)
	}
	var proof Proof
	if goal.Solver == goal.Attacker {
		proof = p.proveAttack(limit, goal.Moves == 0, enough)
	} else if proof = p.proveDefence(limit, enough); proof.Met {
		proof.Solution = playOut(ctx, state, proof.Solution[0], budget)
	}
	proof.Failed = !proof.Met && !s.stopped
	proof.Complete = proof.Met && !s.stopped && len(proof.FirstMoves) <= enough
	return proof
}

// proveAttack finds the first moves that win within a limit or, if soonest is set, in the fewest moves.
func (p *prover) proveAttack(limit int, soonest bool, enough int) Proof {
	proof := Proof{Moves: p.quickWin(limit).moves}
	if proof.Moves == 0 {
		return proof
	}
	if soonest {
		proof.Moves = p.shortenProof(proof.Moves)
		limit = proof.Moves
	}
	// The moves that win by threats alone are tried first, as they are the quickest to prove.
	moves := p.byPriority()
	var byThreats [maxSpots + 1]int
	for _, move := range moves {
		byThreats[move] = oneIf(limit > 2 && p.pursue(move, limit) > 0)
	}
	slices.SortStableFunc(moves, func(a, b spot) int { return byThreats[b] - byThreats[a] })
	p.findFirstMoves(&proof, moves, enough, func(move spot) bool { return p.winsAfter(move, limit) })
	proof.Met, proof.Moves = true, p.shortenProof(proof.Moves)
	proof.Solution = p.winningLine(proof.Moves)
	return proof
}

// proveDefence gives only the first move as the solution.
func (p *prover) proveDefence(limit, enough int) Proof {
	first, holds := p.stubbornDefence(limit, noSpot)
	if !holds {
		return Proof{}
	}
	proof := Proof{Met: true, Moves: 1, Solution: []game.Move{p.move(first)}}
	p.findFirstMoves(&proof, p.byPriority(), enough, func(move spot) bool {
		if !p.winsAfter(move, limit) {
			return true
		}
		for proof.Moves < limit && !p.winsAfter(move, proof.Moves) {
			proof.Moves++
		}
		return false
	})
	return proof
}

// byPriority lists the allowed moves, the highest priority first.
func (b *board) byPriority() []spot {
	moves := slices.Collect(b.allowed().all())
	slices.SortStableFunc(moves, func(x, y spot) int { return b.priority(y) - b.priority(x) })
	return moves
}

// findFirstMoves fills in the moves that are right, until it has more than enough, and their Rank.
func (p *prover) findFirstMoves(proof *Proof, moves []spot, enough int, right func(spot) bool) {
	likeliest := math.MinInt
	for i := 0; i < len(moves) && len(proof.FirstMoves) <= enough && !p.stopped; i++ {
		if right(moves[i]) && !p.stopped {
			proof.FirstMoves, likeliest = append(proof.FirstMoves, p.move(moves[i])), max(likeliest, p.priority(moves[i]))
		}
	}
	for _, move := range moves {
		proof.Rank += oneIf(len(proof.FirstMoves) > 0 && p.priority(move) > likeliest)
	}
}

// playOut finishes a challenge from a first move, with the engine on both sides.
func playOut(ctx context.Context, state *align.State, first game.Move, budget game.Budget) []game.Move {
	line := []game.Move{first}
	for state = after(state, first); !state.Over(); state = after(state, line[len(line)-1]) {
		line = append(line, Max.Choose(ctx, state, budget, 0).Move)
	}
	return line
}

// lineFrom is winningLine for an attacker who has chosen the first move.
func (p *prover) lineFrom(win forcedWin) []game.Move {
	p.play(win.first)
	defer p.undo(win.first)
	return append([]game.Move{p.move(win.first)}, p.winningLine(win.moves-1)...)
}

// winningLine plays out a win that is proved in so many moves, against the longest
// resistance. A proof may use up its budget, so the line gets one of its own. It ends early if that runs out.
func (p *prover) winningLine(moves int) []game.Move {
	budget := game.Budget{Nodes: max(minLineNodes, p.nodes)}
	s := p.helper()
	q := &prover{searcher: s, attacker: p.attacker, leadWins: p.leadWins}
	var line []game.Move
	for moves > 0 && s.lacks(p.attacker) > 0 && !q.wonOnLead() {
		s.phase = phase{meter: effort.Start(p.ctx, budget), share: 1}
		pressure, move := s.pressure()
		if s.turn == p.attacker {
			move, moves = q.attack(moves), moves-1
		} else if pressure == unforced {
			move, _ = q.stubbornDefence(moves, noSpot)
		}
		if move == noSpot {
			break
		}
		line = append(line, s.move(move))
		s.play(move)
	}
	return line
}
