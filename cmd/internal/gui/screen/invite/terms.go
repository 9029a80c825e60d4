package invite

import (
	"time"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

const slowNote i18n.Phrase = "Nobody is notified of a move. Come back to the game to see whose turn it is."

// termsCard shows the board of a match, and its rules in a few lines.
type termsCard struct {
	preview parts.Preview
	game    catalog.Game
	// setup is normalised, and has no lattice until the card has been shown.
	setup game.Record
	board store.Board
}

// frame takes the card from the top of a column. It is told as to the player in a seat.
func (t *termsCard) frame(c *widget.Context, column *scene.Rect, setup game.Record, seat int) {
	if t.setup.Lattice == nil {
		session, g, err := catalog.Open(setup.Restarted())
		if err != nil {
			return
		}
		t.game, t.setup, t.board = g, session.Setup(), store.BoardOf(session.Setup(), g.Rules)
		t.preview.Show(g, t.setup, session.State())
	}
	height := min(c.Bounds.H*0.36, 280)
	if c.Compact {
		height = min(c.Bounds.H*0.24, 200)
	}
	t.preview.Draw(c, widget.Take(column, height))
	parts.CentredLine(c, column, wording.Board(c.Printer, t.board), widget.Strong, c.Theme.Text)
	starts := c.T("Your friend moves first.")
	if seat == 0 {
		starts = c.T("You move first.")
	}
	parts.CentredLine(c, column, starts, widget.Body, c.Theme.Muted)
	column.CutTop(widget.Gap)
}

// frameRules takes all that a newcomer needs to know from the top of a column.
func (t *termsCard) frameRules(c *widget.Context, column *scene.Rect, marks bool) {
	write := func(text string) { c.Write(column, text, widget.Body, c.Theme.Text) }
	write(c.Say(t.game.Rule(t.setup)))
	if t.setup.Opening == align.SwapOpening {
		write(c.T("The second player may take over the first sphere."))
	}
	if write(clockText(c, t.setup.Clock)); marks {
		write(c.T("Threats are marked for both."))
	}
	if t.setup.Clock.Time == 0 {
		parts.Note(c, column, c.T(slowNote), c.Theme.Muted)
	}
}

func clockText(c *widget.Context, clock game.Clock) string {
	switch {
	case clock.Days > 0:
		return c.N("{n} day for each move.", "{n} days for each move.", clock.Days)
	case clock.Time > 0:
		// Translators: {time} is minutes and seconds, such as 3:00.
		return c.T("{time} on each clock, and {seconds} s more for each move.",
			i18n.Text("time", parts.Countdown(c, clock.Time)), i18n.Int("seconds", int(clock.Increment/time.Second)))
	default:
		return c.T("No clock: play at once, or a move now and then.")
	}
}
