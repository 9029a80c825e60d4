package main

import (
	"context"
	"fmt"
	"math"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/search"
	"tetrad/game/internal/chance"
)

// judgeOneIn moves is judged: those of one game share a result, so more games tell more than more moves.
const judgeOneIn = 6

type chancesCommand struct{}

// calibration sums up predictions, in all and by the nearest tenth.
type calibration struct {
	squaredError float64
	moves        int
	tenths       [11]struct {
		moves int
		taken float64
	}
}

func (c *calibration) add(predicted, taken float64) {
	c.moves++
	c.squaredError += (predicted - taken) * (predicted - taken)
	tenth := &c.tenths[int(math.Round(10*predicted))]
	tenth.moves++
	tenth.taken += taken
}

func (chancesCommand) Run(o options) error {
	printHeader("opening", "moves", "Brier score", "10%", "30%", "50%", "70%", "90%")
	for _, opening := range []string{"plain", align.SwapOpening} {
		var c calibration
		source, match := chance.Deal(o.Seed), align.Defaults()
		match.Opening = opening
		for i := range o.Games {
			start, err := arena.Start(o.Boards[i%len(o.Boards)], match)
			if err != nil {
				return err
			}
			if err := c.addGame(start, game.Budget{Nodes: o.Nodes}, &source); err != nil {
				return err
			}
		}
		row := []string{opening, fmt.Sprint(c.moves), fmt.Sprintf("%.3f", c.squaredError/float64(c.moves))}
		for i := 1; i < len(c.tenths); i += 2 {
			row = append(row, percent(100*c.tenths[i].taken/float64(c.tenths[i].moves)))
		}
		printRow(row...)
	}
	return nil
}

// addGame has hard play itself, and compares the values of some of its moves with the result.
func (c *calibration) addGame(state *align.State, budget game.Budget, source *chance.Source) error {
	hard, seed := computer(game.Budget{Level: game.Hard}), source.Uint64()
	evaluator := search.New(game.Record{}).(game.Evaluator)
	var values [2][]float64 // by seat
	for !state.Over() {
		move := hard(state, seed)
		if source.IntN(judgeOneIn) == 0 {
			judged, err := evaluator.Evaluate(context.Background(), state, move, budget)
			if err != nil {
				return err
			}
			values[state.Turn()] = append(values[state.Turn()], judged.Played.Value)
		}
		state = arena.After(state, move)
	}
	for seat, taken := range [2]float64{arena.Taken(state), 1 - arena.Taken(state)} {
		for _, value := range values[seat] {
			c.add(value, taken)
		}
	}
	return nil
}
