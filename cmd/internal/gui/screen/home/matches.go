package home

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game/align"
)

// openMatch says whose turn it is in the matches against friends, and reports whether it is the player's in any.
func (h *home) openMatch() (s suggestion, myTurn bool) {
	g := h.cards[slices.IndexFunc(h.cards, func(k *card) bool { return k.game.Seats > 1 })].game
	matches := h.d.Store.Matches(g.Name)
	if len(matches) == 0 {
		return s, false
	}
	first := matches[0]
	name := i18n.Text("name", first.MyNames()[1])
	if align.IsColourName(first.MyNames()[1]) {
		name = i18n.Term("name", "A friend")
	}
	s = suggestion{
		name: "open match", kind: i18n.Msg("Waiting"), title: i18n.Msg("{name}", name),
		detail: i18n.MsgN("{n} move played", "{n} moves played", first.Moves), open: func() { friends.OpenMatch(h.d, g, first.ID) },
	}
	if myTurn = first.MyTurn(); myTurn {
		s.kind = i18n.Msg("Your turn")
	}
	if live.Kept(h.d.Store, first.ID) {
		s.kind, myTurn = i18n.Msg("Live match"), true // the friend may be waiting, whoever is to move
	}
	if len(matches) > 1 {
		s.detail, s.open = i18n.MsgN("{n} open match", "{n} open matches", len(matches)), func() { h.d.Push(friends.New(h.d)) }
	}
	return s, myTurn
}
