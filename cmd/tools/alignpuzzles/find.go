package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
)

const (
	// A position is first given glanceNodes, and proofNodes only if it still looks like a puzzle.
	glanceNodes, proofNodes = 600, 150_000
	// threatNodes find a short win by threats alone.
	threatNodes = 100
	// hintNodes, a small part of what a hint has, must be enough for the adviser to find the right move.
	hintNodes = 40_000
	// looseMoves at the start of a game are the easy level's, for variety.
	looseMoves = 3
	minSpheres = 6
	// minChoices is the fewest first moves that do not lose at once, under the follow rule.
	minChoices = 3
	longWin    = 5
	maxGames   = 50_000
)

// puzzle is a challenge with its proof.
type puzzle struct {
	record game.Record
	state  *align.State
	proof  search.Proof
}

// find plays games until one has a puzzle of this kind, and also returns how many that took.
func (k kind) find(ctx context.Context, s setting, seed uint64) (puzzle, int, error) {
	match, err := s.match()
	if err != nil {
		return puzzle{}, 0, err
	}
	for games := range maxGames {
		moves, near, err := playGame(ctx, match, s.spheres, seed+uint64(games))
		if err != nil {
			return puzzle{}, 0, err
		}
		if found, ok := k.findIn(ctx, match, moves, near); ok && found.hinted(ctx) {
			return found, games + 1, nil
		}
	}
	return puzzle{}, 0, fmt.Errorf("no %s in %d on %s in %d games", k.goal, k.within, s.board, maxGames)
}

// playGame returns the first moves of a game that is not yet over. For each, near says
// whether the mover was then within three rows of a target, where forced wins are found.
func playGame(ctx context.Context, match game.Record, most int, seed uint64) (moves []game.Move, near []bool, err error) {
	state, _, err := align.Start(match)
	if err != nil {
		return nil, nil, err
	}
	adviser := search.New(game.Record{Seed: seed})
	for len(moves) <= most && !state.Over() {
		budget := game.Budget{Level: game.Normal}
		if len(moves) < looseMoves {
			budget.Level = game.Easy
		}
		advice, err := adviser.Advise(ctx, state, budget)
		if err != nil {
			return nil, nil, err
		}
		lacks := state.(*align.State).TargetOf(state.Turn()) - state.Scores()[state.Turn()]
		moves, near = append(moves, advice.Move), append(near, lacks < 3*match.Lattice.Align()-2)
		if state, _, err = state.Play(advice.Move); err != nil {
			return nil, nil, err
		}
	}
	return moves, near, nil
}

// findIn looks at each position of a game, the earliest first.
func (k kind) findIn(ctx context.Context, match game.Record, moves []game.Move, near []bool) (puzzle, bool) {
	first := minSpheres
	if k.goal == score {
		first = max(first, len(moves)/2)
	}
	for played := first; played < len(moves); played++ {
		var found puzzle
		var ok bool
		switch start := moves[:played]; {
		case k.goal == score:
			found, ok = k.scorePuzzle(ctx, match, start)
		case k.goal == win && near[played]:
			found, ok = k.sound(ctx, match, game.Challenge{Goal: win, Start: start, Within: k.within})
		case k.goal == defend && near[played-1]:
			found, ok = k.defencePuzzle(ctx, match, start)
		}
		if ok {
			return found, true
		}
	}
	return puzzle{}, false
}

func prove(ctx context.Context, match game.Record, challenge game.Challenge, nodes int64) (puzzle, error) {
	match.Challenge = &challenge
	state, _, err := align.Start(match)
	if err != nil {
		return puzzle{}, err
	}
	proof, err := search.Prove(ctx, state, game.Budget{Nodes: nodes})
	return puzzle{match, state.(*align.State), proof}, err
}

// firstMoves is the most that may be right. In a long win two threats can often be made in either order.
func (k kind) firstMoves() int {
	if k.within >= longWin {
		return 2
	}
	return 1
}

// sound reports whether a challenge is a puzzle: proved in full, with few enough first moves, and needing all its moves.
func (k kind) sound(ctx context.Context, match game.Record, challenge game.Challenge) (puzzle, bool) {
	nodes := int64(glanceNodes)
	if k.quiet || k.goal != win {
		nodes <<= 2 * (k.within - 2) // such a proof is not found by threats alone
	}
	var p puzzle
	for _, nodes := range []int64{nodes, proofNodes} {
		var err error
		p, err = prove(ctx, match, challenge, nodes)
		if err != nil || len(p.proof.FirstMoves) > k.firstMoves() || k.goal != defend && p.proof.Moves < k.within || p.beginsWithForcedBlock() {
			return p, false
		}
		if p.proof.Complete {
			break
		}
	}
	return p, p.proof.Complete && p.proof.Moves == k.within && (!k.quiet || p.proof.QuietMoves > 0)
}

// beginsWithForcedBlock reports whether the first move is hardly a choice.
func (p puzzle) beginsWithForcedBlock() bool {
	s, other := p.state, p.state.Turn()^1
	if s.Follows() {
		return len(slices.DeleteFunc(s.Allowed(), func(cell int) bool { return s.AnswersTo(cell).Wins })) < minChoices
	}
	for cell := range s.Lattice().Len() {
		if s.TargetOf(other) > 0 && s.Score(other)+s.Gain(cell, other+1) >= s.TargetOf(other) {
			return true
		}
	}
	return false
}

// scorePuzzle asks for more and more points until only one first move earns them,
// if it takes more than picking up those on offer.
func (k kind) scorePuzzle(ctx context.Context, match game.Record, start []game.Move) (puzzle, bool) {
	challenge := game.Challenge{Goal: score, Start: start, Within: k.within, Points: 3*k.within - 3}
	for {
		p, err := prove(ctx, match, challenge, glanceNodes<<(k.within-2))
		if err != nil {
			return p, false
		}
		if len(p.proof.FirstMoves) <= 1 && p.proof.Moves == k.within {
			if p.beginsByTakingMost() {
				return p, false
			}
			if p, ok := k.sound(ctx, match, challenge); ok {
				return p, true
			}
		}
		challenge.Points++
	}
}

// beginsByTakingMost reports whether the solution opens with the move that scores the most.
func (p puzzle) beginsByTakingMost() bool {
	_, steps, _ := p.state.Play(p.proof.Solution[0])
	most := 0
	for cell := range p.state.Lattice().Len() {
		most = max(most, p.state.Gain(cell, p.state.Turn()+1))
	}
	return most > 0 && game.Points(steps) == most
}

// defencePuzzle looks for the only defence where the last move threatens a forced win. It must do more than put off the loss.
func (k kind) defencePuzzle(ctx context.Context, match game.Record, start []game.Move) (puzzle, bool) {
	if match.Rule == "" && !k.threatens(ctx, match, start) {
		return puzzle{}, false
	}
	p, ok := k.sound(ctx, match, game.Challenge{Goal: defend, Start: start, Within: k.within})
	if !ok {
		return p, false
	}
	held := slices.Concat(start, p.proof.FirstMoves)
	_, err := prove(ctx, match, game.Challenge{Goal: win, Start: held}, hintNodes)
	return p, errors.Is(err, search.ErrUnproved) || errors.Is(err, search.ErrUnwinnable)
}

// threatens reports whether the last move wins after one that has nothing to do with it, as the last free sphere seldom has.
func (k kind) threatens(ctx context.Context, match game.Record, start []game.Move) bool {
	var idle game.Move
	for cell := match.Lattice.Len() - 1; idle == "" || slices.Contains(start, idle); cell-- {
		idle = game.Move(match.Lattice.Cell(cell).String())
	}
	p, err := prove(ctx, match, game.Challenge{Goal: win, Start: append(slices.Clone(start), idle), Within: k.within}, threatNodes)
	return err == nil && p.proof.Moves >= 2
}

// hinted reports whether the adviser finds the right first move quickly.
func (p puzzle) hinted(ctx context.Context) bool {
	advice, err := search.New(p.record).Advise(ctx, p.state, game.Budget{Level: game.Max, Nodes: hintNodes})
	return err == nil && slices.Contains(p.proof.FirstMoves, advice.Move)
}
