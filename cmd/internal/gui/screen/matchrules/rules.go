// Package matchrules holds what Align's set-up and the lattice editor share: the choice of a match's
// rule, target and opening, the test of how fair a board is under them, and the search for the fairest.
package matchrules

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
	alignsearch "tetrad/game/align/search"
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
	ruleNames    = []i18n.Phrase{"rule|Free", "rule|Follow"}
	setupNames   = []i18n.Phrase{"set-up|Recommended", "set-up|Custom"}
)

// Rules are the options of a match that bear on how fair it is. The rule, and whether
// to take the recommended set-up, are among the player's settings.
type Rules struct {
	files    *store.Store
	settings *store.Settings
	advice   advice

	// These are the custom set-up. Points is the target of FirstTo.
	Victory Victory
	Points  int
	Swap    bool
}

// Remembered returns the rules of the last set-up. Until the player turns it off, the opening is the swap.
func Remembered(files *store.Store, settings *store.Settings) Rules {
	usual := align.Defaults()
	rules := Rules{files: files, settings: settings, Victory: FirstTo, Points: usual.Target, Swap: true}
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

// Remember keeps a match's board and players for the next one, with the custom set-up.
func (r *Rules) Remember(match game.Record) {
	match = r.custom().On(match)
	match.Opening = cmp.Or(match.Opening, plainOpening)
	r.files.SetSetup(match)
}

// Custom reports whether the player sets the target and the opening.
func (r *Rules) Custom() bool { return r.settings.CustomSetup }

func (r *Rules) custom() alignsearch.Setup {
	setup := alignsearch.Setup{Target: [...]int{PlayOut: 0, FirstTo: r.Points, FirstLine: 1}[r.Victory]}
	if r.Swap {
		setup.Opening = align.SwapOpening
	}
	return setup
}

func (r *Rules) setup(board *lattice.Lattice) alignsearch.Setup {
	if r.Custom() || board == nil {
		return r.custom()
	}
	return r.adviceFor(board).Setup
}

// Match returns a match on a board, which may be nil, with no players yet.
func (r *Rules) Match(board *lattice.Lattice) game.Record {
	return r.setup(board).On(game.Record{Game: "align", Lattice: board, Rule: r.settings.Rule()})
}

// Summary names the rules on a board in a few words.
func (r *Rules) Summary(c *widget.Context, board *lattice.Lattice) string {
	setup := r.setup(board)
	// Where space is short, the follow rule matters more than the opening.
	kind := i18n.Term("opening", openingNames[int(widget.OneIf(setup.Opening == ""))])
	if r.settings.Follow {
		kind = i18n.Term("opening", ruleNames[1])
	}
	switch setup.Target {
	case 0:
		return c.T("{victory} · {opening}", i18n.Term("victory", victoryNames[PlayOut]), kind)
	case 1:
		return c.T("{victory} · {opening}", i18n.Term("victory", victoryNames[FirstLine]), kind)
	}
	// Translators: a match's target and its opening, on a narrow button.
	return c.T("To {points} · {opening}", i18n.Int("points", setup.Target), kind)
}

// FrameRule lays out the choice between the free rule and the follow rule, and explains it.
func FrameRule(c *widget.Context, form parts.Form, settings *store.Settings) {
	if settings.Follow = form.Choice("Rule", "Rule", ruleNames, int(widget.OneIf(settings.Follow))) == 1; settings.Follow {
		form.Note(c.T("Each sphere must be in line with the last one."), c.Theme.Muted)
	} else {
		form.Note(c.T("Take any free sphere."), c.Theme.Muted)
	}
}

// Frame lays out all the rules for a board, which may be nil. It calls targets for those of a custom FirstTo.
func (r *Rules) Frame(c *widget.Context, form parts.Form, board *lattice.Lattice, targets func()) {
	FrameRule(c, form, r.settings)
	form.Space()
	if r.settings.CustomSetup = form.Choice("Set-up", "Set-up", setupNames, int(widget.OneIf(r.Custom()))) == 1; !r.Custom() {
		if board != nil {
			r.adviceFor(board).explain(c, form)
		}
		return
	}
	r.frameOpening(c, form)
	form.Space()
	if r.frameVictory(c, form); r.Victory == FirstTo {
		targets()
	}
}

func (r *Rules) frameVictory(c *widget.Context, form parts.Form) {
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

func (r *Rules) frameOpening(c *widget.Context, form parts.Form) {
	if r.Swap = form.Choice("Opening", "Opening", openingNames, int(widget.OneIf(!r.Swap))) == 0; r.Swap {
		form.Note(c.T("The second player may take over the first sphere."), c.Theme.Muted)
	} else {
		form.Note(c.T("Whoever starts has the better chances."), c.Theme.Muted)
	}
}
