package engine

import (
	_ "embed" // for the books
	"encoding/json"
	"fmt"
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
	// Doubt is how far the log-odds of that may be off, as a standard deviation.
	Doubt float64 `json:",omitzero"`
	Games int
	// Spheres are separated by spaces.
	Spheres string
}

// shippedBooks has a Book for each built-in board to the default target, from "make align-book",
// and one for each recommended set-up, from "make align-setups".
//
//go:embed books.json
var shippedBooks []byte

var books = sync.OnceValue(func() (books map[string]Book) {
	if err := json.Unmarshal(shippedBooks, &books); err != nil {
		panic("engine: books.json: " + err.Error()) // it is part of the program, and a test reads it
	}
	return books
})

// shelved has the books that are still being tried out.
var shelved sync.Map

// Shelve has every player use a book that is not shipped, so that its maker can test it.
func Shelve(name string, book Book) { shelved.Store(name, book) }

// BookName returns the name under which a match on a built-in board would have its book.
func BookName(state *align.State) string {
	name := BuiltinName(state.Lattice())
	switch target := state.TargetOf(0); {
	case state.Follows():
		return fmt.Sprintf("%s to %d, following", name, target)
	case target != align.Defaults().Target:
		return fmt.Sprintf("%s to %d", name, target)
	}
	return name
}

// bookFor returns the book of a match in which at most one sphere is taken, or nil if there is none.
func bookFor(state *align.State) Book {
	if _, challenge := state.Goal(); challenge || state.Lattice().Len()-state.Free() > 1 || state.TargetOf(0) != state.TargetOf(1) {
		return nil
	}
	name := BookName(state)
	if book, ok := shelved.Load(name); ok {
		return book.(Book)
	}
	return books()[name]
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

// entryOf returns what the book has on the one sphere that is taken.
func (b Book) entryOf(state *align.State) (BookEntry, bool) {
	if cell, taken := state.Last(); taken {
		for _, entry := range b {
			if slices.Contains(strings.Fields(entry.Spheres), state.Lattice().Cell(cell).String()) {
				return entry, true
			}
		}
	}
	return BookEntry{}, false
}

// guess draws the owner's log-odds from those that the entry leaves likely. A player who goes by it swaps about as
// often as swapping is likely to be right (Thompson sampling), so an error in the book cannot be used against it every time.
func (e BookEntry) guess(source *chance.Source) float64 {
	if e.Doubt == 0 {
		return LogOdds(e.Chance)
	}
	// The sum of three even draws from -1 to 1 is nearly a standard normal one.
	return LogOdds(e.Chance) + e.Doubt*(upTo(source, 2)+upTo(source, 2)+upTo(source, 2)-3)
}
