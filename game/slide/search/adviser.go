// Package search advises on 2048 by expectimax: it takes the best of the
// player's moves and the mean over the tiles that may appear, ever deeper until
// the budget is spent.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

// maxDepth ends the search of a position that is all but decided.
const maxDepth = 16

// depths are how many moves each level looks ahead. Other levels go on to maxDepth.
var depths = map[game.Level]int{game.Easy: 1, game.Normal: 2, game.Hard: 3}

type adviser struct {
	edgeSpawns bool
	rules      *rules
	// rows and cache are nil unless the game is one for the packed search.
	rows  *rows
	cache *cache
}

// New returns an adviser for the games of a set-up that slide.Start has made whole.
func New(setup game.Record) game.Adviser {
	a := &adviser{edgeSpawns: setup.Spawn == slide.SpawnEdge}
	if setup.Size == packedSize && !a.edgeSpawns {
		a.rows, a.cache = rowTables(), new(cache)
	}
	return a
}

// Advise implements game.Adviser.
func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	s, ok := state.(*slide.State)
	switch {
	case !ok:
		return game.Advice{}, errors.New("the position is not one of 2048")
	case s.Over():
		return game.Advice{}, game.ErrOver
	}
	meter := effort.Start(ctx, budget)
	if a.rules == nil || a.rules.Board != s.Board() {
		a.rules = &rules{layout.New(s.Board(), a.edgeSpawns)}
	}
	ranks := ranksOf(s)
	choices := a.rules.choices(&ranks)
	if len(choices) > 1 {
		deepen(choices, a.trees(&ranks, meter), meter, cmp.Or(depths[budget.Level], maxDepth))
	}
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	return game.Advice{Move: choices[0].move, Why: why(choices, &ranks)}, nil
}

// trees returns one searcher for each worker: packed if the position allows it.
func (a *adviser) trees(ranks *layout.Ranks, meter *effort.Meter) []tree {
	packs := a.rows != nil && fitsPacked(a.rules.Board, ranks)
	if packs {
		a.cache.forget()
	}
	trees := make([]tree, meter.Workers())
	for i := range trees {
		if packs {
			trees[i] = &packedTree{counter: counter{meter: meter}, rows: a.rows, cache: a.cache}
		} else {
			trees[i] = &generalTree{counter: counter{meter: meter}, rules: a.rules}
		}
	}
	return trees
}

func ranksOf(s *slide.State) (ranks layout.Ranks) {
	for cell := range s.Board().Len() {
		if tile := s.Piece(cell).Value; tile != 0 {
			ranks[cell] = uint8(bits.TrailingZeros(uint(tile)))
		}
	}
	return ranks
}

// why explains the first of the choices.
func why(choices []choice, before *layout.Ranks) string {
	var change [layout.MaxCells]int // in the number of tiles, by rank
	for cell, rank := range before {
		change[rank]--
		change[choices[0].after[cell]]++
	}
	largestMade := 0
	for rank, n := range change {
		if n > 0 {
			largestMade = rank
		}
	}
	switch {
	case len(choices) == 1:
		return "The only move"
	case largestMade > 0:
		return fmt.Sprintf("Merges into %d", 1<<largestMade)
	}
	return "Keeps the tiles in order"
}
