package games

import (
	"context"
	"math"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

const (
	// Attempts is how often each level of the computer tries a challenge to rate it.
	Attempts = 10
	// HardestGrade is the difficulty of a challenge that neither of the rating levels ever passes.
	HardestGrade = 10

	// solvingAttempts bounds the search for a solution where none is stored.
	solvingAttempts = 20
	// mostMoves ends an attempt at a challenge that has no limit of its own.
	mostMoves = 5000
)

// Difficulty says how hard a challenge is, from 1 to HardestGrade, by how often the computer passes it.
type Difficulty struct {
	Grade  int
	Passes []Passes
}

// Passes counts the attempts that a level of the computer has passed.
type Passes struct {
	Level game.Strength
	Count int
}

// Attempt returns a challenge's normalised record with other refills, where it has any. Its starting position stays.
func (g Game) Attempt(record game.Record, seed uint64) (game.Record, error) {
	_, normalised, err := g.Rules(record)
	normalised.Seed = seed
	return normalised, err
}

// Solve returns a game that meets a challenge's goal: its stored solution, or else one that the computer finds.
func (g Game) Solve(ctx context.Context, c challengefile.Challenge) (*game.Session, error) {
	if len(c.Solution) > 0 {
		return c.Solved(g.Rules)
	}
	c, err := c.Built()
	if err != nil {
		return nil, err
	}
	for attempt := range uint64(solvingAttempts) {
		budget := game.Budget{Level: game.Max, Time: g.HintTime / 4}
		if session, met, err := g.playOut(ctx, c.Record, c.Record.Seed+attempt, budget, budget); met || err != nil {
			return session, err
		}
		if g.Seats > 1 || g.PlansAhead && attempt > 1 {
			break // Without chance, further attempts would go alike.
		}
	}
	return nil, usererr.New("%s: the computer found no way to meet the goal; if you know one, give it as the solution", c.Place)
}

// Prove fails unless a challenge can be won: by one line in a game for one, and against every defence in a game for two.
// There the proof also grades it; elsewhere the grade is 0, and Rate gives one.
func (g Game) Prove(ctx context.Context, c challengefile.Challenge) (grade int, err error) {
	if g.ProveWin != nil {
		session, err := c.Open(g.Rules)
		if err != nil {
			return 0, err
		}
		if grade, err = g.ProveWin(ctx, session.State()); err != nil {
			return 0, usererr.New("%s: %w", c.Place, err)
		}
	}
	_, err = g.Solve(ctx, c)
	return grade, err
}

// Rate lets the easy and the normal computer try a challenge.
func (g Game) Rate(ctx context.Context, c challengefile.Challenge) (Difficulty, error) {
	const nodes = 2000
	var d Difficulty
	c, err := c.Built()
	if err != nil {
		return d, err
	}
	passed := 0
	for _, level := range []game.Strength{game.Easy, game.Normal} {
		p := Passes{Level: level}
		for seed := range uint64(Attempts) {
			_, met, err := g.playOut(ctx, c.Record, seed+1, game.Budget{Level: level, Nodes: nodes}, game.Budget{Level: game.Max, Nodes: nodes})
			if err != nil {
				return d, err
			}
			if met {
				p.Count++
			}
		}
		d.Passes, passed = append(d.Passes, p), passed+p.Count
	}
	d.Grade = HardestGrade - int(math.Round(float64((HardestGrade-1)*passed)/float64(len(d.Passes)*Attempts)))
	return d, nil
}

// playOut lets the computer make one attempt, with one budget for the solver and one for any opponent.
func (g Game) playOut(ctx context.Context, record game.Record, seed uint64, solver, opponent game.Budget) (session *game.Session, met bool, err error) {
	if record, err = g.Attempt(record, seed); err != nil {
		return nil, false, err
	}
	if session, err = game.Open(g.Rules, record); err != nil {
		return nil, false, err
	}
	adviser, seat := g.NewAdviser(session.Record()), session.State().Turn()
	for !session.Over() && session.Played() < mostMoves {
		budget := solver
		if session.State().Turn() != seat {
			budget = opponent
		}
		advice, err := adviser.Advise(ctx, session.State(), budget)
		if err != nil {
			return nil, false, err
		}
		if _, err := session.Play(advice.Move); err != nil {
			return nil, false, err
		}
	}
	progress, _ := session.Progress()
	return session, progress.Status == game.Met, nil
}
