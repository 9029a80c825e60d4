package game

import (
	"context"
	"math"
)

// ReasonKind names a kind of Reason. Each game's search declares its own.
type ReasonKind string

// Reason is one fact about a move, for a screen to put into words and to draw.
type Reason struct {
	Kind ReasonKind `json:"kind"`
	// Number is the reason's figure, such as points, moves or a tile. Its kind says which.
	Number int `json:"number,omitzero"`
	// Against marks a reason why the move is worse than the best one, such as a fork that it misses.
	Against bool `json:"against,omitzero"`
	// Groups are the rows or groups of cells that it speaks of, on the board before the move.
	Groups [][]int `json:"groups,omitempty"`
}

// Evaluation is what a move is worth to the player who makes it.
type Evaluation struct {
	Move Move `json:"move"`
	// Value is the chance to win in Align, the best final score found in Drain,
	// the expected points in Match-3, and the chance to survive in 2048.
	Value float64 `json:"value"`
	// Proved says that Value is exact, not an estimate.
	Proved bool `json:"proved,omitzero"`
	// Margin is the points by which the mover can expect to end ahead, in a match that is nearly decided. Otherwise it is 0.
	Margin float64 `json:"margin,omitzero"`
	// LosesAtOnce says that the move loses a match, or lets the next move win it.
	LosesAtOnce bool `json:"loses_at_once,omitzero"`
	// Points is what the move itself earns on average, in a game where chance adds to it.
	Points float64 `json:"points,omitzero"`
	// Reasons say what is good or bad about the move, the weightiest first.
	Reasons []Reason `json:"reasons,omitempty"`
	// Line begins with Move and goes on as the search expects, all sides in turn.
	// It stops where chance would decide what is legal.
	Line []Move `json:"line,omitempty"`
}

// Comparison sets a move beside the best one. Played.Value is at most Best.Value,
// and the two are the same if no better move was found.
type Comparison struct {
	Played Evaluation `json:"played"`
	Best   Evaluation `json:"best"`
}

// closeValues is how near two estimated chances must be for the margins to choose between their moves.
const closeValues = 0.03

// MarginLost returns the expected points that the played move gives up, or 0 if the margins are not known.
func (c Comparison) MarginLost() float64 {
	if c.Played.Margin == 0 || c.Best.Margin == 0 {
		return 0
	}
	return c.Best.Margin - c.Played.Margin
}

// Ordered makes the played move the best one too, unless the other is worth more. Between moves
// of about one value, the better is one that does not lose at once, and then the one with the higher margin.
func (c Comparison) Ordered() Comparison {
	played, best := c.Played, c.Best
	better := best.Value > played.Value
	switch alike := best.Value == played.Value || !best.Proved && !played.Proved && math.Abs(best.Value-played.Value) < closeValues; {
	case alike && best.LosesAtOnce != played.LosesAtOnce:
		better = played.LosesAtOnce
	case alike && c.MarginLost() != 0:
		better = c.MarginLost() > 0
	}
	if !better || best.Move == played.Move {
		return Comparison{played, played}
	}
	c.Best.Value = max(best.Value, played.Value)
	return c
}

// Evaluator is an Adviser that can value any move. All of Tetrad's advisers are.
type Evaluator interface {
	// Evaluate searches a legal move and its rivals with like effort. It fails
	// as Advise does, and for an illegal move. In a challenge it values moves by the goal.
	Evaluate(ctx context.Context, state State, move Move, budget Budget) (Comparison, error)
}
