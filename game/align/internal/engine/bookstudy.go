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
	// A search of priorFactor times the games' budget gives a sphere its first value, which counts as priorGames games.
	priorFactor, priorGames = 10, 8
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
	// byBudget has the wins and the games at each budget.
	byBudget map[int64][2]float64
}

// doubt joins the standard error of a kind's log-odds with half of what the budgets disagree by.
func (c *candidateEntry) doubt() float64 {
	low, high := math.Inf(1), math.Inf(-1)
	for _, tally := range c.byBudget {
		odds := LogOdds((tally[0] + 2*c.Chance) / (tally[1] + 2))
		low, high = min(low, odds), max(high, odds)
	}
	return math.Hypot(2/math.Sqrt(float64(c.Games+priorGames)), max(high-low, 0)/2)
}

// weightedGames counts a kind's games, each for more the further the kind is from an even chance.
// The kind with the fewest is played next, so the nearly even ones get most of the games.
func (c *candidateEntry) weightedGames() float64 {
	distance := math.Abs(c.Chance-0.5) + evenEnough
	return float64(c.Games+priorGames) * distance * distance
}

// StudyOpenings makes the Book of an empty board with the plain opening, from so many games of Max against itself.
// Each kind of sphere takes the budgets in turn. With more than one, the book also has its doubts.
func StudyOpenings(ctx context.Context, start *align.State, games int, budgets ...int64) Book {
	var candidates []*candidateEntry
	empty := pack(start)
	for _, kind := range empty.openingKinds() {
		var spheres []string
		for _, s := range kind {
			spheres = append(spheres, string(empty.move(s)))
		}
		state := after(start, empty.move(kind[0]))
		s := Max.newSearcher(ctx, state, game.Budget{Nodes: priorFactor * slices.Max(budgets)})
		prior := 1 - s.searchRoot(rootOptions{share: 1, source: new(chance.Source), wantValue: true}).chance
		candidates = append(candidates, &candidateEntry{
			BookEntry{Chance: prior, Spheres: strings.Join(spheres, " ")}, state, prior * priorGames, map[int64][2]float64{},
		})
	}
	for seed := range uint64(games) {
		c := slices.MinFunc(candidates, func(a, b *candidateEntry) int { return cmp.Compare(a.weightedGames(), b.weightedGames()) })
		state, budget := c.state, game.Budget{Level: game.Max, Nodes: budgets[c.Games%len(budgets)]}
		for !state.Over() {
			state = after(state, Max.Choose(ctx, state, budget, firstBookSeed+seed).Move)
		}
		c.Games++
		taken, tally := [...]float64{0.5, 1, 0}[state.Winner()], c.byBudget[budget.Nodes]
		c.wins, c.byBudget[budget.Nodes] = c.wins+taken, [2]float64{tally[0] + taken, tally[1] + 1}
		c.Chance = c.wins / float64(c.Games+priorGames)
	}
	var book Book
	for _, c := range candidates {
		if len(budgets) > 1 {
			c.Doubt = math.Round(100*c.doubt()) / 100
		}
		c.Chance = math.Round(100*c.Chance) / 100
		book = append(book, c.BookEntry)
	}
	return book
}
