package screen

import (
	"slices"
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice/textfile"
	"tetrad/render/scene"
)

const (
	noteTime    = 4 * time.Second
	warningTime = 12 * time.Second
	mostNotices = 3
	noticeWidth = 560
)

// notices are short messages over any screen. A warning stands at the top until its time
// is up or it is clicked. A note lies at the bottom, lets clicks through, and ends early with its
// screen or with DropNotes.
type notices struct{ list []notice }

type notice struct {
	text    string
	warning bool
	until   time.Time // set when it is first shown
	age     float32
}

// Notify tells the player that something was done.
func (d *Director) Notify(text string) { d.notices.add(notice{text: text}) }

// Warn tells the player, for longer, that something went wrong.
func (d *Director) Warn(text string) { d.notices.add(notice{text: text, warning: true}) }

// Notices returns the messages that are on show or waiting.
func (d *Director) Notices() []string {
	var texts []string
	for _, n := range d.notices.list {
		texts = append(texts, n.text)
	}
	return texts
}

// ShowsNote reports whether a note lies over the bottom of the screen.
func (d *Director) ShowsNote() bool {
	return slices.ContainsFunc(d.notices.list, func(n notice) bool { return !n.warning })
}

// DropNotes removes the notes that have been seen.
func (d *Director) DropNotes() {
	d.notices.list = slices.DeleteFunc(d.notices.list, func(n notice) bool { return !n.warning && !n.until.IsZero() })
}

// add drops earlier notes, which are out of date, but no warning unless it is repeated.
func (n *notices) add(next notice) {
	next.text = textfile.Printable(next.text)
	n.list = append(slices.DeleteFunc(n.list, func(old notice) bool { return !old.warning || old.text == next.text }), next)
}

func (n *notices) expire(now time.Time) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.until.IsZero() && !now.Before(old.until) })
}

func (n *notices) frame(c *ui.Context) {
	top := float32(ui.Pad)
	for i := range n.list[:min(len(n.list), mostNotices)] {
		if bottom := n.list[i].frame(c, i, top); n.list[i].warning {
			top = bottom + ui.Gap
		}
	}
}

// frame lays a notice out, a warning from a height down, and returns its bottom.
func (n *notice) frame(c *ui.Context, index int, top float32) float32 {
	icon, ink, life := atlas.IconCheck, c.Theme.Good, noteTime
	if n.warning {
		icon, ink, life = atlas.IconWarning, c.Theme.Danger, warningTime
	}
	if n.until.IsZero() {
		n.until = c.Now.Add(life)
	}
	c.Advance(&n.age, entranceTime)

	const iconWidth = 28
	width := min(c.Width(n.text, ui.Body), noticeWidth)
	height := min(c.ParagraphHeight(n.text, ui.Body, width), 4*ui.Body.Line())
	r := scene.Rect{W: width + iconWidth + 2*ui.Pad, H: height + 2*ui.Corner}
	r.X, r.Y = c.Bounds.Centre()[0]-r.W/2, ui.Lerp(top-r.H, top, ui.EaseOut(n.age/entranceTime))
	if !n.warning {
		r.Y = c.Bounds.H - (r.H+ui.Gap)*ui.EaseOut(n.age/entranceTime)
	} else if c.Sense(ui.ID{Name: "notice", Index: index}, r).Clicked {
		n.until = c.Now
	}
	c.WakeIn(n.until.Sub(c.Now))

	c.Paint(scene.Shape{Rect: r.Shift(0, 3), Radius: ui.Pad, Blur: 8, Fill: c.Theme.Shadow})
	c.Box(r, ui.Corner, c.Theme.Raised, ink.Fade(0.7))
	text := r.Inset(ui.Pad, ui.Corner)
	c.Icon(icon, text.CutLeft(iconWidth).Shift(-5, 0).Centre(), 18, ink)
	c.Paragraph(text, n.text, ui.Body, c.Theme.Text)
	return r.Bottom()
}
