package search

import (
	"slices"

	"tetrad/game/internal/chance"
	"tetrad/lattice"
)

// window is a row of cells that one player could still fill when the search began.
type window struct {
	// spots are its free cells, then noSpot.
	spots [lattice.MaxAlign]spot
	fill  fill
	// links is what filling it earns, unless a neighbour is filled first during the search.
	links int8
	// follows says that the window before it in the list lies one step back along its line.
	follows bool
}

// board is the search's packed, mutable position.
type board struct {
	// These are shared between clones.
	cells   []int // the lattice's number for each spot
	through *[maxSpots + 1][]uint16
	shares  *shares
	align   int
	target  int

	windows []window // between two blanks
	tallies [maxSpots + 1]tally
	free    spotSet
	// scoring holds the spots, free or not, of the windows that lack one sphere.
	scoring spotSet
	scores  [2]int
	turn    int
	// ply counts the moves made since the search began.
	ply  int
	hash uint64
}

var spotKeys = func() (keys [2][maxSpots + 1]uint64) {
	var source chance.Source
	for seat := range keys {
		for s := range keys[seat] {
			keys[seat][s] = source.Uint64()
		}
	}
	return keys
}()

func (b *board) clone() *board {
	c := *b
	c.windows = slices.Clone(b.windows)
	return &c
}

// play takes a spot for the player to move, and returns the points for undo.
func (b *board) play(s spot) (points int) {
	points = b.gain(s, b.turn)
	b.scores[b.turn] += points
	b.refill(s, oneSphere(b.turn))
	b.free.put(s, false)
	b.ply++
	b.hash ^= spotKeys[b.turn][s]
	b.turn ^= 1
	return points
}

// undo takes back the last move.
func (b *board) undo(s spot, points int) {
	b.turn ^= 1
	b.hash ^= spotKeys[b.turn][s]
	b.ply--
	b.free.put(s, true)
	b.refill(s, -oneSphere(b.turn))
	b.scores[b.turn] -= points
}

// refill adds change to the fill of each window through a spot.
func (b *board) refill(s spot, change fill) {
	windows, shares := b.windows, b.shares
	for _, i := range b.through[s] {
		w := &windows[i]
		before, after := shares[w.fill], shares[w.fill+change]
		w.fill += change
		b.credit(w, after-before)
		if (before|after)&eitherScores != 0 {
			b.markScoring(w)
		}
	}
}

func (b *board) markScoring(w *window) {
	for _, s := range w.spots[:b.align] {
		b.scoring.put(s, b.tallies[s]&eitherScores != 0)
	}
}

// credit adds to the tally of each spot of a window. Adding to the unused tally
// of noSpot costs less than a loop whose length the processor cannot predict.
func (b *board) credit(w *window, amount tally) {
	b.tallies[w.spots[0]] += amount
	b.tallies[w.spots[1]] += amount
	b.tallies[w.spots[2]] += amount
	b.tallies[w.spots[3]] += amount
	for i := 4; i < b.align; i++ {
		b.tallies[w.spots[i]] += amount
	}
}

// gain returns the points that a seat would earn on a free spot.
func (b *board) gain(s spot, seat int) int {
	if !b.tallies[s].of(seat).scores() {
		return 0
	}
	return b.countLinks(s, seat)
}

// countLinks adds up the windows that a sphere would fill. Two full windows one
// step apart share all but one of their links.
func (b *board) countLinks(s spot, seat int) int {
	full := fill(b.align) * oneSphere(seat)
	links, shared := 0, b.align-2
	var previous uint16
	for _, i := range b.through[s] {
		w := &b.windows[i]
		if w.fill+oneSphere(seat) != full {
			continue
		}
		links += int(w.links)
		if w.follows && (previous == i-1 || b.windows[i-1].fill == full) {
			links -= shared
		}
		if next := &b.windows[i+1]; next.follows && next.fill == full {
			links -= shared
		}
		previous = i
	}
	return links
}

// lacks returns the points between a seat and the target.
func (b *board) lacks(seat int) int { return b.target - b.scores[seat] }

// winningSpots counts, up to two, the spots on which a seat would reach the target, and returns one.
func (b *board) winningSpots(seat int) (count int, winning spot) {
	for s := range b.scoring.among(&b.free) {
		if b.gain(s, seat) >= b.lacks(seat) {
			if count, winning = count+1, s; count == 2 {
				break
			}
		}
	}
	return count, winning
}
