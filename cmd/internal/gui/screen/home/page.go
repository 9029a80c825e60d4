package home

import (
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// page lists every way to play one game.
type page struct {
	picker.Screen
	card *card
	ways []way
}

type way struct {
	name        string
	icon        sprite.Icon
	title, text i18n.Message
	open        func(*widget.Context)
}

func newPage(k *card) *page {
	p := &page{card: k}
	p.Screen = picker.Screen{Director: k.d, Shelf: p}
	return p
}

// Read lists the ways, the likeliest first.
func (p *page) Read() widget.ID {
	d, k, g := p.Director, p.card, p.card.game
	p.ways = nil
	add := func(name string, icon sprite.Icon, title i18n.Phrase, text i18n.Message, open func(*widget.Context)) {
		p.ways = append(p.ways, way{name, icon, i18n.Msg(title), text, open})
	}
	if k.offered != nil {
		s := k.continuation(k.offered)
		add("continue", sprite.IconRight, "Continue", s.detail, func(*widget.Context) {
			d.Pop() // this page would go on offering the game as it stood
			s.open()
		})
	}
	if g.Ladder != nil {
		add("opponents", sprite.IconPodium, "Opponents", k.nextOpponent().detail, func(*widget.Context) { d.Push(newLadder(d, g)) })
		add("two players", sprite.IconFriends, "Two players", i18n.Msg("Take turns on this screen"), func(*widget.Context) { setup.TwoPlayers(d, g) })
	} else {
		add("free play", sprite.IconPlay, "Free play", i18n.Msg("A new deal, with your last options"), func(c *widget.Context) { setup.Deal(c, d, g) })
	}
	earned, most := d.Course(g).Stars()
	course := i18n.Phrase("Levels")
	if g.Puzzles {
		course = "Puzzles"
	}
	add("levels", sprite.IconStar, course, i18n.MsgN("{earned} of {n} star", "{earned} of {n} stars", most, i18n.Int("earned", earned)), func(*widget.Context) { d.Push(levels.New(d, g)) })
	lessons := d.Lessons(g)
	done := i18n.MsgN("{done} of {n} lesson done", "{done} of {n} lessons done", len(lessons.Levels), i18n.Int("done", lessons.Chapters[0].Passed))
	add("how to play", sprite.IconHelp, "How to play", done, func(*widget.Context) { d.Push(play.School(d, g)) })
	add("new game", sprite.IconPlus, "Custom game", i18n.Msg("Choose the board and the rules"), func(*widget.Context) { d.Push(setup.New(d, g)) })
	return widget.ID{Name: p.ways[0].name}
}

func (p *page) Page(c *widget.Context) picker.Page {
	return picker.Page{Title: c.T(p.card.game.Title), Width: 1040, Pane: layout.Pane{Share: 0.44, First: true}}
}

func (p *page) Detail(c *widget.Context, r scene.Rect) {
	pitch := c.T(p.card.game.Pitch)
	r = scene.Around(r.Centre(), r.W, min(r.H, 1.1*r.W))
	c.TextCentred(r.CutBottom(c.TextHeight(pitch, widget.Body, r.W)+widget.Gap), pitch, widget.Body, c.Theme.Muted)
	p.card.preview.Draw(c, r.Inset(widget.Pad, widget.Gap))
}

// Things leaves the top of a tall window to the picture, so that the ways lie under the thumb.
func (p *page) Things(c *widget.Context, area scene.Rect) {
	const leastDetail = 140
	if spare := area.H - p.RowsHeight() - widget.Pad; c.Tall && spare > leastDetail {
		p.Detail(c, widget.Take(&area, spare))
	} else if !c.Tall {
		area.CutTop(max(spare, 0) / 2)
	}
	_, picked := p.Rows(c, area, "", 1, len(p.ways), func(i int) picker.Row {
		w := &p.ways[i]
		row := picker.Row{ID: widget.ID{Name: w.name}, Title: c.Say(w.title), Text: c.Say(w.text), Icon: w.icon, Fill: c.Theme.Raised, Ink: c.Theme.Text}
		if row.Next = i == 0; row.Next {
			row.Fill, row.Ink = c.Theme.Primary, c.Theme.OnPrimary
		}
		return row
	})
	if picked >= 0 {
		p.ways[picked].open(c)
	}
}
