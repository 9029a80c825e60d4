package table

import (
	"slices"

	"tetrad/game"
)

// SeatKind says who makes a seat's moves.
type SeatKind uint8

// The kinds of seat.
const (
	// Person is someone at this screen, whose moves come through Play.
	Person SeatKind = iota
	// Computer searches for its moves.
	Computer
	// Elsewhere is a person at another screen, whose moves come through Follow.
	Elsewhere
	// Scripted takes its moves from a function, at the computer's pace.
	Scripted
)

// Seat is one side of a game.
type Seat struct {
	Kind SeatKind
	// Level and Rung say how well the computer plays. A Rung of the ladder, if positive, comes first.
	Level game.Strength
	Rung  int
	// Script returns the move to make after so many have been played, or none to wait.
	Script func(state game.State, played int) game.Move
}

// seatsOf seats a record's players. In a challenge the solver moves first, against the best defence.
func seatsOf(setup game.Record, opening game.State) []Seat {
	seats := make([]Seat, len(opening.Scores()))
	for i, player := range setup.Players {
		switch {
		case setup.Challenge != nil:
			if i != opening.Turn() {
				seats[i] = Seat{Kind: Computer, Level: game.Max}
			}
		case player.Elsewhere:
			seats[i].Kind = Elsewhere
		case player.Computer != game.Human:
			seats[i] = Seat{Kind: Computer, Level: player.Computer, Rung: player.Rung}
		}
	}
	return seats
}

// Seats returns the seats in the order of play.
func (t *Table) Seats() []Seat { return t.seats }

// Distant reports whether someone plays from elsewhere. There is then no undo and no help from the computer.
func (t *Table) Distant() bool { return t.has(Elsewhere) }

func (t *Table) toMove() Seat { return t.seats[t.session.State().Turn()] }

func (t *Table) hasPerson() bool { return t.has(Person) }

func (t *Table) has(kind SeatKind) bool {
	return slices.ContainsFunc(t.seats, func(s Seat) bool { return s.Kind == kind })
}
