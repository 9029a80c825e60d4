package match

import (
	"cmp"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
)

// FriendSeat returns the seat, from 0, of the person elsewhere in a match between one here and one there.
func FriendSeat(match game.Record) (seat int, ok bool) {
	players := match.Players
	if len(players) != 2 || match.Challenge != nil || players[0].Elsewhere == players[1].Elsewhere {
		return 0, false
	}
	return slices.IndexFunc(players, isElsewhere), true
}

func isElsewhere(p game.Player) bool { return p.Elsewhere }

// StillOpen reports whether a game is an unfinished one with a person elsewhere. The computer gives no advice on it.
func StillOpen(session *game.Session) bool {
	return !session.Over() && slices.ContainsFunc(session.Setup().Players, isElsewhere)
}

// GuessSeat returns the seat of a player who has a name and a match's code, but no copy of the match. It reports
// false unless the name shows that the code is not the player's own, or they have followed a link to a seat that has yet to move.
func GuessSeat(sent game.Record, name string, followed bool) (seat int, sure bool) {
	seat, _ = FriendSeat(sent)
	newcomer := len(sent.Moves) <= seat
	if name == "" {
		return seat, newcomer && followed
	}
	return seat, name != sent.Players[1-seat].Name && (newcomer || name == sent.Players[seat].Name)
}

// Seated returns a match as the person in one of its seats keeps it.
func Seated(match game.Record, mine int) game.Record {
	match.Players = slices.Clone(match.Players)
	for seat := range match.Players {
		player := &match.Players[seat]
		player.Elsewhere, player.Computer, player.Rung = seat != mine, game.Human, 0
	}
	return match
}

// AsWatched returns a match with both seats elsewhere, so that it can only be looked at.
func AsWatched(match game.Record) game.Record { return Seated(match, -1) }

// AsLocalMatch returns a match as an ordinary one, with both seats at one screen.
func AsLocalMatch(match game.Record) game.Record {
	match.Players = slices.Clone(match.Players)
	match.Players[0].Elsewhere, match.Players[1].Elsewhere = false, false
	return match
}

// Named returns a match with a seat's name changed, unless the new one is empty.
func Named(match game.Record, seat int, name string) game.Record {
	match.Players = slices.Clone(match.Players)
	match.Players[seat].Name = cmp.Or(name, match.Players[seat].Name)
	return match
}

// Introduced returns a match with a name for the player at this screen, if their seat is called only by its colour.
func Introduced(match game.Record, name string) game.Record {
	if friend, _ := FriendSeat(match); align.IsColourName(match.Players[1-friend].Name) {
		return Named(match, 1-friend, name)
	}
	return match
}

// Terms returns what both sides of a match agree on: its rules, without its moves or who plays it.
func Terms(match game.Record) game.Record {
	players := make([]game.Player, max(len(match.Players), 2))
	for seat, player := range match.Players {
		players[seat] = game.Player{Target: player.Target, Colour: player.Colour}
	}
	match = match.Redealt(0)
	match.Players, match.Challenge = players, nil
	return match
}
