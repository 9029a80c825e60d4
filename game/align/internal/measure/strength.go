package main

import (
	"fmt"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/internal/chance"
)

// pairing is a row of a table of matches.
type pairing struct {
	name           string
	strong, weaker game.Budget
}

type levelsCommand struct{}

func (levelsCommand) Run(o options) error {
	var pairings []pairing
	for level := game.Normal; level <= game.Max; level++ {
		name := fmt.Sprintf("`%v` from `%v`", level, level-1)
		pairings = append(pairings, pairing{name, game.Budget{Level: level, Nodes: o.Nodes}, game.Budget{Level: level - 1, Nodes: o.Nodes}})
	}
	return o.play(pairings)
}

func (o options) play(pairings []pairing) error {
	starts, err := o.starts(oneOfEachMesh)
	if err != nil {
		return err
	}
	printHeader(append([]string{"share taken"}, o.Boards...)...)
	for _, p := range pairings {
		row := []string{p.name}
		for _, start := range starts {
			row = append(row, percent(arena.Share(start, computer(p.strong), computer(p.weaker), o.Games, o.Seed)))
		}
		printRow(row...)
	}
	return nil
}

type scriptsCommand struct {
	Levels []game.Strength `default:"hard,max" help:"The levels that the scripts play against."`
}

// Run prints what each script takes, moving first and moving second, from an empty board.
func (c scriptsCommand) Run(o options) error {
	starts, err := o.starts(oneOfEachMesh)
	if err != nil {
		return err
	}
	printHeader(append([]string{"script", "against"}, o.Boards...)...)
	for _, level := range c.Levels {
		opponent := computer(game.Budget{Level: level, Nodes: o.Nodes})
		for _, script := range arena.Scripts {
			row := []string{script.Name, level.String()}
			for _, start := range starts {
				player := script.On(start.Lattice())
				first, second := o.firstShare(start, player, opponent), 100-o.firstShare(start, opponent, player)
				row = append(row, percent(first)+", "+percent(second))
			}
			printRow(row...)
		}
	}
	return nil
}

// firstShare returns the percentage that the first player takes in half of the games.
func (o options) firstShare(start *align.State, first, second arena.Player) float64 {
	source, taken := chance.Deal(o.Seed), 0.0
	for range o.Games / 2 {
		taken += arena.Play(start, [2]arena.Player{first, second}, source.Uint64())
	}
	return 100 * taken / float64(o.Games/2)
}
