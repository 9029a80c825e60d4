package screen

import (
	"slices"
	"time"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const (
	noteTime    = 4 * time.Second
	warningTime = 12 * time.Second
	ruleTime    = time.Minute

	widestNotice    = 720
	noticeIconWidth = 26
	noticePad       = 6
)

// notices are short messages, shown one at a time in a place that the screen keeps free.
// A warning lasts until its time is up or it is clicked. A note comes before any warning,
// and ends early with its screen or with DropNotes. A refusal is a note that looks like a warning.
type notices struct {
	// list has the one on show first.
	list []notice
	// place is where the screen wants them in this pass.
	place scene.Rect
}

type notice struct {
	message i18n.Message
	warning bool
	refusal bool
	rule    bool
	quote   bool
	until   time.Time // zero until it is shown
	age     float32
}

// Notify tells the player that something was done.
func (d *Director) Notify(message i18n.Message) { d.notices.addNote(notice{message: message}) }

// Quote shows what another player has said. It outlasts a move.
func (d *Director) Quote(message i18n.Message) {
	d.notices.addNote(notice{message: message, quote: true})
}

// Refuse tells the player why what they just tried has changed nothing. Their next try replaces it.
func (d *Director) Refuse(message i18n.Message) {
	d.notices.addNote(notice{message: message, refusal: true})
}

// Explain tells a newcomer a rule, in a note that stays long enough to be studied. It gives way to any trouble on show.
func (d *Director) Explain(rule i18n.Message) {
	if n := &d.notices; len(n.list) == 0 || !n.list[0].refusal && !n.list[0].warning {
		n.addNote(notice{message: rule, rule: true})
	}
}

func (n *notices) addNote(note notice) {
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.warning })
	if len(n.list) > 0 {
		n.list[0].until = time.Time{} // it gets its whole time again
	}
	n.list = slices.Insert(n.list, 0, note)
}

// Warn tells the player, for longer, that something went wrong.
func (d *Director) Warn(message i18n.Message) {
	n := &d.notices
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.warning || old.message.String() == message.String() })
	// The answer to what the player just did comes first, but not before warnings that have yet to be seen.
	at := 0
	for at < len(n.list) && n.list[at].age == 0 {
		at++
	}
	for i := range n.list {
		n.list[i].until = time.Time{}
	}
	n.list = slices.Insert(n.list, at, notice{message: message, warning: true})
}

// WarnOfSearch says that the host could not run a search.
func (d *Director) WarnOfSearch() {
	d.Warn(i18n.Msg("The computer cannot think just now. If this goes on, check your connection and open Tetrad again."))
}

// CannotOpen warns of a game that cannot be opened.
func (d *Director) CannotOpen(err error) {
	d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
}

// Notices returns, in English, the messages that are on show or waiting.
func (d *Director) Notices() []string {
	var texts []string
	for _, n := range d.notices.list {
		texts = append(texts, n.message.String())
	}
	return texts
}

// ShowsNote reports whether a notice is on show.
func (d *Director) ShowsNote() bool { return len(d.notices.list) > 0 }

// DropNotes removes the note, if it has been seen.
func (d *Director) DropNotes() {
	d.notices.list = slices.DeleteFunc(d.notices.list, func(n notice) bool { return !n.warning && !n.quote && !n.until.IsZero() })
}

// PlaceNotices names, for this pass, an area that has no control and no result. Without
// it they lie along the bottom of the window, or over the top of a compact one, where a tap puts them away.
func (d *Director) PlaceNotices(area scene.Rect) { d.notices.place = area }

// NoticeHeight returns the height that the notice on show needs in an area of a width, or 0 if there is none.
func (d *Director) NoticeHeight(c *widget.Context, width float32) float32 {
	if !d.ShowsNote() {
		return 0
	}
	_, _, size := d.notices.list[0].measure(c, width)
	return size[1]
}

func (n *notices) expire(now time.Time) {
	n.place = scene.Rect{}
	n.list = slices.DeleteFunc(n.list, func(old notice) bool { return !old.until.IsZero() && !now.Before(old.until) })
}

// measure sets text that needs more than one line in smaller type.
func (n *notice) measure(c *widget.Context, room float32) (text string, style widget.Style, size scene.Vec2) {
	const frame = noticeIconWidth + 2*widget.Corner
	text, room = c.Say(n.message), min(room, widestNotice)-frame
	style = c.Largest(text, room, widget.Body, widget.Caption)
	width := min(c.Width(text, style)+1, room)
	height := min(c.ParagraphHeight(text, style, width), c.Bounds.H*0.6)
	return text, style, scene.Vec2{width + frame, height + 2*noticePad}
}

func (n *notices) frame(c *widget.Context) {
	// A status is read out only if it was there before its text.
	spot := widget.Spot{ID: widget.ID{Name: "note"}, Role: widget.StatusRole}
	if len(n.list) == 0 {
		c.Part(spot)
		return
	}
	shown := &n.list[0]
	icon, ink, life := sprite.IconCheck, c.Theme.Good, noteTime
	alarming := shown.warning || shown.refusal
	switch {
	case alarming:
		icon, ink, life = sprite.IconWarning, c.Theme.Danger, warningTime
		c.Part(spot)
		spot.ID.Name, spot.Role = "notice", widget.AlertRole
	case shown.rule:
		icon, ink, life = sprite.IconHelp, c.Theme.Accent, ruleTime
	case shown.quote:
		icon, ink = sprite.IconSpeech, c.Theme.Accent
	}
	if shown.until.IsZero() {
		shown.until = c.Now.Add(life)
	}
	c.Advance(&shown.age, entranceTime)
	fade := widget.EaseOut(shown.age / entranceTime)

	place := n.place
	if place.W == 0 && c.Compact {
		place = c.Bounds.Inset(c.Rim, c.Rim)
		place = place.CutTop(c.Row)
	} else if place.W == 0 {
		place = c.Bounds.Inset(widget.Margin, widget.Gap)
		place = place.CutBottom(c.Row)
	}
	text, style, size := shown.measure(c, place.W)
	r := scene.Around(place.Centre(), size[0], size[1])
	r.Y = min(max(r.Y, 2), c.Bounds.H-2-r.H)
	if (alarming || c.Compact) && c.Sense(spot.ID, r).Clicked {
		shown.until = c.Now
	}
	c.WakeIn(shown.until.Sub(c.Now))
	spot.Rect, spot.Label = r, text
	if c.Compact {
		c.Cover(r)
	}
	c.Part(spot)

	c.Box(r, widget.Corner, c.Theme.Raised.Fade(fade), ink.Fade(0.7*fade))
	r = r.Inset(widget.Corner, noticePad)
	c.Icon(icon, r.CutLeft(noticeIconWidth).Shift(-4, 0).Centre(), 18, ink.Fade(fade))
	c.Paragraph(r, text, style, c.Theme.Text.Fade(fade))
}
