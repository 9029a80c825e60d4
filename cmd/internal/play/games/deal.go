package games

import (
	"cmp"
	"math/rand/v2"
	"time"

	"tetrad/game"
	"tetrad/lattice"
)

// maxFreshSeed keeps a seed short enough to read out to a friend.
const maxFreshSeed = 999_999

// FreshSeed returns a random seed from 1 to 999,999.
func FreshSeed() uint64 { return 1 + rand.Uint64N(maxFreshSeed) }

// Daily returns the options of a puzzle's deal for the calendar date of day, still to be dealt by its Rules.
// The seed is the date's digits, such as 20270131, which no fresh seed can be.
func Daily(g Game, day time.Time) game.Record {
	record := g.Defaults()
	record.Seed = uint64(day.Year()*10_000 + int(day.Month())*100 + day.Day())
	record.Daily, record.Mode = day.Format(time.DateOnly), cmp.Or(g.DailyMode, record.Mode)
	return record
}

// DefaultsFor returns the options of a new game on a mesh and, unless it is zero, of a size.
// The rest come from the offer of that kind. The Rules refuse a board that is not offered.
func (g Game) DefaultsFor(mesh lattice.Mesh, size game.Size) game.Record {
	record := g.Defaults()
	for _, offer := range g.Offers() {
		if offer.Mesh == mesh && (offer.Size.D > 1) == (size.D > 1) {
			record = offer
			break
		}
	}
	record.Mesh, record.Size = mesh, cmp.Or(size, record.Size)
	return record
}
