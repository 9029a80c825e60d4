package home

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// welcomeKey is marked as seen when the player declines the school.
const welcomeKey = "welcome"

// isNewcomer reports whether the player has no progress yet, and has not declined the school.
func (h *home) isNewcomer() bool { return !h.hasProgress() && !h.d.Store.Seen(welcomeKey) }

// hasProgress reports whether the player has any game, score or lesson.
func (h *home) hasProgress() bool {
	files := h.d.Store
	played := slices.ContainsFunc(h.cards, func(k *card) bool {
		return k.saved != nil && k.saved.Len() > 0 || len(files.Results(k.game.Name)) > 0
	})
	return played || len(files.Progress()) > 0 || len(files.History()) > 0
}

// frameWelcome offers the first game's lessons. It covers nothing, so the player may also just ignore it.
func (h *home) frameWelcome(c *widget.Context, r scene.Rect) {
	g := h.cards[0].game
	c.Box(r, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)
	r = r.Inset(widget.Corner, widget.Gap)
	buttons := r.CutBottom(c.Row)
	text := c.T("New here? Learn {game} by playing, in ten minutes.", i18n.Term("game", g.Title))
	c.Text(r.Inset(widget.Gap/2, 0).Shift(0, -2), text, c.Largest(text, r.W-widget.Gap, widget.Heading, widget.Strong), c.Theme.Text)
	decline := buttons.CutRight(buttons.W / 3)
	buttons.CutRight(widget.Gap)
	if parts.ClickSound(h.d, c.Button(buttons, widget.Button{Name: "first lesson", Label: c.T("Start the first lesson"), Primary: true})) {
		play.School(h.d, g).OpenNext()
	}
	if parts.ClickSound(h.d, c.Button(decline, widget.Button{Name: "not now", Label: c.T("Not now")})) {
		h.d.Store.MarkSeen(welcomeKey)
		h.welcoming = false
	}
}

// studying returns the card of the game whose lesson was passed last, or nil if a level has been played since.
func (h *home) studying() *card {
	last := slices.MaxFunc(h.cards, func(a, b *card) int { return a.lessons.LastPlayed().Compare(b.lessons.LastPlayed()) })
	when := last.lessons.LastPlayed()
	if when.IsZero() || slices.ContainsFunc(h.cards, func(k *card) bool { return k.course.LastPlayed().After(when) }) {
		return nil
	}
	return last
}

// nextLesson goes on with the lessons that the player has begun.
func (h *home) nextLesson() suggestion {
	k := h.studying()
	if k == nil {
		return suggestion{}
	}
	next := k.lessons.Next()
	if next == nil {
		return suggestion{}
	}
	return suggestion{
		name: "next lesson", kind: i18n.Msg("Next lesson"), title: i18n.Msg(k.game.Title),
		detail: numbered(next), open: func() { play.School(h.d, k.game).OpenNext() },
	}
}
