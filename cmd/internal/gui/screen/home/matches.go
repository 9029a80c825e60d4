package home

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
)

// mostWaiting is how many lines the matches take beneath the next step.
const mostWaiting = 3

// openMatches returns the match with a friend that is most pressing, if one waits for the player, and the others.
func (h *home) openMatches() (pressing suggestion, others []suggestion) {
	for _, m := range h.matches {
		if m.Standing == live.Rematch { // most are never answered
			continue
		}
		s := suggestion{
			name: "open match", kind: i18n.Msg(friends.Standing(m)), title: friends.Opponent(m), calls: m.Standing.Calls(),
			detail: i18n.MsgN("{n} move played", "{n} moves played", m.Moves), open: func() { friends.OpenMatch(h.d, m) },
		}
		if pressing.open == nil && (s.calls || m.Direct) { // a direct friend may be waiting, whoever is to move
			pressing = s
		} else {
			others = append(others, s)
		}
	}
	if len(others) > mostWaiting {
		others = append(others[:mostWaiting-1], suggestion{
			name: "all matches", kind: i18n.Msg("Friends"), title: i18n.MsgN("{n} open match", "{n} open matches", len(h.matches)),
			open: func() { h.d.Push(friends.New(h.d)) },
		})
	}
	return pressing, others
}

// sameMatches reports whether two lists would be shown alike.
func sameMatches(a, b []live.Listed) bool {
	return slices.EqualFunc(a, b, func(a, b live.Listed) bool { return a.ID == b.ID && a.Standing == b.Standing && a.When.Equal(b.When) })
}
