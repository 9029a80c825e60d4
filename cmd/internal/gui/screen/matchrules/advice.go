package matchrules

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	alignsearch "tetrad/game/align/search"
	"tetrad/lattice"
)

// advice is the recommended set-up of one board under one rule.
type advice struct {
	board *lattice.Lattice
	rule  string
	alignsearch.Setup
	// measured is false while the set-up is only the usual one, for a board that has not been searched.
	measured, fair bool
}

// adviceFor keeps its last answer, since looking a board up is too slow for every frame.
func (r *Rules) adviceFor(board *lattice.Lattice) advice {
	rule := r.settings.Rule()
	if r.advice.board == board && r.advice.rule == rule {
		return r.advice
	}
	r.advice = advice{board: board, rule: rule, Setup: alignsearch.SetupFor(board, rule)}
	if shipped, ok := alignsearch.Recommended(board, rule); ok {
		r.advice.measured, r.advice.fair = true, shipped.Fair()
	} else if kept, ok := r.files.Fairness(store.SetupKey(board, rule)); ok {
		r.advice.Setup, r.advice.measured, r.advice.fair = alignsearch.Setup{Target: kept.Target, Opening: kept.Opening}, true, kept.Fair
	}
	return r.advice
}

// adopt keeps the set-up that a search found for a board, with the result of its games.
func (r *Rules) adopt(board *lattice.Lattice, rule string, found alignsearch.Recommendation) {
	kept := summarise(found.Strongest())
	kept.Target, kept.Opening, kept.Fair = found.Target, found.Opening, found.Fair()
	r.files.KeepFairness(store.SetupKey(board, rule), kept)
	r.advice = advice{}
}

func (a advice) explain(c *widget.Context, form parts.Form) {
	victory := c.N("First to {n} point wins.", "First to {n} points wins.", a.Target)
	if a.Target == 1 {
		victory = c.T("The first to complete a row wins.")
	}
	if a.Opening != "" {
		victory = c.T("{first} {second}", i18n.Text("first", victory), i18n.Text("second", c.T("The second player may take over the first sphere.")))
	}
	switch form.Note(victory, c.Theme.Muted); {
	case !a.measured:
		form.Note(c.T("This is only the usual set-up. Find tries others on this board."), c.Theme.Accent)
	case !a.fair:
		form.Note(c.T("No fair set-up is known for this board under this rule."), c.Theme.Accent)
	}
}
