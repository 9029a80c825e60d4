package main

import (
	"context"
	"errors"
	"fmt"

	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

type fairnessCommand struct {
	Table string `help:"A file of results to update."`
}

func (c fairnessCommand) Run(o options) error {
	starts, err := o.starts(lattice.BuiltinNames())
	if err != nil {
		return err
	}
	table, errs := make([]map[string]search.Result, len(starts)), make([]error, len(starts))
	printHeader("board", "plain", "swap")
	onAllCores(len(starts), func(i int) { table[i], errs[i] = o.bothOpenings(o.Boards[i], starts[i].Lattice()) })
	if err := errors.Join(errs...); err != nil || c.Table == "" {
		return err
	}
	return updateByBoard(c.Table, o.Boards, table)
}

// bothOpenings tests a board, and prints its row.
func (o options) bothOpenings(name string, board *lattice.Lattice) (map[string]search.Result, error) {
	row, results := []string{name}, map[string]search.Result{}
	for _, opening := range []string{"plain", align.SwapOpening} {
		test := search.FairnessTest{Match: align.Defaults(), Games: o.Games, Nodes: o.Nodes}
		test.Match.Lattice, test.Match.Opening = board, opening
		r, err := test.Run(context.Background())
		if err != nil {
			return nil, err
		}
		results[opening] = r
		row = append(row, fmt.Sprintf("%s (%d–%d–%d)", percent(100*r.FirstShare()), r.FirstWins, r.Draws, r.SecondWins))
	}
	printRow(row...)
	return results, nil
}
