package menu

import (
	"slices"

	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// welcomeKey is marked as seen when the player declines the school.
const welcomeKey = "welcome"

// isNewcomer reports whether the player has no game, score or lesson yet, and has not declined the school.
func (h *home) isNewcomer() bool {
	files := h.d.Store
	played := slices.ContainsFunc(h.cards, func(k *card) bool {
		return k.saved != nil && k.saved.Len() > 0 || len(files.Results(k.game.Name)) > 0
	})
	return !played && !files.Seen(welcomeKey) && len(files.Progress()) == 0 && len(files.History()) == 0
}

// frameWelcome offers the first game's lessons. It covers nothing, so the player may also just ignore it.
func (h *home) frameWelcome(c *ui.Context, r scene.Rect) {
	g := h.cards[0].game
	c.Box(r, ui.Corner+2, c.Theme.Panel, c.Theme.Accent)
	r = r.Inset(ui.Corner, ui.Gap)
	buttons := r.CutBottom(ui.RowHeight)
	text := c.T("New here? Learn {game} by playing, in ten minutes.", words.Term("game", g.Title))
	c.Text(r.Inset(ui.Gap/2, 0).Shift(0, -2), text, c.Largest(text, r.W-ui.Gap, ui.Heading, ui.Strong), c.Theme.Text)
	decline := buttons.CutRight(buttons.W / 3)
	buttons.CutRight(ui.Gap)
	if parts.Tapped(h.d, c.Button(buttons, ui.Button{Name: "first lesson", Label: c.T("Start the first lesson"), Primary: true})) {
		play.School(h.d, g).OpenNext()
	}
	if parts.Tapped(h.d, c.Button(decline, ui.Button{Name: "not now", Label: c.T("Not now")})) {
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
		name: "next lesson", kind: words.Msg("Next lesson"), title: words.Msg(k.game.Title),
		detail: numbered(next), open: func() { play.School(h.d, k.game).OpenNext() },
	}
}
