// Package home is the home screen: what to do next, the games as cards, and the way to every other screen.
package home

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/history"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/scores"
	"tetrad/cmd/internal/gui/screen/settings"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const (
	widest, tallest = 1360, 820
	// Below oneRowWidth the cards stand two by two.
	oneRowWidth = 1060
)

// places are the screens that Home's foot leads to.
var places = []struct {
	name  string
	label i18n.Phrase
	open  func(*screen.Director) screen.Screen
}{
	{"friends", "Friends", friends.New},
	{"history", "History", history.New},
	{"scores", "Scores", scores.New},
	{"editor", "Lattice editor", func(d *screen.Director) screen.Screen { return editor.New(d, nil, "") }},
	{"settings", "Settings", settings.New},
}

type home struct {
	d           *screen.Director
	cards       []*card
	suggestions []suggestion
	tooltip     widget.Tooltip
	// welcoming says that the school is offered in place of the suggestions.
	welcoming   bool
	safekeeping safekeeping
	// streak counts the days in a row with a daily finished.
	streak int
	// day is the day of the year on which the cards were read, or 0 if they are out of date.
	day int
	// reading is true until every card has been read and the suggestions made.
	reading bool
	turn    float32
	// pointedAt is the card that the pointer was on last. At plain quality only its board turns, since four cost too much.
	pointedAt int
	// frames counts the first few frames, and last is the time of the latest. A board's first picture
	// is slow to draw, so they come in one to a frame, and the window opens without waiting for any.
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

func (h *home) Frame(c *widget.Context) {
	h.refresh(c)
	area := c.Bounds.Inset(widget.Margin, widget.Pad)
	area = scene.Around(area.Centre(), min(area.W, widest), min(area.H, tallest))
	gap := min(max(area.H-560, 0)/8+widget.Gap, widget.Pad)
	title := area.CutTop(min(area.H*0.1, 84))
	h.drawTitle(c, title)
	area.CutTop(gap)
	h.frameNext(c, area.CutTop(min(area.H*0.15, 88)))
	foot := area.CutBottom(c.Row)
	area = area.Inset(0, gap)

	columns := len(h.cards)
	if area.W < oneRowWidth {
		columns = 2
	}
	rows := (len(h.cards) + columns - 1) / columns
	for i, card := range h.cards {
		r := area.Row(i/columns, rows, gap).Column(i%columns, columns, widget.Pad)
		if r.Contains(c.Pointer) {
			h.pointedAt = i
		}
		card.frame(c, r, h.frames > i+1, c.Rich || i == h.pointedAt, &h.tooltip)
	}
	h.frameFoot(c, scene.Around(foot.Centre(), min(foot.W, 880), foot.H))
	if h.offersSafekeeping() && !h.d.ShowsNote() { // last, so that the keyboard starts where it always does
		h.frameSafekeeping(c, title)
	}
	h.tooltip.Draw(c)
}

// refresh reads the player's files when Home is entered and when the date changes.
func (h *home) refresh(c *widget.Context) {
	if h.day != c.Now.YearDay() {
		h.day, h.reading = c.Now.YearDay(), true
		for _, card := range h.cards {
			card.read()
		}
	}
	if h.frames <= len(h.cards) {
		if !c.Now.Equal(h.last) {
			h.frames, h.last = h.frames+1, c.Now
		}
		c.Animate()
	}
	done := true
	for _, card := range h.cards {
		if s, ok := parts.Poll(c, &card.reading); ok {
			if card.take(s); card.pressed != nil && h.d.Top() == h {
				card.pressed()
			}
		}
		done = done && !card.reading.Running()
	}
	if h.reading && done {
		if h.suggestions == nil && c.Focused() == dailyID(0) {
			c.Focus(widget.ID{}) // the first suggestion, now that there is one
		}
		h.reading, h.suggestions, h.welcoming = false, h.suggest(), h.isNewcomer()
		h.readDailies(c.Now)
		h.askToPersist()
	}
}

// drawTitle gives way to a notice, for which Home has no other free place.
func (h *home) drawTitle(c *widget.Context, r scene.Rect) {
	if h.d.PlaceNotices(r); h.d.ShowsNote() || h.offersSafekeeping() {
		return
	}
	name, motto := c.Verbatim("Tetrad"), c.T("Four games of rows, cubes and spheres")
	h.turn += c.Ambient() * parts.TurnRate
	r = scene.Around(r.Centre(), r.H+c.Width(name, widget.Display)+c.Width(motto, widget.Body)+2*widget.Pad+2, r.H)
	parts.Emblem(c, r.CutLeft(r.H), h.turn)
	r.CutLeft(widget.Pad)
	r.CutLeft(c.Text(r, name, widget.Display, c.Theme.Text) + widget.Pad)
	c.Text(r.Shift(0, 12), motto, widget.Body, c.Theme.Muted)
}

func (h *home) frameFoot(c *widget.Context, r scene.Rect) {
	count := len(places) + int(widget.OneIf(h.d.Desktop))
	for i, place := range places {
		if parts.ClickSound(h.d, c.Button(r.Column(i, count, widget.Gap), widget.Button{Name: place.name, Label: c.T(place.label)})) {
			h.d.Push(place.open(h.d))
		}
	}
	if h.d.Desktop && c.Button(r.Column(count-1, count, widget.Gap), widget.Button{Name: "quit", Label: c.T("Quit")}) {
		h.d.Quit()
	}
}
