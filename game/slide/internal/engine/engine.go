// Package engine searches 2048 by expectimax: it takes the best of the player's
// moves and the mean over the tiles that may appear. It also turns the worth of
// a move into a chance to survive, and searches for the goal of a challenge.
package engine

import (
	"sync"

	"tetrad/game/slide/internal/layout"
)

// MaxDepth ends the search of a position that is all but decided.
const MaxDepth = 16

// Engine searches the positions of one board, one at a time.
type Engine struct {
	*layout.Layout
	scorer *scorer
	// lines holds the board's rows along every axis.
	lines []line
	// rows and cache are nil unless the board is one for the packed search.
	rows  *rows
	cache *cache
}

// line is a row of cells; middle is as scorer.row takes it.
type line struct {
	cells  []int
	middle int
}

var tunedRows = sync.OnceValue(func() *rows { return newRows(newScorer(Tuned)) })

// New returns an engine for a board.
func New(l *layout.Layout, w Weights) *Engine {
	e := &Engine{Layout: l, scorer: newScorer(w)}
	for i := 0; i < len(l.Ways); i += 2 {
		for _, row := range l.Ways[i].Rows {
			next := line{cells: row}
			if len(l.Board.Neighbours(row[len(row)/2])) == len(l.Ways) {
				next.middle = 1
			}
			e.lines = append(e.lines, next)
		}
	}
	if l.Board.Size() == packedSize && l.SpawnsAnywhere() {
		if e.cache = new(cache); w == Tuned {
			e.rows = tunedRows()
		} else {
			e.rows = newRows(e.scorer)
		}
		e.Forget()
	}
	return e
}

// Forget drops what earlier searches found, so that the next does not depend on them.
func (e *Engine) Forget() {
	if e.cache != nil {
		e.cache.forget()
	}
}

// newTree returns a searcher for a position: the packed one if that can hold it.
func (e *Engine) newTree(ranks *layout.Ranks, work counter) tree {
	if e.rows != nil && Sum(ranks) <= packedSum {
		return &packedTree{counter: work, rows: e.rows, cache: e.cache}
	}
	return &generalTree{counter: work, Engine: e}
}

// Sum adds up the tiles.
func Sum(ranks *layout.Ranks) (sum int) {
	for _, rank := range ranks {
		sum += 1 << rank &^ 1
	}
	return sum
}
