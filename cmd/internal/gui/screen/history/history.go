// Package history lists the games that were played, to review, resume, share or forget.
package history

import (
	"context"
	"slices"
	"sync"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/task"
	"tetrad/render/scene"
)

var listID = widget.ID{Name: "games"}

type page struct {
	d     *screen.Director
	games []catalog.Game
	// tabs are All and then the games.
	tabs []string
	tab  int

	listing task.Task[[]entry]
	all     []entry
	listed  []*entry
	chosen  int
	scroll  widget.Scroller
	// placed is whether the chosen game has been scrolled into view.
	placed bool

	detail
}

// New returns the history screen.
func New(d *screen.Director) screen.Screen {
	p := &page{d: d, games: catalog.All()}
	p.tabs = make([]string, 1+len(p.games))
	p.listing.Start(nil, func(context.Context) []entry { return readEntries(d.Store, p.games) })
	return p
}

func (p *page) Enter() {}
func (p *page) Leave() {}

// namePuzzles finds the packs of the challenges that have no name, and so are stored under their ID.
func (p *page) namePuzzles() {
	for i := range p.games {
		g := &p.games[i]
		levels := sync.OnceValue(func() challenge.Course { return p.d.Course(*g) })
		for j := range p.all {
			if e := &p.all[j]; e.game == g && g.Puzzles && e.Board.Challenge != "" {
				if level := levels().Find(e.Board.Challenge); level != nil {
					e.pack, e.number = levels().Chapters[level.Chapter].Name, level.Number
				}
			}
		}
	}
}

// list picks out the games of the tab. The chosen game stays so if it is among them.
func (p *page) list() {
	var chosenID string
	if len(p.listed) > 0 {
		chosenID = p.listed[p.chosen].ID
	}
	p.listed = nil
	for i := range p.all {
		if p.tab == 0 || p.all[i].game == &p.games[p.tab-1] {
			p.listed = append(p.listed, &p.all[i])
		}
	}
	p.choose(slices.IndexFunc(p.listed, func(e *entry) bool { return e.ID == chosenID }))
}

func (p *page) choose(i int) { p.chosen, p.placed = max(min(i, len(p.listed)-1), 0), false }

func (p *page) Frame(c *widget.Context) {
	if entries, ok := parts.Poll(c, &p.listing); ok {
		p.all = entries
		p.namePuzzles()
		p.list()
		c.Focus(listID)
	}
	area := layout.Page(c, p.d, c.T("History"), layout.PageWidth)
	if p.listing.Running() {
		return
	}
	p.tabs[0] = c.T("games|All")
	for i := range p.games {
		p.tabs[1+i] = c.T(p.games[i].Title)
	}
	count := area
	if tab := parts.Tabs(c, p.d, &area, p.tabs, p.tab); tab != p.tab {
		p.tab = tab
		p.list()
	}
	if len(p.listed) == 0 {
		button := parts.Empty(c, area, c.T("No games yet"), c.T("Every game that you play is kept here, to resume or review."))
		if parts.ClickSound(p.d, c.Button(button, widget.Button{Name: "leave", Label: c.T("Choose a game"), Primary: true})) {
			p.d.Pop()
		}
		return
	}
	if c.Compact {
		p.frameList(c, area)
		return
	}
	c.TextRight(count.CutTop(c.Row), c.N("{n} game", "{n} games", len(p.listed)), widget.Body, c.Theme.Muted)
	area, side := layout.Split(area, layout.Pane{Share: 0.4, Least: 310})
	p.frameList(c, area)
	p.frameDetail(c, side)
}

// frameList is one widget however long the list is, and lays out only the rows in view.
func (p *page) frameList(c *widget.Context, area scene.Rect) {
	rowHeight := rowHeight(area.W)
	touch := c.Control(widget.Spot{ID: listID, Role: widget.ListRole, Rect: area, Label: c.T("History")})
	if touch.Focused {
		p.walk(c, int(area.H/rowHeight))
	}
	if !p.placed {
		p.placed = true
		p.scroll.Reveal(float32(p.chosen)*rowHeight, float32(p.chosen+1)*rowHeight, area.H)
	}
	c.Scroll("list", area, &p.scroll, float32(len(p.listed))*rowHeight, func(content scene.Rect) {
		first := max(int((area.Y-content.Y)/rowHeight), 0)
		for i := first; i < min(first+int(area.H/rowHeight)+2, len(p.listed)); i++ {
			row := scene.Rect{X: area.X, Y: content.Y + float32(i)*rowHeight, W: area.W, H: rowHeight - 6}
			pointed := touch.Hovered && row.Contains(c.Pointer)
			option := widget.Spot{ID: widget.ID{Name: "entry", Index: i}, Role: widget.OptionRole, Rect: row, On: i == p.chosen}
			if parts.ClickSound(p.d, c.Part(option) || pointed && touch.Clicked) {
				p.choose(i)
				if c.Focus(listID); c.Compact {
					p.d.Show(p.frameSheet)
				}
			}
			chosen := widget.OneIf(i == p.chosen && (!c.Compact || c.KeyboardInUse()))
			c.Box(row, widget.Corner, c.Theme.Panel.Mix(c.Theme.Raised, 0.6*max(chosen, widget.OneIf(pointed))), c.Theme.Edge.Mix(c.Theme.Accent, chosen))
			if i == p.chosen {
				c.FocusRing(touch, row, widget.Corner)
			}
			drawEntry(c, row.Inset(min(parts.Padding(c), widget.Pad-2), 5), p.listed[i])
		}
	})
}

func (p *page) walk(c *widget.Context, pageful int) {
	to := p.chosen
	switch {
	case c.Compact && c.Confirmed():
		p.d.Show(p.frameSheet)
		return
	case (p.listed[to].inProgress() || p.listed[to].openMatch()) && c.Confirmed():
		p.resume()
		return
	case c.Confirmed():
		p.review()
		return
	case to > 0 && c.Pressed(widget.Up): // from the top it leads on to the tabs
		to--
	case c.Pressed(widget.Down):
		to++
	case c.Pressed(widget.PageUp):
		to -= pageful
	case c.Pressed(widget.PageDown):
		to += pageful
	case c.Pressed(widget.Home):
		to = 0
	case c.Pressed(widget.End):
		to = len(p.listed)
	default:
		return
	}
	c.UseKeyboard()
	p.choose(to)
}
