package home

import (
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/i18n"
)

// welcomeKey is marked as seen when the player declines the school.
const welcomeKey = "welcome"

// hasProgress reports whether the player has any game, score or lesson.
func (h *home) hasProgress() bool {
	files := h.d.Store
	begun := slices.ContainsFunc(h.cards, func(k *card) bool { return k.saved != nil && k.saved.Len() > 0 })
	return begun || len(files.Progress()) > 0 || files.HasPlayed()
}

// welcome offers the first game's lessons to a player who has no progress yet, and has not declined them.
func (h *home) welcome(now time.Time) suggestion {
	if h.hasProgress() || h.d.Store.Seen(welcomeKey) {
		return suggestion{}
	}
	g := h.cards[0].game
	return suggestion{
		name: "first lesson", kind: i18n.Msg("New here?"), title: i18n.Msg("Learn {game}", i18n.Term("game", g.Title)),
		detail: i18n.Msg("By playing, in ten minutes"), action: "Start",
		open: func() { play.School(h.d, g).OpenNext() },
		decline: func() {
			h.d.Store.MarkSeen(welcomeKey)
			h.chooseNext(now)
		},
	}
}

// afterLesson is what follows the lesson that was passed last, unless a game has been played since.
func (h *home) afterLesson() suggestion {
	k := slices.MaxFunc(h.cards, func(a, b *card) int { return a.lessons.LastPlayed().Compare(b.lessons.LastPlayed()) })
	when, next := k.lessons.LastPlayed(), k.lessons.Next()
	switch {
	case when.IsZero() || slices.ContainsFunc(h.cards, func(k *card) bool { return k.played.After(when) }):
		return suggestion{}
	case next == nil:
		return k.step
	default:
		return suggestion{
			name: "next lesson", kind: i18n.Msg("Next lesson"), title: i18n.Msg("{name}", i18n.Data("name", next.Record.Challenge.Name)),
			detail: i18n.Msg("{game} · lesson {number} of {count}", i18n.Term("game", k.game.Title), i18n.Int("number", next.Number), i18n.Int("count", len(k.lessons.Levels))),
			open:   func() { play.School(h.d, k.game).OpenNext() },
		}
	}
}
