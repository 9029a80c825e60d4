package match3view

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/match3/search"
)

func (t *tray) Verdict(c *widget.Context, outcome game.Outcome) view.Verdict {
	verdict := view.Verdict{Title: c.T("Out of moves"), Detail: c.T("Score {score}", i18n.Int("score", t.state.Scores()[0])), Colour: c.Theme.Accent}
	switch left, _ := t.state.MovesLeft(); {
	case outcome.Won:
		verdict.Title, verdict.Colour = c.T("Level complete!"), c.Theme.Good
		verdict.Bonus, verdict.BonusName = t.finale, "Spare moves"
	case outcome.Ending == game.TimeUp:
		verdict.Title = c.T("Time is up")
	case left > 0:
		verdict.Title = c.T("No moves left")
	}
	return verdict
}

func (t *tray) Explain(c *widget.Context, reasons []game.Reason) string {
	return cubes.Explain(c, reasons, sentence)
}

var plainReasons = map[game.ReasonKind]i18n.Phrase{
	search.MeetsGoal:    "Meets the goal",
	search.MakesRainbow: "Makes a rainbow",
	search.MakesBomb:    "Makes a bomb",
	search.MakesLine:    "Makes a line cube",
	search.ClearsMoss:   "Cuts back the moss",
	search.ThawsFrost:   "Thaws frost",
	search.LowersKeys:   "Brings a key down",

	search.CascadesToSpecial: "The cascade makes a special cube",
	search.PreparesSpecial:   "Sets up a special cube",
	search.Cascades:          "Starts a cascade",
}

func sentence(c *widget.Context, reason game.Reason) string {
	switch n := reason.Number; reason.Kind {
	case search.Combines:
		return c.N("Two special cubes together clear {n} cube", "Two special cubes together clear {n} cubes", n)
	case search.FiresRainbow:
		return c.N("Sets off a rainbow and clears {n} cube", "Sets off a rainbow and clears {n} cubes", n)
	case search.FiresBomb:
		return c.N("Sets off a bomb and clears {n} cube", "Sets off a bomb and clears {n} cubes", n)
	case search.FiresLine:
		return c.N("Sets off a line cube and clears {n} cube", "Sets off a line cube and clears {n} cubes", n)
	case search.HitsCrates:
		return c.N("Hits {n} crate", "Hits {n} crates", n)
	case search.BreaksChains:
		return c.N("Breaks {n} chain", "Breaks {n} chains", n)
	case search.Collects:
		return c.N("Collects {n} cube", "Collects {n} cubes", n)
	case search.Clears:
		return c.N("Clears {n} cube", "Clears {n} cubes", n)
	default:
		return c.T(plainReasons[reason.Kind])
	}
}

func (t *tray) MoveName(c *widget.Context, _ game.State, move game.Move) string {
	cells, ok := t.named[move]
	if !ok { // reading a move allocates, and a list of moves asks in every frame
		cells = t.cellsOf(move)
		t.named[move] = cells
	}
	if cells == nil {
		return c.Verbatim(string(move))
	}
	// Translators: a swap of two cells, such as "c3–c4".
	return c.T("{cell}–{other}", i18n.Text("cell", t.Name(c, cells[0])), i18n.Text("other", t.Name(c, cells[1])))
}

func (t *tray) Help() *view.Help {
	if t.Hex() {
		return &hexHelp
	}
	return &squareHelp
}

var (
	squareHelp = view.Help{
		Footer:   "Drag a cube onto its neighbour, or click one and then the other",
		ByFinger: "Drag a cube onto its neighbour, or tap both, to make a row of three",
		Prompts: []i18n.Phrase{
			"Swap two neighbours to make a row of three: drag, or click both",
			"Rows that form as cubes fall score double, then triple",
			"Four in a row, five, or an L or T leaves a special cube",
			"Swap two special cubes together to see what happens",
		},
		Keys: []view.KeyHelp{
			{Keys: "Arrows", Places: cubes.SteeringKeys, Does: "Move the cursor"},
			{Keys: "Enter, Space", Does: "Pick a cube up"},
			{Keys: "Then an arrow", Does: "Swap it that way"},
			{Keys: "Right-drag", Does: "Pan, or turn in perspective"},
		},
		Nudges: true,
	}
	hexHelp = squareHelp.With(view.KeyHelp{Places: cubes.SlantKeys, Does: "Go along the slants"})
)
