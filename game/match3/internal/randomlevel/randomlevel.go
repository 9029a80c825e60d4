// Package randomlevel makes up levels of Match-3, for property tests and for tuning the search.
package randomlevel

import (
	"math/rand/v2"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

// feature is a sort of cell, and the word that makes it a goal, if it can be one.
type feature struct {
	marks []string
	goal  game.TaskKind
}

var features = []feature{
	{[]string{"?*", "?*", "?**"}, match3.TaskFrost},
	{[]string{"c1", "c2", "c3", "c1*"}, match3.TaskCrates},
	{[]string{"?c", "?c", "?c", "?c*", "?xc"}, match3.TaskChains},
	{[]string{"m"}, match3.TaskMoss},
	{[]string{"-", "-", "s"}, ""},
	{[]string{"?", "?", "?", "?", "?x", "?y", "?b", "?r"}, ""},
}

// New returns a level that the rules accept. Clutter, from 0 to 1, is the share of its cells that are more than a plain cube.
func New(random *rand.Rand, clutter float64, moves int) (*match3.State, game.Record) {
	for {
		if state, setup, err := match3.Start(draft(random, clutter, moves)); err == nil {
			return state.(*match3.State), setup
		}
	}
}

// draft may return a level that has no goal or no swap.
func draft(random *rand.Rand, clutter float64, moves int) game.Record {
	level := &game.Match3Level{}
	record := game.Record{Game: "match3", Seed: random.Uint64(), Colours: 5 + random.IntN(2), Challenge: &game.Challenge{Within: moves, Level: level}}
	if random.IntN(4) == 0 {
		record.Mesh, record.Colours = lattice.Hex, record.Colours+1
	}
	var marks []string
	for _, i := range random.Perm(len(features))[:1+random.IntN(4)] {
		marks = append(marks, features[i].marks...)
		if features[i].goal != "" && random.IntN(4) > 0 {
			level.Clear = append(level.Clear, string(features[i].goal))
		}
	}
	width, height := 7+random.IntN(3), 7+random.IntN(3)
	for y := range height {
		row := slices.Repeat([]string{"?"}, width)
		for x := range row {
			if random.Float64() < clutter {
				row[x] = marks[random.IntN(len(marks))]
			}
		}
		if y < 2 && random.IntN(6) == 0 {
			row[random.IntN(width)], level.Clear = "k", append(level.Clear, string(match3.TaskKeys))
		}
		level.Layout = append(level.Layout, strings.Join(row, " "))
	}
	switch random.IntN(8) {
	case 0, 1:
		level.Collect = []int{40, 0, 30}
	case 2:
		level.Lines, level.Bombs = 4, 1
	case 3:
		record.Challenge.Points = 5000
	}
	return record
}
