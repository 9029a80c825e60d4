package main

import (
	"fmt"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/search"
)

type ladderCommand struct {
	Rungs []int    `default:"1,2,3,4,5,6,7,8" help:"The rungs to measure."`
	Rules []string `default:"free,follow" enum:"free,follow" help:"The rules to play under."`
}

// Run plays the recommended set-ups. Each figure is the mean over the boards, which share its games.
func (c ladderCommand) Run(o options) error {
	starts, err := o.starts(oneOfEachMesh)
	if err != nil {
		return err
	}
	o.Games /= len(starts)
	printHeader("rule", "rung", "takes from the one below", "scripts take, with the swap", "without")
	for _, rule := range c.Rules {
		var matches []game.Record
		for _, start := range starts {
			setup := search.SetupFor(start.Lattice(), rule)
			matches = append(matches, setup.On(game.Record{Lattice: start.Lattice(), Rule: rule}))
		}
		for _, rung := range c.Rungs {
			row, err := o.measureRung(rung, matches)
			if err != nil {
				return err
			}
			printRow(append([]string{rule, fmt.Sprint(rung)}, row...)...)
		}
	}
	return nil
}

func (o options) measureRung(rung int, matches []game.Record) ([]string, error) {
	at := func(rung int) arena.Player {
		if rung < align.Rungs {
			return computer(game.Budget{Rung: rung})
		}
		return computer(game.Budget{Rung: rung, Nodes: o.Nodes})
	}
	// Half of the games go to each script, and each plays half of those from either seat.
	scripts, half := []arena.Script{arena.Greedy, arena.Scripts[len(arena.Scripts)-1]}, o
	half.Games /= len(scripts)
	var shares [3]float64
	for _, match := range matches {
		for i, opening := range []string{align.SwapOpening, ""} {
			match.Opening = opening
			state, _, err := align.Start(match)
			if err != nil {
				return nil, err
			}
			start := state.(*align.State)
			if i == 0 && rung > 1 {
				shares[0] += arena.Share(start, at(rung), at(rung-1), o.Games, o.Seed)
			}
			for _, script := range scripts {
				player := script.On(start.Lattice())
				taken := half.firstShare(start, player, at(rung)) + 100 - half.firstShare(start, at(rung), player)
				shares[1+i] += taken / float64(2*len(scripts))
			}
		}
	}
	var row []string
	for _, sum := range shares {
		row = append(row, percent(sum/float64(len(matches))))
	}
	if rung == 1 {
		row[0] = ""
	}
	return row, nil
}
