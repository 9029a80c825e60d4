package friends

import (
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// results is the page that ranks the player and their friends on one deal.
type results struct {
	d       *screen.Director
	game    catalog.Game
	setup   game.Record
	board   store.Board
	preview parts.Preview

	bests  []store.BestResult
	own    store.BestResult
	played bool
	// revealed says that the player has finished, and so may see the friends' moves.
	revealed bool
	scroll   widget.Scroller
}

// Results returns the page of results on the deal or level of a normalised set-up.
func Results(d *screen.Director, g catalog.Game, setup game.Record) screen.Screen {
	r := &results{d: d, game: g, setup: setup.Restarted(), board: store.BoardOf(setup, g.Rules)}
	if state, _, err := g.Rules(r.setup); err == nil {
		r.preview.Show(g, r.setup, state)
	}
	return r
}

func (r *results) Enter() {
	deal := store.DealKey(r.setup)
	r.bests = r.d.Store.Rivals(deal)
	if r.own, r.played = r.d.Store.OwnBest(deal); r.played {
		r.bests = slices.Insert(r.bests, 0, r.own)
		slices.SortStableFunc(r.bests, store.BestResult.Compare)
	}
	r.revealed = r.played && (r.own.Over || r.game.Endless(r.setup))
}

func (*results) Leave() {}

func (r *results) Frame(c *widget.Context) {
	area := layout.Page(c, r.d, c.T(r.game.Title), pageWidth)
	area, side := layout.Split(area, layout.Pane{Share: 0.38, First: true})
	r.frameDeal(c, side)

	area = column(c, area, c.T("Scores to beat"))
	if !r.revealed {
		parts.Centred(c, area.CutBottom(c.Row), c.T("Finish it yourself to see how your friends played."), c.Theme.Muted)
		area.CutBottom(widget.Gap)
	}
	frameRows(c, "standings", area, &r.scroll, len(r.bests), func(row scene.Rect, i int) { r.frameResult(c, row, i) })
}

func (r *results) frameDeal(c *widget.Context, area scene.Rect) {
	buttons := area.CutBottom(parts.TallButton + widget.Gap + c.Row)
	area.CutBottom(widget.Gap)
	c.Panel(area)
	area = area.Inset(widget.Pad, widget.Pad)
	deal, kind := share.Deal(c, r.setup, r.board), wording.Board(c.Printer, r.board)
	c.TextCentred(area.CutTop(widget.Heading.Line()), deal, widget.Heading, c.Theme.Text)
	if kind != deal {
		c.TextCentred(area.CutTop(widget.Body.Line()), kind, widget.Caption, c.Theme.Muted)
	}
	r.preview.Draw(c, area.Inset(0, widget.Gap))

	label := c.T("Play")
	if r.revealed {
		label = c.T("Try again")
	}
	if parts.ClickSound(r.d, c.Button(buttons.CutTop(parts.TallButton), widget.Button{Name: "play", Label: label, Primary: true})) {
		r.play()
	}
	send := widget.Button{Name: "share", Label: c.T("Share your result"), Key: widget.Ctrl | 'C', Disabled: !r.played}
	if parts.ClickSound(r.d, c.Button(buttons.CutBottom(c.Row), send)) {
		if session, ok := replay(r.d, r.own); ok {
			share.Send(c, r.d, share.Offer{Game: r.game, Session: session, AsResult: true})
		}
	}
}

func (r *results) frameResult(c *widget.Context, row scene.Rect, i int) {
	const starSize, reviewWidth = 16, 84
	s := &r.bests[i]
	c.Box(row, widget.Corner+2, c.Theme.Raised.Fade(0.5), c.Theme.Edge.Mix(c.Theme.Accent, widget.OneIf(s.Friend == "")))
	row = row.Inset(widget.Pad-4, widget.Gap)
	button := row.CutRight(reviewWidth).Inset(0, 4)
	if !r.revealed {
		c.Icon(sprite.IconLock, button.Centre(), 18, c.Theme.Muted)
	} else if parts.ClickSound(r.d, c.Button(button, widget.Button{ID: widget.ID{Name: "review", Index: i}, Label: c.T("Review")})) {
		r.review(*s)
	}
	if !c.Visible(row) {
		return
	}
	row.CutRight(widget.Pad - 4)
	rank := 1 + slices.IndexFunc(r.bests, func(other store.BestResult) bool { return other.Compare(*s) == 0 })
	c.Text(row.CutLeft(28), c.Number(rank), widget.Heading, c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(rank == 1)))
	top := row.CutTop(widget.Strong.Line() + 2)
	top.CutRight(c.TextRight(top, c.Say(share.Figure(r.game, *s)), widget.Strong, c.Theme.Text) + widget.Gap)
	c.Text(top, share.Who(c, *s), widget.Strong, c.Theme.Text)
	if r.setup.Challenge != nil {
		parts.Stars(c, row.CutRight(game.MaxStars*starSize).Centre(), starSize, float32(s.Stars))
	} else if !s.Over {
		row.CutRight(c.TextRight(row, c.T("Unfinished"), widget.Caption, c.Theme.Muted) + widget.Gap)
	}
	c.Text(row, share.Help(c, *s), widget.Caption, c.Theme.Muted)
}

// review shows a game's moves. Playing on from a friend's deal does not make its score the player's daily.
func (r *results) review(s store.BestResult) {
	session, ok := replay(r.d, s)
	if !ok {
		return
	}
	if theirs := session.Record(); s.Friend != "" && theirs.Challenge == nil {
		theirs.Daily = ""
		session, _ = game.Open(r.game.Rules, theirs) // replay has checked the moves
	}
	share.Review(r.d, r.game, session)
}

// play goes on with the player's own game of this deal, or else starts one.
func (r *results) play() {
	if day, ok := challenge.DailyDate(r.game.Game, r.setup); ok && !r.revealed {
		PlayDaily(r.d, r.game, day)
		return
	}
	if current := r.d.Store.Load(r.game.Name, r.game.Rules); current != nil && !current.Over() && store.DealKey(current.Setup()) == store.DealKey(r.setup) {
		r.d.Push(play.Resume(r.d, r.game, current))
		return
	}
	s, err := play.New(r.d, r.setup)
	if err != nil {
		r.d.CannotOpen(err)
		return
	}
	r.d.Push(s)
}

// PlayDaily opens the player's own game of a daily over the screen on show.
func PlayDaily(d *screen.Director, g catalog.Game, day time.Time) {
	if err := openDaily(d, g, day, d.Push); err != nil {
		d.CannotOpen(err)
	}
}

func openDaily(d *screen.Director, g catalog.Game, day time.Time, show func(screen.Screen)) error {
	session, err := challenge.OpenDaily(d.Store, g.Game, day)
	if err == nil {
		show(play.Resume(d, g, session))
	}
	return err
}

// replay returns the game behind a result, or says why it cannot.
func replay(d *screen.Director, s store.BestResult) (*game.Session, bool) {
	record, ok := d.Store.Find(s.Game, s.ID)
	if s.Friend != "" {
		shared, err := sharecode.Read("", strings.NewReader(s.Code))
		record, ok = shared.Record, err == nil
	}
	session, _, err := catalog.Open(record)
	if !ok || err != nil {
		d.Warn(i18n.Msg("The moves of this game are no longer kept."))
		return nil, false
	}
	session.Seek(s.Moves) // the player may have stepped back in it, or played on
	return session, true
}
