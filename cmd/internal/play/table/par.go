package table

import (
	"context"
	"time"

	"tetrad/cmd/internal/task"
	"tetrad/game"
)

// parTime is how long the solver looks for a par.
const parTime = 2 * time.Second

// par is the solver's score on the starting board of a puzzle without chance.
type par struct {
	search task.Task[int]
	score  int
	found  bool
}

// HasPar reports whether the game's end is measured against the solver's score.
func (t *Table) HasPar() bool { return t.kind.PlansAhead && t.session.Setup().Challenge == nil }

// Par returns the best score known on a finished game's board, and the stars that the player's
// earns beside it. The first call starts the search, and ok is false until that has ended.
func (t *Table) Par() (best, stars int, ok bool) {
	p := &t.par
	if score, done := p.search.Poll(); done {
		p.score, p.found = score, true
	}
	if !p.found && !p.search.Running() {
		kind, setup := t.kind, t.session.Setup()
		p.search.Start(t.options.Wake, func(ctx context.Context) int { return solve(ctx, kind, setup) })
	}
	best = max(p.score, t.score)
	return best, starsAgainst(best, t.score, t.Outcome().Won), p.found
}

// solve returns the score at the end of the solver's line, as far as that goes.
func solve(ctx context.Context, kind Kind, setup game.Record) int {
	session, err := game.Open(kind.Rules, setup)
	if err != nil {
		return 0
	}
	advice, _ := kind.NewAdviser(setup).Advise(ctx, session.State(), game.Budget{Level: game.Max, Time: parTime}) // a board with no move has no line
	for _, move := range advice.Line {
		if _, err := session.Play(move); err != nil {
			break
		}
	}
	return session.State().Scores()[0]
}

// starsAgainst gives three stars for 80% of par, two for half, and one for a quarter or a cleared board.
func starsAgainst(par, score int, cleared bool) int {
	switch {
	case score >= par || 5*score >= 4*par && par > 0:
		return game.MaxStars
	case 2*score >= par && par > 0:
		return 2
	case 4*score >= par && par > 0 || cleared:
		return 1
	default:
		return 0
	}
}
