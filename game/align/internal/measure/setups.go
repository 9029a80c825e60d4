package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"sync"

	"tetrad/game"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

// setupNodes are the two budgets at which a set-up must be fair.
var setupNodes = []int64{100, 1000}

var setupRounds = []search.Round{
	{Games: []int{12}},
	{Setups: 9, Games: []int{48, 8}},
	{Setups: 5, Games: []int{120, 36}},
	{Setups: 2, Games: []int{300, 100}},
}

type setupsCommand struct {
	File  string   `arg:"" help:"The file of set-ups to update."`
	Rules []string `default:"free,follow" enum:"free,follow" help:"The rules to find them for."`
}

func (c setupsCommand) Run(o options) error {
	starts, err := o.starts(lattice.BuiltinNames())
	if err != nil {
		return err
	}
	var writing sync.Mutex
	errs := make([]error, len(starts)*len(c.Rules))
	onAllCores(len(errs), func(job int) {
		i, rule := job%len(starts), c.Rules[job/len(starts)]
		found, err := o.recommend(starts[i].Lattice(), rule)
		writing.Lock()
		defer writing.Unlock()
		if errs[job] = err; err == nil {
			errs[job] = updateFile(c.File, func(table map[string]map[string]search.Recommendation) {
				if table[o.Boards[i]] == nil {
					table[o.Boards[i]] = map[string]search.Recommendation{}
				}
				table[o.Boards[i]][rule] = found
			})
		}
	})
	return errors.Join(errs...)
}

// recommend chooses a set-up, and then measures it on seeds that had no part in the choice.
func (o options) recommend(board *lattice.Lattice, rule string) (search.Recommendation, error) {
	ranking, err := search.SetupSearch{Board: board, Rule: rule, Nodes: setupNodes, Rounds: setupRounds}.Run(context.Background())
	if err != nil {
		return search.Recommendation{}, err
	}
	for _, r := range ranking {
		log.Printf("%s, %s, in the choice: %s", board.Name(), rule, describe(r))
	}
	chosen := search.Recommendation{Setup: ranking[0].Setup}
	for i, nodes := range setupNodes {
		test := search.FairnessTest{Match: chosen.On(game.Record{Lattice: board, Rule: rule}), Games: o.Games * (2 - i), Nodes: nodes, Seed: o.Seed}
		result, err := test.Run(context.Background())
		if err != nil {
			return chosen, err
		}
		chosen.Results = append(chosen.Results, result)
	}
	log.Printf("%s, %s, on new seeds: %s, fair: %t", board.Name(), rule, describe(chosen), chosen.Fair())
	return chosen, nil
}

func describe(r search.Recommendation) string {
	text := fmt.Sprintf("%v %s", r.Targets, cmp.Or(r.Opening, "plain"))
	for _, result := range r.Results {
		text += fmt.Sprintf("; first %s, drawn %s, answered %s, %.0f moves",
			percent(100*result.FirstShare()), percent(100*result.DrawShare()), percent(100*result.AnsweredShare()), result.MeanMoves())
	}
	return text
}
