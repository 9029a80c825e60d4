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
	columns  layout.Columns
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
	play := widget.Button{Name: "play", Label: c.T("Play"), Primary: true}
	if r.revealed {
		play.Label = c.T("Try again")
	}
	send := widget.Button{Name: "share", Label: c.T("Share your result"), Key: widget.Ctrl | 'C', Disabled: !r.played}
	foot := layout.Foot(&area, c.ButtonsHeight(area.W, play, send))
	switch pressed := c.Buttons(&foot, play, send); {
	case !parts.ClickSound(r.d, pressed != ""):
	case pressed == play.Name:
		r.play()
	default:
		if session, ok := replay(r.d, r.own); ok {
			share.Send(c, r.d, share.Offer{Game: r.game, Session: session, AsResult: true})
		}
	}
	r.columns.Frame(c, area, layout.Pane{Share: 0.38, First: true}, func(column *scene.Rect) {
		parts.Group(c, column, func() { r.frameResults(c, column) })
	}, func(column *scene.Rect) {
		parts.Group(c, column, func() { r.frameDeal(c, column) })
	})
}

func (r *results) frameDeal(c *widget.Context, column *scene.Rect) {
	deal, kind := share.Deal(c, r.setup, r.board), wording.Board(c.Printer, r.board)
	if parts.CentredLine(c, column, deal, widget.Heading, c.Theme.Text); kind != deal {
		parts.CentredLine(c, column, kind, widget.Caption, c.Theme.Muted)
	}
	column.CutTop(widget.Gap)
	r.preview.Draw(c, widget.Take(column, min(c.Bounds.H*(0.45-0.23*widget.OneIf(c.Tall)), column.W)))
}

func (r *results) frameResults(c *widget.Context, column *scene.Rect) {
	parts.Section(c, column, c.T("Scores to beat"))
	for i := range r.bests {
		r.frameResult(c, column, i)
	}
	if !r.revealed {
		parts.Note(c, column, c.T("Finish it yourself to see how your friends played."), c.Theme.Muted)
	}
}

// frameResult takes one result from the top of a column. In a narrow one, its button stands under its words.
func (r *results) frameResult(c *widget.Context, column *scene.Rect, i int) {
	const pad, rankWidth, starSize, leastWords = widget.Pad - 4, 28, 16, 120
	s := &r.bests[i]
	review := widget.Button{ID: widget.ID{Name: "review", Index: i}, Label: c.T("Review")}
	buttonWidth, under := c.Width(review.Label, widget.Strong)+2*pad, float32(0)
	width := column.W - 2*pad - rankWidth
	if width-buttonWidth-widget.Gap < leastWords {
		under = c.Row
	} else {
		width -= buttonWidth + widget.Gap
	}
	title, figure, help := share.Who(c, *s), c.Say(share.Figure(r.game, *s)), share.Help(c, *s)
	if !s.Over && r.setup.Challenge == nil {
		help = c.T("{facts} · {fact}", i18n.Text("facts", help), i18n.Text("fact", c.T("Unfinished")))
	}
	titleHeight, helpHeight := c.TextHeight(title, widget.Strong, width), c.TextHeight(help, widget.Caption, width)
	figureHeight := c.TextHeight(figure, widget.Strong, width) * widget.OneIf(c.Width(title, widget.Strong)+widget.Gap+c.Width(figure, widget.Strong) > width)
	stars := (starSize + 4) * widget.OneIf(r.setup.Challenge != nil)
	row := widget.Take(column, max(titleHeight+figureHeight+helpHeight+stars, c.Row)+under+2*widget.Gap)
	c.Box(row, widget.Corner+2, c.Theme.Raised.Fade(0.5), c.Theme.Edge.Mix(c.Theme.Accent, widget.OneIf(s.Friend == "")))
	row = row.Inset(pad, widget.Gap)
	button := row.CutBottom(under)
	if under == 0 {
		button = scene.Around(row.CutRight(buttonWidth).Centre(), buttonWidth, c.Row)
		row.CutRight(widget.Gap)
	}
	if !r.revealed {
		c.Icon(sprite.IconLock, button.Centre(), 18, c.Theme.Muted)
	} else if parts.ClickSound(r.d, c.Button(button, review)) {
		r.review(*s)
	}
	if !c.Visible(row) {
		return
	}
	rank := 1 + slices.IndexFunc(r.bests, func(other store.BestResult) bool { return other.Compare(*s) == 0 })
	c.Text(row.CutLeft(rankWidth), c.Number(rank), widget.Heading, c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(rank == 1)))
	top := row.CutTop(titleHeight)
	if c.Text(top, title, widget.Strong, c.Theme.Text); figureHeight > 0 {
		c.Text(row.CutTop(figureHeight), figure, widget.Strong, c.Theme.Text)
	} else {
		c.TextRight(top, figure, widget.Strong, c.Theme.Text)
	}
	c.Text(row.CutTop(helpHeight), help, widget.Caption, c.Theme.Muted)
	if stars > 0 {
		parts.Stars(c, row.CutLeft(game.MaxStars*starSize).Centre(), starSize, float32(s.Stars))
	}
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
