package home

import (
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/i18n"
)

// chooseNext picks the first step that there is, from the most pressing to one that there always is.
func (h *home) chooseNext(now time.Time) {
	h.matches = h.d.Matches()
	if h.next, h.waiting = h.openMatches(); h.next.open != nil {
		return
	}
	steps := []suggestion{h.lastGame(), h.welcome(now), h.afterLesson(), h.nextDaily(now), h.nextLevel(), h.cardOfLadder().nextOpponent()}
	h.next = steps[slices.IndexFunc(steps, func(s suggestion) bool { return s.open != nil })]
}

// playedLast returns the card of the game that was saved last.
func (h *home) playedLast() *card {
	return slices.MaxFunc(h.cards, func(a, b *card) int { return a.played.Compare(b.played) })
}

func (h *home) cardOfLadder() *card {
	return h.cards[slices.IndexFunc(h.cards, func(k *card) bool { return k.game.Ladder != nil })]
}

// lastGame is the game in progress that was played last, unless that is a match with a friend.
func (h *home) lastGame() suggestion {
	var last *card
	for _, k := range h.cards {
		if inProgress(k.saved) && !k.distant && (last == nil || k.played.After(last.played)) {
			last = k
		}
	}
	if last == nil {
		return suggestion{}
	}
	return last.continuation(last.saved)
}

// nextDaily is one of today's that is still to do, starting from the game played last. A player with no progress starts with a level.
func (h *home) nextDaily(now time.Time) suggestion {
	for i := range h.cards {
		if k := h.cards[(h.playedLast().index+i)%len(h.cards)]; !k.doneToday && h.hasProgress() {
			return suggestion{
				name: "next daily", kind: i18n.Msg("Up next"), title: i18n.Msg("{game} daily", i18n.Term("game", k.game.Title)),
				detail: i18n.Msg("The same for everyone, and new tomorrow"), action: "Play", open: func() { friends.PlayDaily(h.d, k.game, now) },
			}
		}
	}
	return suggestion{}
}

// nextLevel is in the course that was played last or, at first, on the journey.
func (h *home) nextLevel() suggestion {
	var (
		chosen *card
		latest time.Time
	)
	for _, k := range h.cards {
		when := k.course.LastPlayed()
		if k.course.Next() != nil && (chosen == nil || when.After(latest) || when.Equal(latest) && k.game.Journey) {
			chosen, latest = k, when
		}
	}
	if chosen == nil {
		return suggestion{}
	}
	return chosen.nextLevel()
}
