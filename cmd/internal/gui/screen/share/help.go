package share

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// toldKey marks, among the prompts that have been seen, what help costs in a free game.
const toldKey = "told-help-cost"

// WithHelp calls help, which gives a hint or lets the computer play. If that costs something, it says what and asks first:
// on every level and daily, and once for all free games.
func WithHelp(c *widget.Context, d *screen.Director, setup game.Record, help func(*widget.Context)) {
	if cost := helpCost(d.Store, setup); cost != "" {
		d.Push(&helpPrompt{d: d, beneath: d.Top(), cost: cost, help: help})
	} else {
		help(c)
	}
}

// Review opens the review of a game, which is help on its deal. It asks first if the player has something to lose by that.
func Review(d *screen.Director, g catalog.Game, session *game.Session) {
	setup := session.Setup()
	open := func(*widget.Context) { d.Push(d.Review(g, session)) }
	best, _ := d.Store.OwnStanding(store.DealKey(setup))
	if cost := helpCost(d.Store, setup); cost != "" && (!session.Over() || setup.Challenge != nil && best.Stars < game.MaxStars) {
		d.Push(&helpPrompt{d: d, beneath: d.Top(), cost: cost, help: open})
	} else {
		open(nil)
	}
}

// helpCost says what help on a deal would cost, unless there is nothing left to say.
func helpCost(files *store.Store, setup game.Record) i18n.Phrase {
	switch deal := store.DealOf(setup); {
	case deal == store.Deal{} || files.Helped(deal, time.Now()):
		return ""
	case deal.Level:
		return "Until tomorrow, this level will earn one star at most."
	case deal.Puzzle:
		return "This daily will earn one star at most, and be shared as played with hints, even if you start again."
	case deal.Daily != "":
		return "This daily will be shared as played with hints, even if you start again."
	case setup.UsedHint || files.Seen(toldKey):
		return ""
	default:
		return "Scores on this deal will be marked as played with hints, and not count as your best."
	}
}

type helpPrompt struct {
	d       *screen.Director
	beneath screen.Screen
	cost    i18n.Phrase
	help    func(*widget.Context)
}

func (*helpPrompt) Enter() {}
func (*helpPrompt) Leave() {}

func (p *helpPrompt) Frame(c *widget.Context) {
	c.Inert(func() { p.beneath.Frame(c) })
	content := c.Dialog(c.T("Take the help?"), 480, 200)
	buttons := content.CutBottom(widget.RowHeight)
	c.Paragraph(content, c.T(p.cost), widget.Body, c.Theme.Muted)
	declined := c.Button(buttons.Column(0, 2, widget.Gap), widget.Button{Name: "no help", Label: c.T("Not now"), Key: widget.Escape})
	// H takes it, as it asked for it, but not by being held down.
	taken := c.Button(buttons.Column(1, 2, widget.Gap), widget.Button{Name: "take help", Label: c.T("Show me"), Primary: true}) || !c.Event.Repeat && c.Pressed('H')
	if parts.ClickSound(p.d, declined || taken) {
		p.d.Pop()
	}
	if taken {
		p.d.Store.MarkSeen(toldKey)
		p.help(c)
	}
}
