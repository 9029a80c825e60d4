package cascade

import (
	"slices"

	"tetrad/game"
)

// Counter names something that a goal can count. The counters from 1 to MaxColours are the colours.
type Counter uint8

// The counters besides the colours.
const (
	Points Counter = 0
	Lines  Counter = iota + MaxColours
	Bombs
	Rainbows
	Frost // in layers
	Crates
	Chains
	Moss
	Keys
	// Counters is how many there are.
	Counters
)

// Tally holds a number for each counter. Play counts them down, also past 0.
type Tally [Counters]int

// Special returns the counter of a special cube's power.
func Special(power game.Power) Counter { return Lines + Counter(power-game.Line) }

// Count changes a tally as play did when it made a step.
func (t *Tally) Count(step game.Step) {
	switch step.Kind {
	case game.Scored:
		t[Points] -= step.Points
	case game.Went, game.Exited:
		t.remove(step.Piece)
	case game.Thawed:
		t[Frost]--
	case game.Unchained:
		t[Chains]--
	case game.Grew:
		t[Moss]++
	default:
	}
}

// remove counts down for a piece that leaves the board.
func (t *Tally) remove(piece game.Piece) {
	switch piece.Kind {
	case game.Cube:
		if piece.Power != game.Plain {
			t[Special(piece.Power)]--
		}
		if piece.Power != game.Rainbow {
			t[piece.Value]--
		}
	case game.Crate:
		t[Crates]--
	case game.Moss:
		t[Moss]--
	case game.Key:
		t[Keys]--
	case game.Hole, game.Stone:
	}
}

// Obstacles counts the frost, crates, chains, moss and keys of a position.
func (p *Position) Obstacles() (t Tally) {
	for cell, piece := range p.Cubes {
		t[Frost] += int(p.Frost[cell])
		switch {
		case piece.Chained:
			t[Chains]++
		case piece.Kind == game.Crate:
			t[Crates]++
		case piece.Kind == game.Moss:
			t[Moss]++
		case piece.Kind == game.Key:
			t[Keys]++
		}
	}
	return t
}

// taskKinds holds the name of each counter but the colours.
var taskKinds = [Counters]game.TaskKind{
	Points: "points", Lines: "lines", Bombs: "bombs", Rainbows: "rainbows",
	Frost: "frost", Crates: "crates", Chains: "chains", Moss: "moss", Keys: "keys",
}

// Task returns the kind and colour of the task that a counter serves.
func (c Counter) Task() game.Task {
	if taskKinds[c] == "" {
		return game.Task{Kind: "colour", Colour: int(c)}
	}
	return game.Task{Kind: taskKinds[c]}
}

// CounterOf is the reverse of Counter.Task.
func CounterOf(task game.Task) Counter {
	if i := slices.Index(taskKinds[:], task.Kind); i >= 0 {
		return Counter(i)
	}
	return Counter(task.Colour)
}
