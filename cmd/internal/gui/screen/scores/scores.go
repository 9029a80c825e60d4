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
	"tetrad/cmd/internal/play/rating"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/render/scene"
)

const pageWidth = 1000

type page struct {
	d      *screen.Director
	games  []catalog.Game
	titles []string
	game   int

	ratings ratings
	boards  []store.Statistics
	board   int

	boardScroll, tableScroll widget.Scroller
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
	g := p.games[p.game]
	results := p.d.Store.Results(g.Name)
	p.boards, p.board, p.ratings = store.ByBoard(results), 0, ratings{}
	if g.Ladder != nil {
		p.ratings = ratings{rating.OfMatches(results), rating.OfPuzzles(p.d.Store.Attempts(), p.d.Course(g))}
	}
	p.boardScroll, p.tableScroll = widget.Scroller{}, widget.Scroller{}
}

func (p *page) Frame(c *widget.Context) {
	area := layout.Page(c, p.d, c.T("Scores"), pageWidth)
	for i, g := range p.games {
		p.titles[i] = c.T(g.Title)
	}
	if chosen := parts.Tabs(c, p.d, &area, p.titles, p.game); chosen != p.game {
		p.game = chosen
		p.read()
	}
	if len(p.boards) == 0 && !p.ratings.any() {
		title := c.T("No scores in {game} yet", i18n.Term("game", p.games[p.game].Title))
		p.framePlay(c, parts.Empty(c, area, title, c.T("Finish a game, and your ten best on each board will stand here.")))
		return
	}
	if c.Tall || len(p.boards) == 0 {
		button := layout.Foot(&area, parts.TallButton)
		c.Flow("scores", area, &p.tableScroll, func(column *scene.Rect) {
			if p.drawRatings(c, column); len(p.boards) > 0 {
				p.board += parts.Pager(c, p.d, column, wording.Board(c.Printer, p.boards[p.board].Board), parts.Boards, p.board, len(p.boards))
				p.drawScores(c, column)
			}
		})
		p.framePlay(c, button)
		return
	}
	table, boards := layout.Split(area, layout.Pane{Share: 0.27, Least: 250, First: true})
	button := layout.Foot(&boards, parts.TallButton)
	c.Flow("boards", boards, &p.boardScroll, func(column *scene.Rect) { p.frameBoards(c, column) })
	p.framePlay(c, button)
	c.Flow("scores", table, &p.tableScroll, func(column *scene.Rect) {
		p.drawRatings(c, column)
		p.drawScores(c, column)
	})
}

func (p *page) drawRatings(c *widget.Context, column *scene.Rect) {
	if p.ratings.any() {
		parts.Group(c, column, func() { p.ratings.draw(c, column) })
	}
}

func (p *page) drawScores(c *widget.Context, column *scene.Rect) {
	board, ladder := &p.boards[p.board], p.games[p.game].Ladder
	parts.Group(c, column, func() {
		if ladder != nil {
			drawRecord(c, column, board)
		} else {
			drawFigures(c, column, board)
		}
		drawOpponents(c, column, board, ladder)
	})
	parts.Group(c, column, func() {
		if ladder != nil {
			drawTable(c, column, board.Latest, ladder)
		} else {
			drawTable(c, column, board.Top, nil)
		}
	})
}

func (p *page) framePlay(c *widget.Context, r scene.Rect) {
	g := p.games[p.game]
	if parts.ClickSound(p.d, c.Button(r, widget.Button{Name: "play", Label: c.T("Play {game}", i18n.Term("game", g.Title)), Primary: true})) {
		p.d.Push(setup.New(p.d, g))
	}
}

func (p *page) frameBoards(c *widget.Context, column *scene.Rect) {
	const padX, padY = widget.Pad - 4, widget.Gap
	for i := range p.boards {
		board, width := &p.boards[i], column.W-2*padX
		label, figures := wording.Board(c.Printer, board.Board), c.N("{n} game · best {score}", "{n} games · best {score}", board.Played, i18n.Int("score", board.Best))
		if p.games[p.game].Ladder != nil {
			figures = recordText(c, board)
		}
		card := widget.Take(column, c.TextHeight(label, widget.Strong, width)+c.TextHeight(figures, widget.Caption, width)+2*padY)
		if pressed, _ := c.Card(widget.ID{Name: "board", Index: i}, card, i == p.board); parts.ClickSound(p.d, pressed) {
			p.board = i
		}
		card = card.Inset(padX, padY)
		parts.Line(c, &card, label, widget.Strong, c.Theme.Text)
		parts.Line(c, &card, figures, widget.Caption, c.Theme.Muted)
	}
}
