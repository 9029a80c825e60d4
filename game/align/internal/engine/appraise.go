package engine

import (
	"cmp"
	"context"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

const (
	// MinDoubt is how far an estimate stays from 0 and 1, which are kept for what is proved.
	MinDoubt = 0.01
	// estimateShare of an appraisal's budget goes to the tree search, and the rest to the prover.
	estimateShare = 0.6
	// With no more spots than endgameSpots worth playing, the prover tries to settle the match.
	endgameSpots = 14
	// maxEstimatedLine bounds the moves of a line that is not proved.
	maxEstimatedLine = 6
)

// Appraisal is what a position is worth to the seat to move.
type Appraisal struct {
	// Chance is that of winning, a draw counting half. In a challenge it is that of having one's way.
	Chance float64
	Proved bool
	// Moves counts the winner's, in a proved win or loss that is still to be played. In a challenge they are the attacker's.
	Moves int
	// Line is the play that the search expects.
	Line []game.Move
}

// Appraise values any position, with Max's search.
func Appraise(ctx context.Context, state *align.State, budget game.Budget) Appraisal {
	if state.Over() {
		return Appraisal{Chance: finalChance(state), Proved: true}
	}
	if !state.CanSwap() {
		return appraise(ctx, state, budget)
	}
	kept, swapped := appraise(ctx, state, Part(budget, 0.5)), appraise(ctx, after(state, align.Swap), Part(budget, 0.5))
	if swapped.Chance = 1 - swapped.Chance; swapped.Chance <= kept.Chance {
		return kept
	}
	swapped.Line = append([]game.Move{align.Swap}, swapped.Line...)
	return swapped
}

// Escape looks for a way out for a mover whose chosen move is proved to lose.
// It returns the most stubborn move, and false if every move is proved to lose.
func Escape(ctx context.Context, state *align.State, budget game.Budget) (move game.Move, escapes bool) {
	s := Max.newSearcher(ctx, state, budget)
	s.allow(1)
	p, limit := &prover{searcher: s, attacker: s.turn ^ 1, leadWins: true}, len(s.cells)
	goal, _ := state.Goal()
	if goal.Moves > 0 || goal.Kind == align.GoalScore {
		p, limit = s.proverFor(goal), cmp.Or(goal.Moves, limit)
	}
	if p.attacker == s.turn {
		if win := p.quickWin(limit); win.moves > 0 {
			return s.move(win.first), true
		}
		return s.move(s.greedyMove(new(chance.Source))), s.stopped || !s.complete
	}
	best, holds := p.stubbornDefence(limit, noSpot)
	return s.move(best), holds || s.stopped || !s.complete
}

func finalChance(end *align.State) float64 {
	outcome := end.Outcome()
	if goal, ok := end.Goal(); ok {
		return float64(oneIf(outcome.Won == (end.Turn() == goal.Solver)))
	}
	if outcome.Winner == 0 {
		return 0.5
	}
	return float64(oneIf(outcome.Winner == end.Turn()+1))
}

func appraise(ctx context.Context, state *align.State, budget game.Budget) Appraisal {
	s := Max.newSearcher(ctx, state, budget)
	goal, _ := state.Goal()
	share := estimateShare
	switch {
	case goal.Moves > 0:
		share = ordinaryShare
	case !s.nearTarget(0) && !s.nearTarget(1) && s.spotsLeft() > endgameSpots:
		share = 1 // there is nothing to prove yet
	}
	r := s.searchRoot(rootOptions{share: share, source: new(chance.Source), wantValue: true})
	estimate := Appraisal{
		Chance: min(max(Chance(s.weights.Sharpness*LogOdds(r.chance)), MinDoubt), 1-MinDoubt),
		Line:   s.expectedLine(r),
	}
	if entry, booked := bookFor(state).entryOf(state); booked {
		estimate.Chance = min(max(1-entry.Chance, MinDoubt), 1-MinDoubt)
	}
	s.allow(1)
	switch {
	case !s.complete:
		return estimate
	case goal.Moves > 0:
		return s.proverFor(goal).appraiseChallenge(goal.Moves, estimate)
	case goal.Kind == align.GoalScore:
		// The search takes a lead for a win when nobody can score, and the goal does not.
		return s.proverFor(goal).appraiseChallenge(len(s.cells), estimate)
	}
	return s.proveResult(r, estimate)
}

// expectedLine follows the tree for as long as it has looked at the moves more than once.
func (s *searcher) expectedLine(r result) []game.Move {
	line := []game.Move{s.move(r.spot)}
	if r.tree == nil || !s.seesEveryAnswer() {
		return line
	}
	for n := r.tree.bestChild(&r.tree.nodes[0]); len(line) < maxEstimatedLine; {
		if n = r.tree.bestChild(n); n == nil || n.visits < 2 {
			break
		}
		line = append(line, s.move(n.spot))
	}
	return line
}

// proveResult checks a win or a loss that the search saw, finds its length, and settles short endgames.
func (s *searcher) proveResult(r result, estimate Appraisal) Appraisal {
	winner := s.turn ^ oneIf(r.chance < 0.5)
	p := &prover{searcher: s, attacker: winner, leadWins: true}
	moves := max(r.winsIn, r.losesIn)
	switch {
	case moves > 0 && !p.mayEndWithin(1):
		return p.won(p.shortenProof(moves))
	case s.spotsLeft() > endgameSpots && min(r.chance, 1-r.chance) > MinDoubt:
		return estimate
	}
	for _, attacker := range [2]int{winner, winner ^ 1} {
		p := &prover{searcher: s, attacker: attacker, leadWins: true}
		if moves := p.shortest(len(s.cells)); moves > 0 {
			return p.won(moves)
		}
	}
	if !s.stopped {
		estimate.Chance, estimate.Proved = 0.5, true
	}
	return estimate
}

func (p *prover) appraiseChallenge(limit int, estimate Appraisal) Appraisal {
	if moves := p.anyWin(limit); moves > 0 {
		return p.won(moves)
	}
	if p.stopped {
		return estimate
	}
	held := Appraisal{Chance: float64(oneIf(p.turn != p.attacker)), Proved: true}
	// The expected line is for the match: it may run past the limit, or not be the defence.
	if p.turn == p.attacker {
		held.Line = estimate.Line[:1]
	}
	return held
}

// won returns the appraisal of a position in which the attacker is proved to win in so many moves.
func (p *prover) won(moves int) Appraisal {
	return Appraisal{Chance: float64(oneIf(p.turn == p.attacker)), Proved: true, Moves: moves, Line: p.winningLine(moves)}
}
