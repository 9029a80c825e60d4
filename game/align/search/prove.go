package search

import (
	"context"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice/usererr"
)

// MaxFirstMoves is the most right first moves that Prove looks for. A challenge with more is no puzzle.
const MaxFirstMoves = 3

// The ways in which a proof fails.
var (
	ErrUnwinnable = usererr.New("the goal cannot be met against the best replies")
	ErrUnproved   = usererr.New("the goal was neither proved nor refuted: the time ran out, or over 255 spheres are free")
)

// Proof shows that a challenge's goal can be met against every reply.
type Proof struct {
	// Solution meets the goal against the longest resistance, both sides in turn.
	Solution []game.Move
	// Moves is the fewest in which the goal is met. For align.GoalDefend it is the
	// most that the attacker needs to win after a wrong first move.
	Moves int
	// FirstMoves meet the goal within its limit or, if it has none, within Moves.
	FirstMoves []game.Move
	// Complete says that there is no shorter solution and no other first move.
	// It is false if the budget ended first, or there are more than MaxFirstMoves.
	Complete bool
	// QuietMoves counts the attacker's moves in the Solution that do not threaten to reach the goal next.
	QuietMoves int
	// Difficulty estimates how hard a person finds it, from 1 to 10.
	Difficulty float64
}

// Prove searches every defence to the challenge of a state, whose solver must be
// to move. It tells ErrUnwinnable, which is proved, from ErrUnproved.
func Prove(ctx context.Context, state game.State, budget game.Budget) (Proof, error) {
	match, err := inPlay(ctx, state)
	if err != nil {
		return Proof{}, err
	}
	goal, ok := match.Goal()
	if !ok || goal.Solver != match.Turn() {
		return Proof{}, usererr.New("only a challenge with its solver to move can be proved")
	}
	found := engine.Prove(ctx, match, budget, MaxFirstMoves)
	switch {
	case ctx.Err() != nil:
		return Proof{}, ctx.Err()
	case found.Failed:
		return Proof{}, ErrUnwinnable
	case !found.Met:
		return Proof{}, ErrUnproved
	}
	proof := Proof{Solution: found.Solution, Moves: found.Moves, FirstMoves: found.FirstMoves, Complete: found.Complete}
	if !proof.replay(match, goal) {
		return Proof{}, ErrUnproved
	}
	proof.Difficulty = difficulty(proof, found.Rank)
	return proof, nil
}

// replay counts the quiet moves of the solution, and reports whether the rules agree that it meets the goal.
func (p *Proof) replay(state *align.State, goal align.Goal) bool {
	for _, move := range p.Solution {
		next, err := play(state, move)
		if err != nil {
			return false
		}
		if state.Turn() == goal.Solver && goal.Kind != align.GoalDefend && !next.Over() && !threatensGoal(next, goal) {
			p.QuietMoves++
		}
		state = next
	}
	return state.Outcome().Won
}

func threatensGoal(state *align.State, goal align.Goal) bool {
	target := goal.Score
	if goal.Kind == align.GoalWin {
		target = state.TargetOf(goal.Solver)
	}
	for cell := range state.Lattice().Len() {
		if target > 0 && state.Score(goal.Solver)+state.Gain(cell, goal.Solver+1) >= target {
			return true
		}
	}
	return false
}

// difficulty grows with the length, with the moves that force nothing, and with the number of moves that look better.
func difficulty(p Proof, rank int) float64 {
	d := 0.9*float64(p.Moves) - 0.8 + 0.6*float64(p.QuietMoves) + 0.5*math.Log2(float64(1+rank)) - 0.3*float64(max(len(p.FirstMoves)-1, 0))
	return math.Round(10*min(max(d, 1), 10)) / 10
}

// Puzzle turns the position after a record's moves, in which the seat to move can force
// a win, into a challenge to win in the fewest moves that it can prove. It fails as Prove does.
func Puzzle(ctx context.Context, record game.Record, budget game.Budget) (game.Record, Proof, error) {
	challenge := game.Challenge{Goal: align.GoalWin, Start: slices.Clone(record.Moves)}
	if record.Challenge != nil {
		challenge.Start = slices.Concat(record.Challenge.Start, record.Moves)
	}
	puzzle := game.Record{Game: record.Game, Lattice: record.Lattice, Target: record.Target, Opening: record.Opening, Rule: record.Rule, Challenge: &challenge}
	for _, player := range record.Players {
		puzzle.Players = append(puzzle.Players, game.Player{Target: player.Target, Colour: player.Colour})
	}
	state, puzzle, err := align.Start(puzzle)
	if err != nil {
		return game.Record{}, Proof{}, err
	}
	proof, err := Prove(ctx, state, budget)
	if err != nil {
		return game.Record{}, Proof{}, err
	}
	puzzle.Challenge.Within = proof.Moves
	return puzzle, proof, nil
}
