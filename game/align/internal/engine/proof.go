package engine

import (
	"context"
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
	// FirstMoves are those that meet the goal, the likeliest first.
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
	attacks := goal.Solver == goal.Attacker
	var proof Proof
	if attacks {
		proof.Moves = p.anyWin(limit)
		proof.Met = proof.Moves > 0
	} else {
		_, proof.Met = p.stubbornDefence(limit, noSpot)
	}
	if !proof.Met {
		proof.Failed = !s.stopped
		return proof
	}
	if attacks {
		proof.Solution = p.winningLine(proof.Moves)
	}
	if goal.Moves == 0 {
		limit = proof.Moves
	}
	p.findFirstMoves(&proof, limit, enough)
	proof.Complete = !s.stopped && len(proof.FirstMoves) <= enough
	if !attacks && len(proof.FirstMoves) > 0 {
		proof.Solution = playOut(ctx, state, proof.FirstMoves[0], budget)
	}
	return proof
}

func (p *prover) findFirstMoves(proof *Proof, limit, enough int) {
	attacks := p.turn == p.attacker
	moves := make([]spot, len(p.cells))
	for i := range moves {
		moves[i] = spot(i)
	}
	slices.SortStableFunc(moves, func(a, b spot) int { return p.priority(b) - p.priority(a) })
	for rank, move := range moves {
		switch wins := p.winsAfter(move, limit); {
		case p.stopped || len(proof.FirstMoves) > enough:
			return
		case wins == attacks:
			if len(proof.FirstMoves) == 0 {
				proof.Rank = rank
			}
			proof.FirstMoves = append(proof.FirstMoves, p.move(move))
		case !attacks:
			for proof.Moves < limit && (proof.Moves == 0 || !p.winsAfter(move, proof.Moves)) {
				proof.Moves++
			}
		}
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
	s := &searcher{board: p.clone(), table: p.table}
	q := &prover{searcher: s, attacker: p.attacker, leadWins: p.leadWins}
	var line []game.Move
	for moves > 0 && s.lacks(p.attacker) > 0 && !q.wonOnLead() {
		s.phase = phase{meter: effort.Start(p.ctx, budget), share: 1}
		var move spot
		if s.turn == p.attacker {
			move, moves = q.attack(moves), moves-1
		} else {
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
