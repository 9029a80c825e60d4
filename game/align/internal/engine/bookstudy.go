package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

const (
	// A search of priorNodes gives a sphere its first value, which counts as priorGames games.
	priorNodes, priorGames = 30_000, 8
	// Spheres within about evenEnough of an even chance share most of the games.
	evenEnough = 0.15
	// firstBookSeed keeps a book's games apart from those of the fairness test, whose seeds count from 0.
	firstBookSeed = 1 << 20
)

// candidateEntry is a kind of first sphere under study.
type candidateEntry struct {
	BookEntry
	state *align.State // after one of its spheres
	wins  float64      // of the owner, a draw counting half, the prior included
}

// weightedGames counts a kind's games, each for more the further the kind is from an even chance.
// The kind with the fewest is played next, so the nearly even ones get most of the games.
func (c *candidateEntry) weightedGames() float64 {
	distance := math.Abs(c.Chance-0.5) + evenEnough
	return float64(c.Games+priorGames) * distance * distance
}

// StudyOpenings makes the Book of an empty board with the plain opening, from so many games of Max against itself.
func StudyOpenings(ctx context.Context, start *align.State, games int, budget game.Budget) Book {
	var candidates []*candidateEntry
	empty := pack(start)
	for _, kind := range empty.openingKinds() {
		var spheres []string
		for _, s := range kind {
			spheres = append(spheres, string(empty.move(s)))
		}
		state := after(start, empty.move(kind[0]))
		s := Max.newSearcher(ctx, state, game.Budget{Nodes: priorNodes})
		prior := 1 - s.searchRoot(rootOptions{share: 1, source: new(chance.Source), wantValue: true}).chance
		candidates = append(candidates, &candidateEntry{BookEntry{Chance: prior, Spheres: strings.Join(spheres, " ")}, state, prior * priorGames})
	}
	for seed := range uint64(games) {
		c := slices.MinFunc(candidates, func(a, b *candidateEntry) int { return cmp.Compare(a.weightedGames(), b.weightedGames()) })
		state := c.state
		for !state.Over() {
			state = after(state, Max.Choose(ctx, state, budget, firstBookSeed+seed).Move)
		}
		c.Games++
		c.wins += [...]float64{0.5, 1, 0}[state.Winner()]
		c.Chance = c.wins / float64(c.Games+priorGames)
	}
	var book Book
	for _, c := range candidates {
		c.Chance = math.Round(100*c.Chance) / 100
		book = append(book, c.BookEntry)
	}
	return book
}
