package engine

import (
	_ "embed" // for the books
	"encoding/json"
	"math"
	"slices"
	"strings"
	"sync"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

// Book says what every first sphere of a match is worth, from games that were played out.
// A search so far from the end misjudges some spheres badly, and the swap turns on just that judgement.
type Book []BookEntry

// BookEntry is one kind of first sphere.
type BookEntry struct {
	// Chance is their owner's to win, a draw counting half.
	Chance float64
	Games  int
	// Spheres are separated by spaces.
	Spheres string
}

// shippedBooks is written by "make align-book". It holds a Book for each built-in board, to the default target.
//
//go:embed books.json
var shippedBooks []byte

var books = sync.OnceValue(func() (books map[string]Book) {
	if err := json.Unmarshal(shippedBooks, &books); err != nil {
		panic("engine: books.json: " + err.Error()) // it is part of the program, and a test reads it
	}
	return books
})

// bookFor returns the book of a match in which at most one sphere is taken, or nil if there is none.
func bookFor(state *align.State) Book {
	if _, challenge := state.Goal(); challenge || state.Follows() || state.Lattice().Len()-state.Free() > 1 {
		return nil
	}
	if target := align.Defaults().Target; state.TargetOf(0) != target || state.TargetOf(1) != target {
		return nil
	}
	return books()[BuiltinName(state.Lattice())]
}

// evenOpening returns a first sphere that is about as good to keep as to lose to a swap.
func (b Book) evenOpening(source *chance.Source, misjudgement float64) game.Move {
	best, most := b[0], math.Inf(-1)
	for _, entry := range b {
		if value := upTo(source, misjudgement+openingSpread) - math.Abs(LogOdds(entry.Chance)); value > most {
			best, most = entry, value
		}
	}
	spheres := strings.Fields(best.Spheres)
	return game.Move(spheres[source.IntN(len(spheres))])
}

// ownerChance returns the chance to win of whoever owns the one sphere that is taken, if the book has it.
func (b Book) ownerChance(state *align.State) (float64, bool) {
	if cell, taken := state.Last(); taken {
		for _, entry := range b {
			if slices.Contains(strings.Fields(entry.Spheres), state.Lattice().Cell(cell).String()) {
				return entry.Chance, true
			}
		}
	}
	return 0, false
}
