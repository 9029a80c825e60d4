package main

import (
	"context"
	"runtime"
	"slices"

	"tetrad/game/align/internal/engine"
	"tetrad/game/internal/effort"
	"tetrad/lattice"
)

// These boards have few even first spheres or none, so their books get more games with which to find the best.
var delicateBoards = []string{"cube-5", "cube-6", "hex-wide", "kepler-hollow"}

const delicateFactor = 3

type bookCommand struct {
	File string `arg:"" help:"The file of books to update."`
}

func (c bookCommand) Run(o options) error {
	starts, err := o.starts(lattice.BuiltinNames())
	if err != nil {
		return err
	}
	books := make([]engine.Book, len(starts))
	onAllCores(len(starts), func(i int) {
		games := o.Games
		if slices.Contains(delicateBoards, o.Boards[i]) {
			games *= delicateFactor
		}
		books[i] = engine.StudyOpenings(context.Background(), starts[i], games, o.Nodes)
	})
	return updateByBoard(c.File, o.Boards, books)
}

// onAllCores does jobs side by side. A search with a budget of nodes uses one core.
func onAllCores(jobs int, do func(job int)) {
	effort.Parallel(make([]struct{}, runtime.GOMAXPROCS(0)), jobs, func(_ struct{}, job int) bool {
		do(job)
		return true
	})
}
