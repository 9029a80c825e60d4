// Package lesson is the illustrated page that teaches a game.
package lesson

import (
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
)

type page struct {
	d    *screen.Director
	game catalog.Game
}

// New returns a game's How to play page.
func New(d *screen.Director, g catalog.Game) screen.Screen { return &page{d, g} }

func (p *page) Enter() {}
func (p *page) Leave() {}

func (p *page) Frame(c *ui.Context) {
	if _, back := c.Page(p.game.Title, 1100); back {
		p.d.Pop()
	}
}
