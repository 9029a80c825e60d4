package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/game/slide/search"
	"tetrad/lattice"
)

const (
	// The solver plays so many seeds to set a level's numbers, and as many others to check them.
	slideGames = 20
	// slideNodes is a few milliseconds a move, a small part of what a hint has.
	slideNodes = 400_000
	// openLimit is the limit of moves while the real one is being found.
	openLimit = 30
	// leastPasses of the checking games must meet the goal, or the level depends too much on luck.
	leastPasses = 18
	randomGames = 300
)

// slideDesign describes a level of 2048. Its goal is to make Tile, or to empty Free cells.
type slideDesign struct {
	Name, Text, Board string
	Mesh              lattice.Mesh
	Tile, Free        int
	// Spare is how many moves are allowed beyond those in which the solver wins nine games in ten.
	Spare int
}

// win is a game that met the goal.
type win struct {
	seed  uint64
	moves []game.Move
}

func makeSlide(d slideDesign, _ map[string]string) (challengefile.Challenge, string, error) {
	goal := &game.Challenge{Name: d.Name, Goal: slide.GoalTile, Tile: d.Tile, Free: d.Free, Within: openLimit}
	if d.Free > 0 {
		goal.Goal = slide.GoalFree
	}
	record := game.Record{Game: "2048", Mesh: d.Mesh, Board: strings.Split(strings.TrimSpace(d.Board), "\n"), Challenge: goal}
	advised := func(setup game.Record) player {
		adviser := search.New(setup)
		return func(state game.State) (game.Move, error) {
			advice, err := adviser.Advise(context.Background(), state, game.Budget{Level: game.Max, Nodes: slideNodes})
			return advice.Move, err
		}
	}
	wins, err := playSeeds(record, 1, slideGames, advised)
	if err == nil && len(wins) >= leastPasses {
		// The third star asks for the solver's median, so it takes good play and no more than even luck.
		goal.Within = len(wins[leastPasses-1].moves) + d.Spare
		third := len(wins[slideGames/2].moves)
		goal.Stars = []int{(third + goal.Within) / 2, third}
		record.Seed = wins[0].seed
	}
	checked, checkErr := playSeeds(record, 1+slideGames, slideGames, advised)
	random := rand.New(rand.NewPCG(1, 1))
	lucky, luckErr := playSeeds(record, 1, randomGames, func(game.Record) player { return atRandom(random) })
	if err = cmp.Or(err, checkErr, luckErr); err != nil {
		return challengefile.Challenge{}, "", fmt.Errorf("%s: %w", d.Name, err)
	}
	if min(len(wins), len(checked)) < leastPasses {
		return challengefile.Challenge{}, "", fmt.Errorf("%s: of %d games the solver wins %d, and %d in %d moves", d.Name, slideGames, len(wins), len(checked), goal.Within)
	}
	summary := fmt.Sprintf("the solver wins %d of %d, random play %d%%", len(checked), slideGames, 100*len(lucky)/randomGames)
	return challengefile.Challenge{Record: record, Text: d.Text, Solution: wins[0].moves}, summary, nil
}

// playSeeds plays a level under some seeds, and returns the wins, the shortest first.
func playSeeds(record game.Record, first, games uint64, newPlayer func(game.Record) player) (wins []win, err error) {
	for record.Seed = first; record.Seed < first+games; record.Seed++ {
		start, setup, err := slide.Start(record)
		if err != nil {
			return nil, err
		}
		end, moves, err := playOut(start, newPlayer(setup))
		if err != nil {
			return nil, err
		}
		if end.Outcome().Won {
			wins = append(wins, win{record.Seed, moves})
		}
	}
	slices.SortStableFunc(wins, func(a, b win) int { return len(a.moves) - len(b.moves) })
	return wins, nil
}
