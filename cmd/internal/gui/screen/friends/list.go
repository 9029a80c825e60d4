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
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

const pageWidth = 1040

// list is the page of matches and results.
type list struct {
	d          *screen.Director
	name, site widget.Field
	// duel is the game that two can play.
	duel    catalog.Game
	deals   []contest
	columns layout.Columns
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
	l.deals = readContests(l.d.Store)
	l.d.LookAtMatches()
	l.d.Circles.Refresh()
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
	l.columns.Frame(c, area, layout.Pane{Share: 0.5}, func(column *scene.Rect) {
		parts.Group(c, column, func() { l.frameStart(c, column) })
		if matches := l.d.Matches(); len(matches) > 0 {
			parts.Group(c, column, func() { l.frameMatches(c, column, matches) })
		}
		parts.Group(c, column, func() { l.frameCircles(c, column) })
	}, func(column *scene.Rect) {
		parts.Group(c, column, func() { l.frameDeals(c, column) })
		parts.Group(c, column, func() { l.frameSelf(c, column) })
	})
}

// frameStart lays out the ways into a match.
func (l *list) frameStart(c *widget.Context, column *scene.Rect) {
	const emblemSize = 84
	if len(l.d.Matches()) == 0 {
		parts.Emblem(c, scene.Around(widget.Take(column, emblemSize).Centre(), emblemSize, emblemSize), 0)
		c.Write(column, c.T("Send a friend one link, and play Align: at once, or a move whenever you have time."), widget.Body, c.Theme.Muted)
	}
	start := widget.Button{Name: "play a friend", Label: c.T("Play a friend"), Primary: true}
	if parts.ClickSound(l.d, c.Button(widget.Take(column, max(parts.TallButton, c.RowFor(start.Label, column.W-widget.Pad))), start)) {
		l.d.Push(setup.Invite(l.d, l.duel))
	}
	switch parts.NewForm(c, l.d, column).Buttons(
		widget.Button{Name: "paste", Label: c.T("Paste a friend's message")}, widget.Button{Name: "by message", Label: c.T("New match by message")}) {
	case "paste":
		l.d.Paste()
		c.Focus(widget.ID{Name: "paste"}) // or a field might take the text
	case "by message":
		l.d.Push(setup.ByMessage(l.d, l.duel))
	}
}

func (l *list) frameMatches(c *widget.Context, column *scene.Rect, matches []live.Listed) {
	parts.Section(c, column, c.T("Matches"))
	for i, m := range matches {
		title, detail := c.Say(Opponent(m)), wording.Board(c.Printer, m.Board)
		if m.Moves > 0 {
			title = c.T("{facts} · {fact}", i18n.Text("facts", title), i18n.Text("fact", c.N("{n} move", "{n} moves", m.Moves)))
			detail = c.T("{board} · {score}", i18n.Text("board", detail),
				i18n.Text("score", c.T("{first}–{second}", i18n.Int("first", m.Scores[m.Seat-1]), i18n.Int("second", m.Scores[2-m.Seat]))))
		}
		if l.frameRow(c, widget.ID{Name: "match", Index: i}, column, row{title, detail, c.T(Standing(m)), m.Standing.Calls()}) {
			OpenMatch(l.d, m)
		}
	}
}

func (l *list) frameDeals(c *widget.Context, column *scene.Rect) {
	const starSize = 40
	parts.Section(c, column, c.T("Scores to beat"))
	if len(l.deals) == 0 {
		parts.Stars(c, widget.Take(column, starSize+widget.Pad).Centre(), starSize, game.MaxStars)
		c.Write(column, c.T("Finish a daily, a deal or a level, and press Share. The results that friends send you gather here."), widget.Body, c.Theme.Muted)
	}
	for i := range l.deals {
		k := &l.deals[i]
		deal := cmp.Or(c.Say(k.title), wording.Board(c.Printer, k.best.Board))
		title := c.T("{game} · {name}", i18n.Term("game", k.game.Title), i18n.Text("name", deal))
		if l.frameRow(c, widget.ID{Name: "deal", Index: i}, column, row{title, share.Rival(c, k.game, k.best), c.T(k.status), k.status == toPlay}) {
			if session, ok := replay(l.d, k.best); ok {
				l.d.Push(Results(l.d, k.game, session.Setup()))
			}
		}
	}
}

// frameSelf takes the player's name and, on the desktop, the address of the web app, so that Share can give links.
func (l *list) frameSelf(c *widget.Context, column *scene.Rect) {
	form := parts.NewForm(c, l.d, column)
	if form.Field("your name", "Your name", &l.name) {
		l.d.Settings.Name = strings.TrimSpace(l.name.Text)
	}
	if !l.d.Desktop {
		return
	}
	l.site.Placeholder = cmp.Or(c.Verbatim(l.d.LinkSite()), c.T("Address of the web app"))
	changed := form.Field("site", "", &l.site)
	note, ink := c.T("With it, Share gives links that open in any browser."), c.Theme.Muted
	if site, err := sharecode.ParseSite(l.site.Text); err != nil {
		note, ink = c.T("That is no web address."), c.Theme.Danger
	} else if changed {
		l.d.Settings.Site = site
	}
	form.Note(note, ink)
}

// row is an item of a list. One that calls waits for the player.
type row struct {
	title, detail, status string
	calls                 bool
}

// frameRow takes a row from the top of a column. Its status stands beside its title if both fit, and otherwise over it.
func (l *list) frameRow(c *widget.Context, id widget.ID, column *scene.Rect, r row) bool {
	const pad = widget.Pad - 4
	width := column.W - 2*pad
	title, detail, status := c.TextHeight(r.title, widget.Strong, width), c.TextHeight(r.detail, widget.Caption, width), float32(0)
	if c.Width(r.title, widget.Strong)+widget.Gap+c.Width(r.status, widget.Caption) > width {
		status = c.TextHeight(r.status, widget.Caption, width)
	}
	card := widget.Take(column, status+title+detail+2*widget.Gap)
	pressed, _ := c.Card(id, card, r.calls)
	if c.Visible(card) {
		card = card.Inset(pad, widget.Gap)
		ink, over, line := c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(r.calls)), card.CutTop(status), card.CutTop(title)
		if status > 0 {
			c.Text(over, r.status, widget.Caption, ink)
		} else {
			line.CutRight(c.TextRight(line, r.status, widget.Caption, ink))
		}
		c.Text(line, r.title, widget.Strong, c.Theme.Text)
		c.Text(card, r.detail, widget.Caption, c.Theme.Muted)
	}
	return parts.ClickSound(l.d, pressed)
}
