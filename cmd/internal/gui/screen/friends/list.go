// Package friends is where games from other people arrive. It recognises whatever is pasted, and has
// the pages that list the open matches and the results that friends have sent.
package friends

import (
	"cmp"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	pageWidth = 1040
	rowHeight = 58
	rowPitch  = rowHeight + widget.Gap
)

// list is the page of matches and results.
type list struct {
	d          *screen.Director
	name, site widget.Field
	// duel is the game that two can play.
	duel    catalog.Game
	matches []store.Entry
	deals   []contest
	// live says, by ID, which of the matches are.
	live map[string]bool

	matchScroll, dealScroll widget.Scroller
}

// contest is a deal on which friends have sent results.
type contest struct {
	game catalog.Game
	// best is the leading friend's.
	best   store.BestResult
	title  i18n.Message
	status i18n.Phrase
}

// New returns the page of friends.
func New(d *screen.Director) screen.Screen { return &list{d: d} }

func (l *list) Enter() {
	games := catalog.All()
	l.duel = games[slices.IndexFunc(games, func(g catalog.Game) bool { return g.Seats > 1 })]
	l.matches, l.deals = l.d.Store.Matches(l.duel.Name), readContests(l.d.Store)
	l.live = map[string]bool{}
	for _, m := range l.matches {
		l.live[m.ID] = l.d.Network != nil && live.Kept(l.d.Store, m.ID)
	}
	l.name = widget.Field{Text: l.d.Settings.Name, Limit: game.MaxPlayerName}
	l.site = widget.Field{Text: l.d.Settings.Site, Limit: sharecode.MaxSite}
}

func (*list) Leave() {}

// readContests returns each deal once, the latest to arrive first.
func readContests(files *store.Store) (contests []contest) {
	place := map[string]int{}
	for _, s := range files.FriendsBests() {
		g, err := catalog.Find(s.Game)
		if i, listed := place[s.Deal]; listed {
			contests[i].best = slices.MinFunc([]store.BestResult{contests[i].best, s}, store.BestResult.Compare)
		} else if err == nil {
			place[s.Deal] = len(contests)
			contests = append(contests, contest{game: g, best: s, title: parts.Origin(game.Record{Daily: s.Daily}, store.Board{})})
		}
	}
	for i := range contests {
		k := &contests[i]
		own, played := files.OwnBest(k.best.Deal)
		switch order := own.Compare(k.best); {
		case !played:
			k.status = toPlay
		case order < 0:
			k.status = "You lead"
		case order == 0:
			k.status = "A tie"
		default:
			k.status = "You trail"
		}
	}
	return contests
}

const toPlay i18n.Phrase = "Your turn"

func (l *list) Frame(c *widget.Context) {
	area := layout.Page(c, l.d, c.T("Friends"), pageWidth)
	top := area.CutTop(parts.TallButton)
	area.CutTop(widget.Pad)
	paste := widget.Button{Name: "paste", Label: c.T("Paste a friend's message"), Primary: true}
	if parts.ClickSound(l.d, c.Button(top.Column(0, 2, widget.Pad), paste)) {
		l.d.Paste()
		c.Focus(widget.ID{Name: "paste"}) // or the name's field might take the text
	}
	name := top.Column(1, 2, widget.Pad).Inset(0, widget.Gap/2)
	name.CutLeft(c.Text(name.Shift(widget.Gap, 0), c.T("Your name"), widget.Body, c.Theme.Muted) + widget.Margin)
	c.NameNext(c.T("Your name"))
	if c.Field("your name", name, &l.name) {
		l.d.Settings.Name = strings.TrimSpace(l.name.Text)
	}
	matches, deals := layout.Halves(area)
	l.frameMatches(c, matches)
	l.frameDeals(c, deals)
}

// column paints a titled panel, and returns the room in it.
func column(c *widget.Context, r scene.Rect, title string) scene.Rect {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Pad-2)
	parts.Section(c, &r, title)
	r.CutTop(widget.Gap / 2)
	return r
}

// explain says what a column that is still empty is for, and returns room for a picture over that.
func explain(c *widget.Context, column scene.Rect, text string) scene.Rect {
	const pictureSize, width = 96, 340
	column = column.Inset(max(column.W-width, 0)/2, 0)
	column.CutTop(widget.Margin)
	picture := scene.Around(column.CutTop(pictureSize).Centre(), pictureSize, pictureSize)
	column.CutTop(widget.Pad)
	c.Paragraph(column, text, widget.Body, c.Theme.Muted)
	return picture
}

func (l *list) frameMatches(c *widget.Context, r scene.Rect) {
	r = column(c, r, c.T("Matches"))
	byMessage, atOnce := r.CutBottom(c.Row), scene.Rect{}
	about := i18n.Phrase("Play Align with a friend at your own pace, by sending each move as a link in any chat.")
	if l.d.Network != nil {
		r.CutBottom(widget.Gap)
		atOnce = r.CutBottom(c.Row)
		about = "Play Align with a friend: live, by sending an invitation, or at your own pace, by sending each move as a code in any chat."
	}
	r.CutBottom(widget.Corner)
	if len(l.matches) == 0 {
		parts.Emblem(c, explain(c, r, c.T(about)), 0)
	}
	frameRows(c, "matches", r, &l.matchScroll, len(l.matches), func(row scene.Rect, i int) {
		m := &l.matches[i]
		status := i18n.Phrase("Waiting")
		if l.live[m.ID] {
			status = "match|Live"
		} else if m.MyTurn() {
			status = toPlay
		}
		detail := c.T("{board} · {score}", i18n.Text("board", wording.Board(c.Printer, m.Board)),
			i18n.Text("score", c.T("{first}–{second}", i18n.Int("first", m.Scores[m.Seat-1]), i18n.Int("second", m.Scores[2-m.Seat]))))
		title := c.T("{facts} · {fact}", i18n.Text("facts", view.PlayerName(c, m.Names[2-m.Seat])), i18n.Text("fact", c.N("{n} move", "{n} moves", m.Moves)))
		if l.frameRow(c, widget.ID{Name: "match", Index: i}, row, title, detail, status) {
			OpenMatch(l.d, l.duel, m.ID)
		}
	})
	if l.d.Network != nil && parts.ClickSound(l.d, c.Button(atOnce, widget.Button{Name: "live", Label: c.T("New live match")})) {
		l.d.Push(setup.Live(l.d, l.duel))
	}
	if parts.ClickSound(l.d, c.Button(byMessage, widget.Button{Name: "by message", Label: c.T("New match by message")})) {
		l.d.Push(setup.ByMessage(l.d, l.duel))
	}
}

func (l *list) frameDeals(c *widget.Context, r scene.Rect) {
	if l.d.Desktop {
		l.frameSite(c, r.CutBottom(110))
		r.CutBottom(widget.Pad)
	}
	r = column(c, r, c.T("Scores to beat"))
	if len(l.deals) == 0 {
		text := c.T("Finish a daily, a deal or a level, and press Share. The results that friends send you gather here.")
		picture := explain(c, r, text)
		parts.Stars(c, picture.Centre(), picture.W/2, game.MaxStars)
	}
	frameRows(c, "deals", r, &l.dealScroll, len(l.deals), func(row scene.Rect, i int) {
		k := &l.deals[i]
		deal := c.Say(k.title)
		if deal == "" {
			deal = wording.Board(c.Printer, k.best.Board)
		}
		title := c.T("{game} · {name}", i18n.Term("game", k.game.Title), i18n.Text("name", deal))
		if l.frameRow(c, widget.ID{Name: "deal", Index: i}, row, title, share.Rival(c, k.game, k.best), k.status) {
			if session, ok := replay(l.d, k.best); ok {
				l.d.Push(Results(l.d, k.game, session.Setup()))
			}
		}
	})
}

// frameSite takes the address of the web app, so that Share can give links.
func (l *list) frameSite(c *widget.Context, r scene.Rect) {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Gap+2)
	l.site.Placeholder = cmp.Or(c.Verbatim(l.d.Site), c.T("Address of the web app"))
	changed := c.Field("site", parts.Row(c, &r), &l.site)
	note, ink := c.T("With it, Share gives links that open in any browser."), c.Theme.Muted
	if site, err := sharecode.ParseSite(l.site.Text); err != nil {
		note, ink = c.T("That is no web address."), c.Theme.Danger
	} else if changed {
		l.d.Settings.Site = site
	}
	c.Paragraph(r, note, widget.Caption, ink)
}

// frameRows lays out a list that scrolls.
func frameRows(c *widget.Context, name string, area scene.Rect, scroller *widget.Scroller, count int, row func(scene.Rect, int)) {
	c.Scroll(name, area, scroller, float32(count*rowPitch)-widget.Gap, func(content scene.Rect) {
		for i := range count {
			row(scene.Rect{X: content.X, Y: content.Y + float32(i*rowPitch), W: content.W, H: rowHeight}, i)
		}
	})
}

func (l *list) frameRow(c *widget.Context, id widget.ID, r scene.Rect, title, detail string, status i18n.Phrase) bool {
	pressed, _ := c.Card(id, r, status == toPlay)
	if c.Visible(r) {
		r = r.Inset(widget.Pad-4, widget.Gap)
		c.Text(r.CutTop(widget.Strong.Line()+2), title, widget.Strong, c.Theme.Text)
		r.CutRight(c.TextRight(r, c.T(status), widget.Caption, c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(status == toPlay))) + widget.Gap)
		c.Text(r, detail, widget.Caption, c.Theme.Muted)
	}
	return parts.ClickSound(l.d, pressed)
}
