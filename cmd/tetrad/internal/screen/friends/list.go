// Package friends is where games from other people arrive. It recognises whatever is pasted, and has
// the pages that list the open matches and the results that friends have sent.
package friends

import (
	"slices"
	"strings"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/live"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/setup"
	"tetrad/cmd/tetrad/internal/screen/share"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	pageWidth = 1040
	rowHeight = 58
	rowPitch  = rowHeight + ui.Gap
)

// list is the page of matches and results.
type list struct {
	d    *screen.Director
	name ui.Field
	// duel is the game that two can play.
	duel    catalog.Game
	matches []store.Entry
	deals   []contest
	// live says, by ID, which of the matches are.
	live map[string]bool

	matchScroll, dealScroll ui.Scroller
}

// contest is a deal on which friends have sent results.
type contest struct {
	game catalog.Game
	// best is the leading friend's.
	best   store.Standing
	title  words.Message
	status words.Phrase
}

// New returns the page of friends.
func New(d *screen.Director) screen.Screen { return &list{d: d} }

func (l *list) Enter() {
	games := catalog.All()
	l.duel = games[slices.IndexFunc(games, func(g catalog.Game) bool { return g.Seats > 1 })]
	l.matches, l.deals = l.d.Store.Matches(l.duel.Name), readContests(l.d.Store)
	l.live = map[string]bool{}
	for _, m := range l.matches {
		l.live[m.ID] = live.Kept(l.d.Store, m.ID)
	}
	l.name = ui.Field{Text: l.d.Settings.Name, Limit: game.MaxPlayerName}
}

func (*list) Leave() {}

// readContests returns each deal once, the latest to arrive first.
func readContests(files *store.Store) (contests []contest) {
	place := map[string]int{}
	for _, s := range files.FriendsStandings() {
		g, err := catalog.Find(s.Game)
		if i, listed := place[s.Deal]; listed {
			contests[i].best = slices.MinFunc([]store.Standing{contests[i].best, s}, store.Standing.Compare)
		} else if err == nil {
			place[s.Deal] = len(contests)
			contests = append(contests, contest{game: g, best: s, title: parts.Origin(game.Record{Daily: s.Daily}, store.Board{})})
		}
	}
	for i := range contests {
		k := &contests[i]
		own, played := files.OwnStanding(k.best.Deal)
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

const toPlay words.Phrase = "Your turn"

func (l *list) Frame(c *ui.Context) {
	area := parts.Page(c, l.d, c.T("Friends"), pageWidth)
	top := area.CutTop(parts.TallButton)
	area.CutTop(ui.Pad)
	paste := ui.Button{Name: "paste", Label: c.T("Paste a friend's message"), Primary: true}
	if parts.Tapped(l.d, c.Button(top.Column(0, 2, ui.Pad), paste)) && c.Clipboard != nil {
		c.Clipboard.Paste()
		c.Focus(ui.ID{Name: "paste"}) // or the name's field might take the text
	}
	name := top.Column(1, 2, ui.Pad).Inset(0, ui.Gap/2)
	name.CutLeft(c.Text(name.Shift(ui.Gap, 0), c.T("Your name"), ui.Body, c.Theme.Muted) + ui.Margin)
	if c.Field("your name", name, &l.name) {
		l.d.Settings.Name = strings.TrimSpace(l.name.Text)
	}
	l.frameMatches(c, area.Column(0, 2, ui.Pad))
	l.frameDeals(c, area.Column(1, 2, ui.Pad))
}

// column paints a titled panel, and returns the room in it.
func column(c *ui.Context, r scene.Rect, title string) scene.Rect {
	c.Panel(r)
	r = r.Inset(ui.Pad, ui.Pad-2)
	parts.Section(c, &r, title)
	r.CutTop(ui.Gap / 2)
	return r
}

// explain says what a column that is still empty is for, and returns room for a picture over that.
func explain(c *ui.Context, column scene.Rect, text string) scene.Rect {
	const pictureSize, width = 96, 340
	column = column.Inset(max(column.W-width, 0)/2, 0)
	column.CutTop(ui.Margin)
	picture := scene.Around(column.CutTop(pictureSize).Centre(), pictureSize, pictureSize)
	column.CutTop(ui.Pad)
	c.Paragraph(column, text, ui.Body, c.Theme.Muted)
	return picture
}

func (l *list) frameMatches(c *ui.Context, r scene.Rect) {
	r = column(c, r, c.T("Matches"))
	buttons := r.CutBottom(2*ui.RowHeight + ui.Gap)
	r.CutBottom(ui.Corner)
	if len(l.matches) == 0 {
		text := c.T("Play Align with a friend: live, by sending an invitation, or at your own pace, by sending each move as a code in any chat.")
		parts.Emblem(c, explain(c, r, text), 0)
	}
	frameRows(c, "matches", r, &l.matchScroll, len(l.matches), func(row scene.Rect, i int) {
		m := &l.matches[i]
		status := words.Phrase("Waiting")
		if l.live[m.ID] {
			status = "match|Live"
		} else if m.MyTurn() {
			status = toPlay
		}
		detail := c.T("{board} · {score}", words.Text("board", m.Board.Label(c.Printer)),
			words.Text("score", c.T("{first}–{second}", words.Int("first", m.Scores[m.Seat-1]), words.Int("second", m.Scores[2-m.Seat]))))
		title := c.T("{facts} · {fact}", words.Text("facts", view.PlayerName(c, m.Names[2-m.Seat])), words.Text("fact", c.N("{n} move", "{n} moves", m.Moves)))
		if l.frameRow(c, ui.ID{Name: "match", Index: i}, row, title, detail, status) {
			OpenMatch(l.d, l.duel, m.ID)
		}
	})
	if parts.Tapped(l.d, c.Button(buttons.Row(0, 2, ui.Gap), ui.Button{Name: "live", Label: c.T("New live match")})) {
		l.d.Push(setup.Live(l.d, l.duel))
	}
	if parts.Tapped(l.d, c.Button(buttons.Row(1, 2, ui.Gap), ui.Button{Name: "by message", Label: c.T("New match by message")})) {
		l.d.Push(setup.ByMessage(l.d, l.duel))
	}
}

func (l *list) frameDeals(c *ui.Context, r scene.Rect) {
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
			deal = k.best.Board.Label(c.Printer)
		}
		title := c.T("{game} · {name}", words.Term("game", k.game.Title), words.Text("name", deal))
		if l.frameRow(c, ui.ID{Name: "deal", Index: i}, row, title, share.Rival(c, k.game, k.best), k.status) {
			if session, ok := replay(l.d, k.best); ok {
				l.d.Push(Results(l.d, k.game, session.Setup()))
			}
		}
	})
}

// frameRows lays out a list that scrolls.
func frameRows(c *ui.Context, name string, area scene.Rect, scroller *ui.Scroller, count int, row func(scene.Rect, int)) {
	c.Scroll(name, area, scroller, float32(count*rowPitch)-ui.Gap, func(content scene.Rect) {
		for i := range count {
			row(scene.Rect{X: content.X, Y: content.Y + float32(i*rowPitch), W: content.W, H: rowHeight}, i)
		}
	})
}

func (l *list) frameRow(c *ui.Context, id ui.ID, r scene.Rect, title, detail string, status words.Phrase) bool {
	pressed, _ := c.Card(id, r, status == toPlay)
	if c.Visible(r) {
		r = r.Inset(ui.Pad-4, ui.Gap)
		c.Text(r.CutTop(ui.Strong.Line()+2), title, ui.Strong, c.Theme.Text)
		r.CutRight(c.TextRight(r, c.T(status), ui.Caption, c.Theme.Muted.Mix(c.Theme.Accent, ui.OneIf(status == toPlay))) + ui.Gap)
		c.Text(r, detail, ui.Caption, c.Theme.Muted)
	}
	return parts.Tapped(l.d, pressed)
}
