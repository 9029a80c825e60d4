// Package scores is the screen of the best scores and statistics, for each game and board.
package scores

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/render/scene"
)

// boardHeight leaves room for a board's name to take two lines.
const boardHeight = 66

type page struct {
	d      *screen.Director
	games  []catalog.Game
	titles []string
	game   int

	boards []store.Statistics
	board  int
	scroll widget.Scroller
}

// New returns the scores screen, open at the game that was finished last.
func New(d *screen.Director) screen.Screen {
	p := &page{d: d, games: catalog.All()}
	p.titles = make([]string, len(p.games))
	var latest store.Result
	for i, g := range p.games {
		if results := d.Store.Results(g.Name); len(results) > 0 && results[0].When.After(latest.When) {
			p.game, latest = i, results[0]
		}
	}
	return p
}

func (p *page) Enter() { p.read() }
func (p *page) Leave() {}

func (p *page) read() {
	p.boards, p.board, p.scroll = store.ByBoard(p.d.Store.Results(p.games[p.game].Name)), 0, widget.Scroller{}
}

func (p *page) Frame(c *widget.Context) {
	area := layout.Page(c, p.d, c.T("Scores"), layout.PageWidth)
	for i, g := range p.games {
		p.titles[i] = c.T(g.Title)
	}
	c.NameNext(c.T("Game"))
	if chosen := c.Choice("Game", parts.Tabs(c, &area), p.titles, p.game); parts.ClickSound(p.d, chosen != p.game) {
		p.game = chosen
		p.read()
	}
	if len(p.boards) == 0 {
		title := c.T("No scores in {game} yet", i18n.Term("game", p.games[p.game].Title))
		p.framePlay(c, parts.Empty(c, area, title, c.T("Finish a game, and your ten best on each board will stand here.")))
		return
	}
	area, side := layout.Split(area, layout.Pane{Share: 0.27, Least: 250, First: true})
	button := side.CutBottom(parts.TallButton)
	side.CutBottom(widget.Pad)
	p.frameBoards(c, side)
	p.framePlay(c, button)
	board := &p.boards[p.board]
	drawFigures(c, area.CutTop(min(area.H*0.15, 84)), board)
	area.CutTop(widget.Gap)
	drawOpponents(c, &area, board, p.games[p.game].Ladder)
	drawTable(c, area, board.Top, p.games[p.game].Ladder)
}

func (p *page) framePlay(c *widget.Context, r scene.Rect) {
	g := p.games[p.game]
	if parts.ClickSound(p.d, c.Button(r, widget.Button{Name: "play", Label: c.T("Play {game}", i18n.Term("game", g.Title)), Primary: true})) {
		p.d.Push(setup.New(p.d, g))
	}
}

func (p *page) frameBoards(c *widget.Context, area scene.Rect) {
	c.Scroll("boards", area, &p.scroll, float32(len(p.boards))*(boardHeight+widget.Gap)-widget.Gap, func(content scene.Rect) {
		for i := range p.boards {
			card, board := content.CutTop(boardHeight), &p.boards[i]
			content.CutTop(widget.Gap)
			if pressed, _ := c.Card(widget.ID{Name: "board", Index: i}, card, i == p.board); parts.ClickSound(p.d, pressed) {
				p.board = i
			}
			if c.Visible(card) {
				card = card.Inset(widget.Pad-4, widget.Gap/2)
				card.CutBottom(widget.Gap / 2)
				figures, label := card.CutBottom(widget.Caption.Line()), wording.Board(c.Printer, board.Board)
				c.Text(card, label, c.Largest(label, card.W, widget.Strong, widget.Caption), c.Theme.Text)
				c.Text(figures, c.N("{n} game · best {score}", "{n} games · best {score}", board.Played, i18n.Int("score", board.Best)), widget.Caption, c.Theme.Muted)
			}
		}
	})
}
