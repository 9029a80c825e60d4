// Package matchrules holds what Align's set-up and the lattice editor share: the choice
// of a match's target and opening, and the test of how fair a board is under them.
package matchrules

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// Victory is the way in which a match is won.
type Victory int

// The victories, in the order of their names.
const (
	PlayOut Victory = iota
	FirstTo
	FirstLine
)

const (
	leastTarget, mostTarget = 2, 999
	// plainOpening is written out in a remembered set-up, where no opening at all means the window's default.
	plainOpening = "plain"
)

var (
	victoryNames = []i18n.Phrase{PlayOut: "Play out", FirstTo: "First to", FirstLine: "First line"}
	openingNames = []i18n.Phrase{"opening|Swap", "opening|Plain"}
)

// Rules are the options of a match that bear on how fair it is.
type Rules struct {
	Victory Victory
	// Points is the target of FirstTo.
	Points int
	Swap   bool
}

// Remembered returns the rules of the last set-up. Until the player turns it off, the opening is the swap.
func Remembered(files *store.Store) Rules {
	usual := align.Defaults()
	rules := Rules{Victory: FirstTo, Points: usual.Target, Swap: true}
	last, ok := files.Setup(usual.Game)
	switch rules.Swap = last.Opening != plainOpening; {
	case !ok:
	case last.Target == 0:
		rules.Victory = PlayOut
	case last.Target == 1:
		rules.Victory = FirstLine
	case last.Target >= leastTarget:
		rules.Points = last.Target
	}
	return rules
}

// Remember keeps a match's set-up for the next one.
func Remember(files *store.Store, match game.Record) {
	if match.Opening == "" {
		match.Opening = plainOpening
	}
	files.SetSetup(match)
}

// Match returns a match on a board, with no players yet.
func (r Rules) Match(board *lattice.Lattice) game.Record {
	match := game.Record{Game: "align", Lattice: board, Target: [...]int{PlayOut: 0, FirstTo: r.Points, FirstLine: 1}[r.Victory]}
	if r.Swap {
		match.Opening = align.SwapOpening
	}
	return match
}

// Summary names the rules in a few words.
func (r Rules) Summary(c *widget.Context) string {
	opening := i18n.Term("opening", openingNames[int(widget.OneIf(!r.Swap))])
	if r.Victory == FirstTo {
		// Translators: a match's target and its opening, on a narrow button.
		return c.T("To {points} · {opening}", i18n.Int("points", r.Points), opening)
	}
	return c.T("{victory} · {opening}", i18n.Term("victory", victoryNames[r.Victory]), opening)
}

// FrameVictory lays out the choice of victory. The caller follows FirstTo with its target.
func (r *Rules) FrameVictory(c *widget.Context, form parts.Form) {
	c.NameNext(c.T("Victory"))
	switch r.Victory = Victory(form.Choice("Victory", "", victoryNames, int(r.Victory))); r.Victory {
	case PlayOut:
		form.Note(c.T("Play until nobody can score again. The higher score wins."), c.Theme.Muted)
	case FirstLine:
		form.Note(c.T("The first to complete a row wins."), c.Theme.Muted)
	case FirstTo:
	}
}

// FrameTarget lays out the stepper for Points.
func (r *Rules) FrameTarget(c *widget.Context, form parts.Form) {
	c.NameNext(c.T("Points to win"))
	r.Points = Target(form, "Target", c.N("{n} point", "{n} points", r.Points), r.Points)
}

// Target lays out a stepper for a number of points to reach.
func Target(form parts.Form, name, shown string, points int) int {
	return form.Stepper(name, "", shown, points, leastTarget, max(mostTarget, points))
}

// FrameOpening lays out the choice of opening, and explains it.
func (r *Rules) FrameOpening(c *widget.Context, form parts.Form) {
	if r.Swap = form.Choice("Opening", "Opening", openingNames, int(widget.OneIf(!r.Swap))) == 0; r.Swap {
		form.Note(c.T("The second player may take over the first sphere."), c.Theme.Muted)
	} else {
		form.Note(c.T("Whoever starts has the better chances."), c.Theme.Muted)
	}
}
