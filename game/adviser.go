package game

import (
	"context"
	"time"

	"tetrad/lattice/textfile"
)

// Adviser finds moves for one game. It may remember its work between calls,
// and serves one call at a time. It never looks at a state's random generator.
type Adviser interface {
	// Advise returns ErrOver for a finished game, and the context's error, at
	// once, if that is cancelled. Otherwise it returns a legal move, however
	// small the budget.
	Advise(ctx context.Context, state State, budget Budget) (Advice, error)
}

// Budget bounds a search.
type Budget struct {
	Level Strength
	Time  time.Duration
	// Nodes, if positive, bounds the work in place of Time and makes the search repeatable.
	Nodes int64
	// Rung, if positive, asks for that opponent of Align's ladder in place of Level.
	Rung int
}

// Advice is a recommended move.
type Advice struct {
	Move Move
	// Reasons say why, the weightiest first.
	Reasons []Reason
	// Line, if not nil, begins with Move and plays the game to its end.
	Line []Move
}

// Strength is how well the computer plays. The zero Strength is a person.
type Strength uint8

// The levels, in rising strength.
const (
	Human Strength = iota
	Easy
	Normal
	Hard
	Max
)

var levelNames = []string{"human", "easy", "normal", "hard", "max"}

// String returns the level's name in records and commands.
func (l Strength) String() string { return levelNames[l] }

// MarshalText writes the level's name.
func (l Strength) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name in any letter case.
func (l *Strength) UnmarshalText(text []byte) error {
	level, err := textfile.Choose("level", string(text), levelNames)
	*l = Strength(level)
	return err
}
