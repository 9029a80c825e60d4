package play

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// freePlay is the mode of a deal or a match that has no goal but its own, played at this screen.
type freePlay struct{ *Screen }

func (freePlay) enter()                      {}
func (freePlay) moved()                      {}
func (freePlay) ended()                      {}
func (freePlay) shared()                     {}
func (freePlay) news(*widget.Context) string { return "" }
func (freePlay) guiding() bool               { return false }
func (freePlay) clue() view.Clue             { return view.WholeMove }

func (f freePlay) Play(_ *widget.Context, move game.Move) error { return f.table.Play(move) }

func (f freePlay) heading(c *widget.Context) (title, label string) {
	return c.T(f.Game.Title), wording.Board(c.Printer, f.table.Board())
}

func (freePlay) goal(*widget.Context, *scene.Rect) {}

func (f freePlay) status(c *widget.Context, room *scene.Rect) {
	ink := c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(f.Session().Setup().Daily != ""))
	writeStatus(c, room, share.OnTry(c, c.Say(f.origin), f.table.Retries()), widget.Caption, ink)
}

func (f freePlay) actions(c *widget.Context) board.Bar { return f.helpers(c, command.NewGame) }

func (f freePlay) act(c *widget.Context, name string) {
	if !f.help(c, name) {
		f.again(c)
	}
}

func (f freePlay) offerMenu(c *widget.Context) {
	f.offerHelpers(c, command.NewGame)
	if f.Game.Seats == 1 && f.Director.Commands.Item(c, command.Restart, true) {
		f.retry(c)
	}
	if f.offerWatch(c); f.Game.Seats > 1 {
		f.offerResign(c, f.table.CanResign())
	}
}

// tip is what to tell a player who is new to this game.
func (f freePlay) tip(c *widget.Context) string {
	const movesEach = 2
	if f.Director.Store.Seen(f.Game.Name) {
		return ""
	}
	help := f.View.Help()
	if at := (f.Session().Played() + 1) / movesEach; at < len(help.Prompts) {
		return c.T(help.Prompt(c, at))
	}
	f.Director.Store.MarkSeen(f.Game.Name)
	return ""
}

func (f freePlay) report(c *widget.Context) report {
	return report{Verdict: f.View.Verdict(c, f.table.Outcome())}
}

func (f freePlay) choices(leave choice) [3]choice {
	switch {
	case !f.table.Over():
		return [3]choice{keepGoing, newDeal}
	case f.Session().Played() == 0:
		return [3]choice{newDeal, leave}
	case f.contested():
		return [3]choice{shareResult, reviewGame, leave}
	case f.nextRung() > 0:
		return [3]choice{nextOpponent, reviewGame, rematch}
	case f.Game.Seats > 1:
		return [3]choice{rematch, reviewGame, leave}
	default:
		return [3]choice{newDeal, reviewGame, leave}
	}
}
