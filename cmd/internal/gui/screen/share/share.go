// Package share puts a game on the clipboard as a message for a friend: a line that gives nothing away, and the code.
package share

import (
	"cmp"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/game/align"
)

// Offer is a game to send.
type Offer struct {
	Game    catalog.Game
	Session *game.Session
	// AsResult sends a puzzle as a score to beat even though it is unfinished.
	AsResult bool
	// Par, if positive, is that of a free game, and ParStars are the stars that the game has earned against it.
	Par, ParStars int
}

// Solo reports whether a game is one person's, and so has a result that another can try to beat.
func Solo(g catalog.Game, setup game.Record) bool { return g.Seats == 1 || setup.Challenge != nil }

// Send copies a game: a match by message as the next move, a daily or a finished puzzle as a
// result to beat, and any other as a position. Where a name goes with it, that is asked for once.
func Send(c *widget.Context, d *screen.Director, o Offer) {
	setup := o.Session.Setup()
	friend, byMessage := match.FriendSeat(setup)
	switch {
	case byMessage && !align.IsColourName(setup.Players[1-friend].Name):
		o.copyMove(c, d, friend, "")
	case byMessage:
		withName(c, d, func(c *widget.Context) { o.copyMove(c, d, friend, d.Settings.Name) })
	case Solo(o.Game, setup) && o.Session.Played() > 0 && (o.AsResult || o.Session.Over() || setup.Daily != ""):
		withName(c, d, func(c *widget.Context) { o.copyResult(c, d) })
	default:
		o.copy(c, d, "", sharecode.Facts{}, Deal(c, setup, store.BoardOf(setup, o.Game.Rules)))
		d.Notify(i18n.Msg("Copied. A friend who opens it gets this game."))
	}
}

func (o Offer) copyMove(c *widget.Context, d *screen.Director, friend int, name string) {
	players := match.Named(o.Session.Setup(), 1-friend, name).Players
	o.copy(c, d, name, sharecode.Facts{}, parts.Versus(c, []string{players[0].Name, players[1].Name}), c.N("{n} move", "{n} moves", o.Session.Played()))
	d.Notify(i18n.Msg("Copied. Send it to your friend in any chat."))
}

func (o Offer) copyResult(c *widget.Context, d *screen.Director) {
	setup := o.Session.Setup()
	facts := d.Store.FactsOf(setup)
	result := store.NewBestResult(store.BoardOf(setup, o.Game.Rules), o.Session).With(facts)
	if !facts.Helped {
		d.Store.AddBestResult(result) // so that the friend's answer has it to stand beside
	}
	stars := ""
	if earned := max(result.Stars, o.ParStars); earned > 0 || setup.Challenge != nil {
		stars = strings.Repeat("★", earned) + strings.Repeat("☆", game.MaxStars-earned)
	}
	o.copy(c, d, cmp.Or(d.Settings.Name, Nameless), facts,
		Deal(c, setup, result.Board), c.Say(Figure(o.Game, result)), stars, o.picture(result), Help(c, result), c.T("Can you beat it?"))
	d.Notify(i18n.Msg("Copied. Your moves stay hidden until your friend has played."))
}

// picture draws a result in emoji, and gives no move away: the share of the par in tenths, or a daily puzzle's tries and moves.
func (o Offer) picture(result store.BestResult) string {
	const tenths, mostTries = 10, 5
	switch {
	case o.Par > 0:
		reached := min(max(tenths*result.Score/o.Par, 0), tenths)
		picture := strings.Repeat("🟧", reached) + strings.Repeat("⬛", tenths-reached)
		if result.Score > o.Par {
			picture += "🔥"
		}
		return picture
	case result.Daily != "" && result.Stars > 0:
		return strings.Repeat("❌", min(result.Retries, mostTries)) + strings.Repeat("🟠", (result.Moves+o.Game.Seats-1)/o.Game.Seats)
	default:
		return ""
	}
}

// copy writes the items that are not empty as a list, and the code after them.
func (o Offer) copy(c *widget.Context, d *screen.Director, from string, facts sharecode.Facts, items ...string) {
	line := "Tetrad · " + c.T(o.Game.Title)
	for _, item := range items {
		if item != "" {
			line += " · " + item
		}
	}
	d.Share(line + " " + sharecode.Link(d.LinkSite(), sharecode.WriteWith(o.Game.Rules, o.Session, from, facts)))
}

// Deal says which daily, level or deal a set-up is, or else its kind of board.
func Deal(c *widget.Context, setup game.Record, board store.Board) string {
	if origin := parts.Origin(setup, board); !origin.IsZero() {
		return c.Say(origin)
	}
	return wording.Board(c.Printer, board)
}

// Figure words what a result is measured by: its score, or in a challenge that has none to speak of, the solver's own moves.
func Figure(g catalog.Game, s store.BestResult) i18n.Message {
	switch {
	case s.Board.Challenge == "" || g.StarScores:
		return i18n.MsgN("{n} point", "{n} points", s.Score)
	case s.Stars == 0:
		return i18n.Msg("Not solved")
	default:
		return i18n.MsgN("{n} move", "{n} moves", (s.Moves+g.Seats-1)/g.Seats)
	}
}

// Help words how a result was got: with what help, and on which try.
func Help(c *widget.Context, s store.BestResult) string {
	return OnTry(c, c.T(helpPhrase(s)), s.Retries)
}

// OnTry adds to a text which try at a daily it is about, unless that is the first.
func OnTry(c *widget.Context, text string, retries int) string {
	if retries == 0 {
		return text
	}
	// Translators: the second or a later attempt at a daily, such as "Try 2".
	return text + " · " + c.T("Try {number}", i18n.Int("number", retries+1))
}

func helpPhrase(s store.BestResult) i18n.Phrase {
	switch {
	case s.UsedHint && s.UsedUndo:
		return "With hints and undo"
	case s.UsedHint:
		return "With hints"
	case s.UsedUndo:
		return "With undo"
	default:
		return "No help"
	}
}

// Nameless is stored as the name of a friend whose result came without one.
const Nameless = "?"

// Who returns whose a result is.
func Who(c *widget.Context, s store.BestResult) string {
	switch s.Friend {
	case "":
		return c.T("You")
	case Nameless:
		return c.T("A friend")
	default:
		return c.Verbatim(s.Friend)
	}
}

// Rival words a friend's result with their name.
func Rival(c *widget.Context, g catalog.Game, s store.BestResult) string {
	// Translators: a friend's name and their result, such as "Kim: 1,200 points".
	return c.T("{name}: {result}", i18n.Text("name", Who(c, s)), i18n.Text("result", c.Say(Figure(g, s))))
}
