package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

type fairnessCommand struct {
	Table string `help:"Play on every built-in board, and write the results to this file."`
}

func (c fairnessCommand) Run(o options) error {
	if c.Table != "" {
		o.Boards = lattice.BuiltinNames()
	}
	starts, err := o.starts()
	if err != nil {
		return err
	}
	table := map[string]map[string]search.Result{}
	printHeader("board", "plain", "swap")
	for i, start := range starts {
		row, results := []string{o.Boards[i]}, map[string]search.Result{}
		for _, opening := range []string{"plain", align.SwapOpening} {
			test := search.FairnessTest{Match: align.Defaults(), Games: o.Games, Nodes: o.Nodes}
			test.Match.Lattice, test.Match.Opening = start.Lattice(), opening
			r, err := test.Run(context.Background())
			if err != nil {
				return err
			}
			results[opening] = r
			row = append(row, fmt.Sprintf("%s (%d–%d–%d)", percent(100*r.FirstShare()), r.FirstWins, r.Draws, r.SecondWins))
		}
		table[o.Boards[i]] = results
		printRow(row...)
	}
	if c.Table == "" {
		return nil
	}
	text, err := json.MarshalIndent(table, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(c.Table, append(text, '\n'), 0o666)
}
