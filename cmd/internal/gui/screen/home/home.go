// Package home is the home screen: one next step, today's dailies, the games as cards, and the way to every other screen.
package home

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/render/scene"
)

const widest, tallest = 1360, 820

type home struct {
	d     *screen.Director
	cards []*card
	// next is the one thing that Home urges, and waiting are the other matches with friends.
	next        suggestion
	waiting     []suggestion
	matches     []live.Listed
	safekeeping safekeeping
	// streak counts the days in a row with a daily finished.
	streak int
	// day is the day of the year on which the cards were read, or 0 if they are out of date.
	day int
	// reading is true until every card has been read and the next step chosen. pressed, if not nil, waits for that.
	reading bool
	pressed func()

	scroll  widget.Scroller
	tooltip widget.Tooltip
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

// Frame keeps the bar under the thumb in a tall window, and beside the title in any other.
func (h *home) Frame(c *widget.Context) {
	h.refresh(c)
	area := c.Bounds.Inset(c.Rim, min(c.Rim-4, widget.Pad))
	area = scene.Around(area.Centre(), min(area.W, widest), min(area.H, tallest+c.Bounds.H*widget.OneIf(c.Tall)))
	var bar scene.Rect
	if c.Tall {
		bar = layout.Foot(&area, barHeight(c, area.W))
	} else {
		header := area.CutTop(max(c.Tool, widget.Title.Size+4, widget.OneIf(!c.Compact)*min(area.H*0.1, 76)))
		area.CutTop(gap(c))
		bar = header.CutRight(barWidth(c, header.W)).Inset(0, (header.H-c.Tool)/2)
		h.drawTitle(c, header)
	}
	c.Flow("home", area, &h.scroll, func(column *scene.Rect) {
		top := column.Y
		if c.Tall {
			h.drawTitle(c, widget.Take(column, min(max(area.H/15, 36), 56)))
		}
		h.frameNextAndToday(c, column)
		if h.offersSafekeeping() {
			parts.Group(c, column, func() { h.frameSafekeeping(c, column) })
		}
		h.frameCards(c, column, area.H-(column.Y-top))
	})
	h.frameBar(c, bar)
	h.tooltip.Draw(c)
}

// gap returns the room between Home's parts.
func gap(c *widget.Context) float32 {
	if c.Compact {
		return widget.Gap + 2
	}
	return widget.Pad
}

func (h *home) frameNextAndToday(c *widget.Context, column *scene.Rect) {
	const leastHalf = 280
	if half := column.Column(0, 2, gap(c)).W; c.Tall || half < leastHalf {
		h.frameNext(c, column.CutTop(h.nextHeight(c, column.W)))
		h.frameWaiting(c, column)
		column.CutTop(gap(c) / 2)
		h.frameToday(c, column.CutTop(h.todayHeight(c, column.W)))
	} else {
		row := column.CutTop(max(h.nextHeight(c, half), h.todayHeight(c, half), widget.OneIf(!c.Compact)*min(c.Bounds.H*0.2, 150)))
		h.frameNext(c, row.Column(0, 2, gap(c)))
		h.frameToday(c, row.Column(1, 2, gap(c)))
		h.frameWaiting(c, column)
	}
	column.CutTop(gap(c))
}

// frameCards fills a height with the games, or takes more if that would leave them too low.
func (h *home) frameCards(c *widget.Context, column *scene.Rect, height float32) {
	const leastWidth = 140
	columns := len(h.cards) // in one row, unless that makes them too narrow or too long
	for columns > 1 && (column.W < float32(columns)*leastWidth || columns > 2 && height > column.W*0.46) {
		columns /= 2
	}
	rows := (len(h.cards) + columns - 1) / columns
	var least float32
	for _, k := range h.cards {
		least = max(least, k.leastHeight(c, column.Column(0, columns, gap(c)).W))
	}
	area := widget.Take(column, max(height-1, float32(rows)*(least+gap(c))-gap(c)))
	for i, k := range h.cards {
		r := area.Row(i/columns, rows, gap(c)).Column(i%columns, columns, gap(c))
		if r.Contains(c.Pointer) {
			h.pointedAt = i
		}
		h.frameCard(c, r, k)
	}
}

// refresh reads the player's files when Home is entered and when the date changes.
func (h *home) refresh(c *widget.Context) {
	if h.day != c.Now.YearDay() {
		h.day, h.reading, h.pressed = c.Now.YearDay(), true, nil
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
			card.take(s)
		}
		done = done && !card.reading.Running()
	}
	if !h.reading && !sameMatches(h.matches, h.d.Matches()) {
		h.chooseNext(c.Now)
	}
	if !h.reading || !done {
		return
	}
	h.reading = false
	h.readDailies(c.Now)
	h.chooseNext(c.Now)
	h.askToPersist()
	if h.pressed != nil && h.d.Top() == h {
		h.pressed()
	}
}

// onceRead acts once the files have been read, so that a press never opens an older state of a game.
func (h *home) onceRead(act func()) {
	if h.reading {
		h.pressed = act
	} else {
		act()
	}
}

// drawTitle gives way to a notice in a wide window, where Home has no other free place.
func (h *home) drawTitle(c *widget.Context, r scene.Rect) {
	style := widget.Title
	if !c.Compact {
		style = widget.Display
		if h.d.PlaceNotices(r.Inset(widget.Gap, 0)); h.d.ShowsNote() {
			return
		}
	}
	h.turn += c.Ambient() * parts.TurnRate
	parts.Emblem(c, r.CutLeft(r.H), h.turn)
	r.CutLeft(r.H / 5)
	r.CutLeft(c.Heading(r, c.Verbatim("Tetrad"), style, c.Theme.Text) + widget.Pad)
	if motto := c.T("Four games of rows, cubes and spheres"); c.Width(motto, widget.Body)+widget.Pad < r.W {
		c.Text(r.Shift(0, (style.Size-widget.Body.Size)*0.36), motto, widget.Body, c.Theme.Muted)
	}
}
