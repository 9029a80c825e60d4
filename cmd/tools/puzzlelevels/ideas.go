package main

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/drain/search"
)

// ideas holds, for each thing that a level's text may claim of a painted board, the test of it.
var ideas = map[string]func(*candidate) bool{
	// The largest group stands out, and taking it first is proved to lose.
	"trap": func(c *candidate) bool {
		moves := c.firstMoves()
		return len(moves) > 2 && c.sizeOf(moves[0]) > c.sizeOf(moves[1]) && c.loses(moves[0])
	},
	// Every first move but one is proved to lose.
	"one-way": func(c *candidate) bool {
		moves := c.firstMoves()
		return len(moves) > 3 && !slices.ContainsFunc(moves, func(m game.Move) bool { return m != c.line[0] && !c.loses(m) })
	},
	// The best line takes all of the commonest colour as one group.
	"unite": func(c *candidate) bool {
		most := 0
		for cell := range c.start.Board().Len() {
			most = max(most, c.start.Count(c.start.Piece(cell).Value))
		}
		best, err := c.evaluate(c.line[0])
		return err == nil && slices.ContainsFunc(best.Reasons, func(r game.Reason) bool { return r.Kind == search.BuildsBigGroup && r.Number == most })
	},
}

// firstMoves returns one move for each group, the largest first.
func (c *candidate) firstMoves() []game.Move {
	moves := slices.DeleteFunc(c.start.Moves(), func(m game.Move) bool { return m != c.start.Spell(m) })
	slices.SortStableFunc(moves, func(a, b game.Move) int { return c.sizeOf(b) - c.sizeOf(a) })
	return moves
}

func (c *candidate) sizeOf(move game.Move) int {
	cell, _ := c.start.Board().FindCell(string(move))
	return len(c.start.Group(cell))
}

func (c *candidate) evaluate(move game.Move) (game.Evaluation, error) {
	budget := game.Budget{Level: game.Max, Nodes: 2 * trialNodes}
	comparison, err := search.New(c.record).(game.Evaluator).Evaluate(context.Background(), c.start, move, budget)
	return comparison.Played, err
}

func (c *candidate) loses(move game.Move) bool {
	played, err := c.evaluate(move)
	return err == nil && played.Proved && played.Value == 0
}
