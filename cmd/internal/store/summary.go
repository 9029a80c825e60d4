package store

import "tetrad/game"

// Seating says where the player sat in a match against the computer or a person elsewhere.
// It is zero for a puzzle, for two people at one screen, and for two computers.
type Seating struct {
	Seat int `json:"seat"` // 1 or 2
	// Opponent is the computer's level, and Rung its place on the ladder, if it has one.
	Opponent game.Strength `json:"opponent,omitzero"`
	Rung     int           `json:"rung,omitzero"`
}

func seatingOf(players []game.Player) Seating {
	isHere := func(p game.Player) bool { return p.Computer == game.Human && !p.Elsewhere }
	if len(players) != 2 || isHere(players[0]) == isHere(players[1]) {
		return Seating{}
	}
	seat, other := 1, players[1]
	if isHere(other) {
		seat, other = 2, players[0]
	}
	return Seating{Seat: seat, Opponent: other.Computer, Rung: other.Rung}
}

// playerFirst puts a pair that is in the order of the seats into the player's order.
func playerFirst[T int | string](seat int, pair []T) []T {
	if seat == 2 && len(pair) == 2 {
		return []T{pair[1], pair[0]}
	}
	return pair
}

// Summary is what a list shows of a game without replaying it.
type Summary struct {
	Board  Board `json:"board,omitzero"`
	Scores []int `json:"scores,omitempty"`
	Over   bool  `json:"over,omitzero"`
	// Names are the players of a match, in the order of Scores.
	Names  []string `json:"names,omitempty"`
	Winner int      `json:"winner,omitzero"` // 1 or 2, once a match is won
	// Resigned says that the loser gave up, and so may have the higher score.
	Resigned bool `json:"resigned,omitzero"`
	// Stars are those of a challenge, once it is passed.
	Stars int `json:"stars,omitzero"`
	Seating
}

// Summarise returns the summary of a game as it stands.
func Summarise(board Board, session *game.Session) Summary {
	players := session.Setup().Players
	summary := Summary{
		Board: board, Scores: session.State().Scores(), Over: session.Over(),
		Winner: session.Outcome().Winner, Resigned: session.Outcome().Ending == game.Resigned, Seating: seatingOf(players),
	}
	if progress, ok := session.Progress(); ok && summary.Over {
		summary.Stars = progress.Stars
	}
	for _, player := range players {
		summary.Names = append(summary.Names, player.Name)
	}
	return summary
}

// Mine returns the scores with the player's first.
func (s Summary) Mine() []int { return playerFirst(s.Seat, s.Scores) }

// MyNames returns the names in the order of Mine.
func (s Summary) MyNames() []string { return playerFirst(s.Seat, s.Names) }
