// Package match works out what a code means for a match that is played by message.
// Each side keeps the match as an ordinary record, under one ID, with the other's seat marked Elsewhere.
package match

import (
	"bytes"
	"cmp"
	"slices"

	"tetrad/game"
)

// News is what a code says of a match that the player has.
type News uint8

// The kinds of news. Only a Reply changes anything.
const (
	// Reply is the match with the friend's next move.
	Reply News = iota
	// Own is a code that the player sent.
	Own
	// Repeated is the match as it already stands.
	Repeated
	// Old is the match as it stood earlier.
	Old
	// Diverged has other moves or rules, or makes a move for the player.
	Diverged
)

// FriendSeat returns the seat, from 0, of the person elsewhere in a match between one here and one there.
func FriendSeat(match game.Record) (seat int, ok bool) {
	players := match.Players
	if len(players) != 2 || match.Challenge != nil || players[0].Elsewhere == players[1].Elsewhere {
		return 0, false
	}
	return slices.IndexFunc(players, func(p game.Player) bool { return p.Elsewhere }), true
}

// Compare sets a match as it was sent against the player's own. Both have been checked by the rules.
func Compare(own *game.Session, sent game.Record) News {
	kept := own.Record()
	friend, _ := FriendSeat(kept)
	sentFriend, _ := FriendSeat(sent)
	shared := min(len(kept.Moves), len(sent.Moves))
	switch more := len(sent.Moves) - len(kept.Moves); {
	case !bytes.Equal(terms(kept), terms(sent)) || !slices.Equal(kept.Moves[:shared], sent.Moves[:shared]):
		return Diverged
	case more == 1 && own.State().Turn() == friend:
		return Reply
	case more > 0:
		return Diverged
	case sentFriend == friend:
		return Own
	case more == 0:
		return Repeated
	default:
		return Old
	}
}

// terms returns what both sides have agreed on, which leaves each free to change their name.
func terms(match game.Record) []byte {
	agreed := game.Record{Game: match.Game, Lattice: match.Lattice, Target: match.Target, Opening: match.Opening}
	for _, player := range match.Players {
		agreed.Players = append(agreed.Players, game.Player{Target: player.Target, Colour: player.Colour})
	}
	return agreed.JSON()
}

// Accept returns a match that a friend has begun, as the player keeps it: from the other seat, under their own name if they have one.
func Accept(sent game.Record, name string) game.Record {
	mine, _ := FriendSeat(sent)
	sent.Players = slices.Clone(sent.Players)
	for seat := range sent.Players {
		player := &sent.Players[seat]
		player.Elsewhere, player.Computer, player.Rung = seat != mine, game.Human, 0
	}
	return Named(sent, mine, name)
}

// Named returns a match with a seat's name changed, unless the new one is empty.
func Named(match game.Record, seat int, name string) game.Record {
	match.Players = slices.Clone(match.Players)
	match.Players[seat].Name = cmp.Or(name, match.Players[seat].Name)
	return match
}

// AsLocalMatch returns a match as an ordinary one, with both seats at one screen.
func AsLocalMatch(match game.Record) game.Record {
	match.Players = slices.Clone(match.Players)
	match.Players[0].Elsewhere, match.Players[1].Elsewhere = false, false
	return match
}
