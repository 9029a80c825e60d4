package table

import (
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

// par is the par of the game's starting board.
type par struct {
	search search.Job
	score  int
	found  bool
	// none says that the search has ended, and this board has no par.
	none bool
}

// HasPar reports whether the game's end is measured against a par.
func (t *Table) HasPar() bool {
	setup := t.session.Setup()
	return setup.Challenge == nil && !t.par.none && (t.kind.PlansAhead || setup.Daily != "" && t.Over())
}

// Par returns the par of the game's board, and the stars that the player's score earns
// beside it. The first call starts the search, and ok is false until that has ended.
func (t *Table) Par() (par, stars int, ok bool) {
	p := &t.par
	if result, done := p.search.Poll(); done && t.succeeded(result) {
		if p.found, p.none = result.Par != nil, result.Par == nil; p.found {
			p.score = *result.Par
		}
	}
	if !p.found && !p.none && !p.search.Running() {
		p.search.Ask(t.options.Search, t.options.Wake, search.Request{Kind: search.Par, Record: search.Record(t.session.Setup())})
	}
	return p.score, starsAgainst(p.score, t.score, t.Outcome().Won), p.found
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
