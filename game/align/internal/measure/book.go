package main

import (
	"context"
	"runtime"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/game/internal/effort"
	"tetrad/lattice"
)

// The default board is played the most, so its book has more games than the others.
const defaultBoardFactor = 3

type bookCommand struct {
	File string `arg:"" help:"Where to write the books."`
}

func (c bookCommand) Run(o options) error {
	o.Boards = lattice.BuiltinNames()
	starts, err := o.starts()
	if err != nil {
		return err
	}
	books := make([]engine.Book, len(starts))
	onAllCores(len(starts), func(i int) {
		games := o.Games
		if o.Boards[i] == engine.BuiltinName(align.Defaults().Lattice) {
			games *= defaultBoardFactor
		}
		books[i] = engine.StudyOpenings(context.Background(), starts[i], games, game.Budget{Level: game.Max, Nodes: o.Nodes})
	})
	return writeByBoard(c.File, o.Boards, books)
}

// onAllCores does jobs side by side. A search with a budget of nodes uses one core.
func onAllCores(jobs int, do func(job int)) {
	effort.Parallel(make([]struct{}, runtime.GOMAXPROCS(0)), jobs, func(_ struct{}, job int) bool {
		do(job)
		return true
	})
}
