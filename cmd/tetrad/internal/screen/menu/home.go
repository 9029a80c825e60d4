// Package menu is the home screen: the games as cards, and the way to every other screen.
package menu

import (
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/history"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/scores"
	"tetrad/cmd/tetrad/internal/screen/settings"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

const (
	widest, tallest = 1360, 760
	// Below oneRowWidth the cards stand two by two.
	oneRowWidth = 1060
)

// places are the screens that Home's foot leads to.
var places = []struct {
	label string
	open  func(*screen.Director) screen.Screen
}{
	{"History", history.New},
	{"Scores", scores.New},
	{"Lattice editor", func(d *screen.Director) screen.Screen { return editor.New(d, nil, "") }},
	{"Settings", settings.New},
}

type home struct {
	d     *screen.Director
	cards []*card
	// day is the day of the year on which the cards were read, or 0 if they are out of date.
	day  int
	turn float32
	// frames counts the first few, the latest at last. A board's first picture is dear,
	// so they come in one to a frame, and the window opens without waiting for any.
	frames int
	last   time.Time
}

// Home returns the first screen.
func Home(d *screen.Director) screen.Screen {
	h := &home{d: d}
	for i, g := range catalog.All() {
		h.cards = append(h.cards, &card{d: d, game: g, index: i})
	}
	return h
}

func (h *home) Enter() { h.day = 0 }
func (h *home) Leave() {}

func (h *home) Frame(c *ui.Context) {
	if h.day != c.Now.YearDay() {
		h.day = c.Now.YearDay()
		for _, card := range h.cards {
			card.read(c.Now)
		}
	}
	if h.frames <= len(h.cards) {
		if !c.Now.Equal(h.last) {
			h.frames, h.last = h.frames+1, c.Now
		}
		c.Animate()
	}
	area := c.Bounds.Inset(ui.Margin, ui.Margin-4)
	area = scene.Around(area.Centre(), min(area.W, widest), min(area.H, tallest))
	h.drawTitle(c, area.CutTop(min(area.H*0.125, 92)))
	foot := area.CutBottom(ui.RowHeight)
	area = area.Inset(0, ui.Pad)

	columns := len(h.cards)
	if area.W < oneRowWidth {
		columns = 2
	}
	rows := (len(h.cards) + columns - 1) / columns
	for i, card := range h.cards {
		card.frame(c, area.Row(i/columns, rows, ui.Pad).Column(i%columns, columns, ui.Pad), h.frames > i+1)
	}
	h.frameFoot(c, scene.Around(foot.Centre(), min(foot.W, 752), foot.H))
}

func (h *home) drawTitle(c *ui.Context, r scene.Rect) {
	const name, motto = "Tetrad", "Four games of rows, cubes and spheres"
	h.turn += c.Ambient() * parts.TurnRate
	words := c.Width(motto, ui.Body) + 2
	r = scene.Around(r.Centre(), r.H+ui.Pad+words, r.H)
	parts.Emblem(c, r.CutLeft(r.H), h.turn)
	lines := scene.Around(r.CutRight(words).Centre(), words, ui.Display.Size+ui.Body.Line())
	c.Text(lines.CutTop(ui.Display.Size), name, ui.Display, c.Theme.Text)
	c.Text(lines.Shift(2, 0), motto, ui.Body, c.Theme.Muted)
}

func (h *home) frameFoot(c *ui.Context, r scene.Rect) {
	count := len(places) + 1
	for i, place := range places {
		if parts.Tapped(h.d, c.Button(r.Column(i, count, ui.Gap), ui.Button{Label: place.label})) {
			h.d.Push(place.open(h.d))
		}
	}
	if c.Button(r.Column(count-1, count, ui.Gap), ui.Button{Label: "Quit"}) {
		h.d.Quit()
	}
}
