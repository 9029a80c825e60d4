// Package engine searches 2048 by expectimax: it takes the best of the player's
// moves and the mean over the tiles that may appear. It also turns the worth of
// a move into a chance to survive, and searches for the goal of a challenge.
package engine

import "tetrad/game/slide/internal/layout"

// MaxDepth ends the search of a position that is all but decided.
const MaxDepth = 16

// Engine searches the positions of one board, one at a time.
type Engine struct {
	*layout.Layout
	weights Weights
	// lines holds the board's rows along every axis.
	lines [][]int
	// networks and cache are nil unless the engine has the packed search.
	networks *Networks
	slides   *slides
	cache    *cache
	// cached is the network whose worths the cache holds.
	cached *Network
}

// New returns an engine that values positions by weights.
func New(l *layout.Layout, w Weights) *Engine {
	e := &Engine{Layout: l, weights: w}
	for i := 0; i < len(l.Ways); i += 2 {
		e.lines = append(e.lines, l.Ways[i].Rows...)
	}
	return e
}

// Strongest returns an engine that uses the trained networks if the board is the classic one, and the Tuned weights otherwise.
func Strongest(l *layout.Layout) *Engine {
	e := New(l, Tuned)
	if l.Board.Size() == packedSize && l.SpawnsAnywhere() {
		e.networks, e.slides, e.cache = trained(), slideTables(), new(cache)
	}
	return e
}

// Forget drops what earlier searches found, so that the next does not depend on them.
func (e *Engine) Forget() { e.cached = nil }

// packs reports whether a position is one for the packed search.
func (e *Engine) packs(ranks *layout.Ranks) bool { return e.networks != nil && sum(ranks) <= packedSum }

func (e *Engine) newTree(ranks *layout.Ranks, work counter) tree {
	if !e.packs(ranks) {
		return &generalTree{counter: work, Engine: e}
	}
	if network := e.networks.forSum(sum(ranks)); network != e.cached {
		e.cached = network
		e.cache.forget()
	}
	return &packedTree{counter: work, slides: e.slides, network: e.cached, cache: e.cache}
}

// sum adds up the tiles.
func sum(ranks *layout.Ranks) (total int) {
	for _, rank := range ranks {
		total += 1 << rank &^ 1
	}
	return total
}
