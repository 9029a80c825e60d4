package share

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// toldKey marks, among the prompts that have been seen, what help costs in a free game.
const toldKey = "told-help-cost"

// WithHelp calls help, which gives a hint or lets the computer play. If that costs something, it says what and asks first:
// on every level and daily, and once for all free games.
func WithHelp(d *screen.Director, setup game.Record, help func()) {
	if cost := helpCost(d.Store, setup); cost != "" {
		askForHelp(d, cost, help)
	} else {
		help()
	}
}

// Review opens the review of a game, which is help on its deal. It asks first if the player has something to lose by that.
func Review(d *screen.Director, g catalog.Game, session *game.Session) {
	setup := session.Setup()
	open := func() { d.Push(d.Review(g, session)) }
	best, _ := d.Store.OwnBest(store.DealKey(setup))
	if cost := helpCost(d.Store, setup); cost != "" && (!session.Over() || setup.Challenge != nil && best.Stars < game.MaxStars) {
		askForHelp(d, cost, open)
	} else {
		open()
	}
}

func askForHelp(d *screen.Director, cost i18n.Phrase, help func()) {
	d.Ask(i18n.Msg("Take the help?"), i18n.Msg(cost),
		screen.Answer{Name: "no help", Label: "Not now"},
		screen.Answer{Name: "take help", Label: command.ShowMe.Label, Key: command.ShowMe.Key, Do: func() {
			d.Store.MarkSeen(toldKey)
			help()
		}})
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
