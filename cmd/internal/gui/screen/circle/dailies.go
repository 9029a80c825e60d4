package circle

import (
	"context"
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// leastCard is the width that a daily needs to stand beside another.
const leastCard = 270

// thumbnailSize is that of a daily's picture, in a card with room of a width.
func thumbnailSize(width float32) float32 { return min(max(width*0.22, 52), 96) }

// dailies is the part of the page that sets one day's results side by side.
type dailies struct {
	// ago counts the days back from today. The cards are those of day.
	ago   int
	day   time.Time
	cards []card
}

// card is one game's daily.
type card struct {
	game    catalog.Game
	preview parts.Preview
	ranking []circle.Result
	// done says that the player has finished it, and counted that the circle has their result.
	done, counted bool
}

func (p *page) daysKept() int { return int(p.today.Sub(circle.FirstDay(p.today)).Hours()/24) + 1 }

func (p *page) readDailies() {
	s := &p.dailies
	s.ago = min(s.ago, p.daysKept()-1)
	if day := p.today.AddDate(0, 0, -s.ago); !day.Equal(s.day) {
		s.day, s.cards = day, nil
		for _, g := range catalog.All() {
			k := card{game: g}
			record, _ := challenge.DailyOf(g.Game, day) // a fault leaves the picture out, and is told on playing
			if state, setup, err := g.Rules(record); err == nil {
				k.preview.Show(g, setup, state)
			}
			s.cards = append(s.cards, k)
		}
	}
	for i := range s.cards {
		k := &s.cards[i]
		k.ranking = p.view.Ranking(circle.DailyOf(k.game.Name, s.day))
		k.counted = slices.ContainsFunc(k.ranking, func(r circle.Result) bool { return r.Member == p.view.You })
		_, finished := challenge.ReadDiary(p.d.Store, k.game.Game)[s.day.Format(time.DateOnly)]
		k.done = finished || k.counted
	}
}

func (p *page) frameDailies(c *widget.Context, column *scene.Rect) {
	s := &p.dailies
	p.frameTrouble(c, column)
	title := c.T("Today")
	if s.ago > 0 {
		title = c.T("{facts} · {fact}", i18n.Text("facts", c.Weekday(s.day)), i18n.Text("fact", c.Date(s.day)))
	}
	step := parts.Pager(c, p.d, column, title, parts.Arrows{Previous: "Day before", Next: "Day after"}, p.daysKept()-1-s.ago, p.daysKept())
	across := 1 + int(widget.OneIf(column.W >= 2*leastCard+widget.Gap+4))
	for first := 0; first < len(s.cards); first += across {
		cards, width, height := s.cards[first:min(first+across, len(s.cards))], column.Column(0, across, widget.Gap+4).W, float32(0)
		for i := range cards {
			height = max(height, p.cardHeight(c, &cards[i], width))
		}
		strip := widget.Take(column, height+4).Inset(0, 2)
		for i := range cards {
			p.frameDaily(c, strip.Column(i, across, widget.Gap+4), first+i)
		}
	}
	parts.Note(c, column, c.T("Once you have finished a daily, press a friend's result to see their moves."), c.Theme.Muted)
	if step != 0 {
		s.ago -= step
		p.readDailies()
	}
}

func (p *page) resultRow(c *widget.Context, k *card, r circle.Result) row {
	best := store.BestResult{Score: r.Points, Stars: r.Stars, Moves: r.Moves, UsedHint: r.UsedHint, UsedUndo: r.UsedUndo, Retries: r.Retries}
	shown := row{member: *p.view.Member(r.Member), you: r.Member == p.view.You}
	if r.Stars > 0 {
		best.Board.Challenge, shown.share = r.Name, ratio(r.Stars, game.MaxStars)
		shown.notes[0] = c.N("{n} star", "{n} stars", r.Stars)
	} else {
		shown.share = ratio(r.Points, slices.MaxFunc(k.ranking, func(a, b circle.Result) int { return a.Points - b.Points }).Points)
	}
	if shown.figure = c.Say(share.Figure(k.game, best)); r.Help != (circle.Help{}) {
		shown.notes[1] = share.Help(c, best)
	}
	return shown
}

// narrow reports whether a card's title has no room for anything beside it.
func narrow(width float32) bool { return width < leastCard-2*widget.Pad }

func headerHeight(c *widget.Context, k *card, width float32) float32 {
	return thumbnailSize(width) + widget.Gap + (c.Row+widget.Gap)*widget.OneIf(!k.done && narrow(width))
}

func (p *page) cardHeight(c *widget.Context, k *card, width float32) float32 {
	width -= 2 * parts.Padding(c)
	height := headerHeight(c, k, width) + 2*parts.Padding(c) - widget.Gap
	for _, r := range k.ranking {
		shown := p.resultRow(c, k, r)
		height += shown.height(c, width)
	}
	return height
}

func (p *page) frameDaily(c *widget.Context, area scene.Rect, index int) {
	k := &p.dailies.cards[index]
	c.Panel(area)
	area = area.Inset(parts.Padding(c), parts.Padding(c))
	p.frameHeader(c, area.CutTop(headerHeight(c, k, area.W)), index)
	for place, r := range k.ranking {
		shown := p.resultRow(c, k, r)
		strip := area.CutTop(shown.height(c, area.W))
		if k.counted {
			id, reach := widget.ID{Name: "result", Index: index*circle.MaxMembers + place}, strip.Inset(-widget.Gap+2, 0)
			label := c.T("{game}: {name}, {result}", i18n.Term("game", k.game.Title), i18n.Text("name", shown.name(c)), i18n.Text("result", shown.figure))
			touch := c.Control(widget.Spot{ID: id, Role: widget.ButtonRole, Rect: reach, Label: label})
			c.Fill(reach, widget.Corner, c.Theme.Raised.Fade(c.Ease(id, touch.Hovered)))
			c.FocusRing(touch, reach, widget.Corner)
			if parts.ClickSound(p.d, touch.Clicked || touch.Focused && c.Confirmed()) {
				p.review(k.game, r)
			}
		}
		shown.draw(c, strip)
	}
}

func (p *page) frameHeader(c *widget.Context, area scene.Rect, index int) {
	k, button := &p.dailies.cards[index], widget.Button{ID: widget.ID{Name: "play", Index: index}, Label: c.T("Play"), Primary: true}
	thumbnail := thumbnailSize(area.W)
	top := widget.Take(&area, thumbnail)
	if picture := top.CutLeft(thumbnail); c.Visible(picture) {
		k.preview.DrawStill(c, picture)
	}
	top.CutLeft(widget.Gap + 4)
	place := area.CutTop(c.Row)
	switch {
	case narrow(area.W):
	case k.done:
		c.Icon(sprite.IconCheck, top.CutRight(20).Centre(), 18, c.Theme.Good)
	default:
		place = top.CutRight(c.ButtonWidth(button)).Inset(0, (thumbnail-c.Row)/2)
	}
	top = top.Inset(0, (thumbnail-widget.Heading.Line()-widget.Caption.Line())/2)
	c.Heading(top.CutTop(widget.Heading.Line()), c.T(k.game.Title), widget.Heading, c.Theme.Text)
	// Translators: how many members have finished a daily, such as "2 / 5 done". There is little room.
	c.Text(top, c.T("{share} done", i18n.Text("share", parts.OutOf(c, len(k.ranking), len(p.view.Members)))), widget.Caption, c.Theme.Muted)
	if !k.done && parts.ClickSound(p.d, c.Button(place, button)) {
		p.play(k.game)
	}
}

func (p *page) play(g catalog.Game) {
	session, err := challenge.OpenDaily(p.d.Store, g.Game, p.dailies.day)
	if err != nil {
		p.d.CannotOpen(err)
		return
	}
	p.d.Push(play.Resume(p.d, g, session))
}

// review fetches a result's moves, and plays them on the daily as it is dealt here.
func (p *page) review(g catalog.Game, r circle.Result) {
	var session *game.Session
	membership, day := p.status.Membership, p.dailies.day
	p.ask(func(ctx context.Context) error {
		theirs, err := p.d.Circles.Moves(ctx, membership, r)
		if err != nil {
			return err
		}
		record, err := challenge.DailyOf(g.Game, day)
		if err != nil {
			return err
		}
		if record.Moves = theirs.Moves; record.Challenge == nil {
			record.Daily = "" // playing on from a friend's game does not make its score the player's
		}
		session, err = game.Open(g.Rules, record)
		return err
	}, func() { share.Review(p.d, g, session) })
}
