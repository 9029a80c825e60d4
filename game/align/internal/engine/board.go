package engine

import (
	"slices"

	"tetrad/game"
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

// board is the search's packed, mutable position. Playing a move updates only
// the windows through it, and the tallies and gains of the spots in them.
type board struct {
	// These are shared between clones.
	lattice *lattice.Lattice
	cells   []int // the lattice's number for each spot
	through *[maxSpots + 1][]uint16
	// inLine is nil under the free rule. It has the spots in line with each, and for noSpot those allowed at first.
	inLine  *[maxSpots + 1]spotSet
	worths  *worths
	align   int
	targets [2]int
	// headStart is what a handicap adds to each seat's lead.
	headStart [2]int
	// complete says that every free cell is a spot, so that proofs hold for the whole lattice.
	complete bool

	windows []window // between two blanks
	tallies [maxSpots + 1]tally
	// free has all bits set for a free spot and none for another, to mask tallies without a branch.
	free [maxSpots + 1]tally
	open spotSet // the free spots
	// gains are the points that each seat would earn on a free spot, and scoring the spots that have any.
	gains   [maxSpots + 1][2]uint8
	scoring spotSet
	scores  [2]int
	turn    int
	// ply counts the moves made since the search began.
	ply int
	// lasts has the move that led to each ply.
	lasts [maxSpots + 1]spot
	hash  uint64
}

// spotKeys are the Zobrist keys of the spheres.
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

// play takes a spot for the player to move.
func (b *board) play(s spot) {
	b.scores[b.turn] += b.gain(s, b.turn)
	b.free[s] = 0
	b.open.put(s, false)
	b.scoring.put(s, false)
	b.updateWindows(s, oneSphere(b.turn))
	b.hash ^= spotKeys[b.turn][s]
	b.turn ^= 1
	b.ply++
	b.lasts[b.ply] = s
}

// undo takes back the last move.
func (b *board) undo(s spot) {
	b.lasts[b.ply] = 0
	b.ply--
	b.turn ^= 1
	b.hash ^= spotKeys[b.turn][s]
	b.free[s] = ^tally(0)
	b.open.put(s, true)
	b.updateWindows(s, -oneSphere(b.turn))
	b.scores[b.turn] -= b.gain(s, b.turn)
}

// pass hands the turn over without a move. A second pass takes the first back.
func (b *board) pass() {
	b.turn ^= 1
	b.hash ^= spotKeys[0][noSpot]
}

// updateWindows adds change to the fill of each window through a spot.
func (b *board) updateWindows(s spot, change fill) {
	var stale spotSet
	windows, worths := b.windows, b.worths
	for _, i := range b.through[s] {
		w := &windows[i]
		before, after := worths[w.fill], worths[w.fill+change]
		w.fill += change
		b.addToTallies(w, after-before)
		if (before|after)&eitherScores == 0 {
			continue
		}
		touched := windows[i : i+1]
		if before == 0 || after == 0 {
			// Filling a window changes what its neighbours would earn.
			touched = windows[i-1 : i+2]
		}
		for j := range touched {
			for _, at := range touched[j].spots[:b.align] {
				stale.put(at, b.free[at] != 0)
			}
		}
	}
	b.updateGains(&stale)
}

func (b *board) updateGains(spots *spotSet) {
	for s := range spots.all() {
		b.gains[s] = [2]uint8{}
		for seat := range b.gains[s] {
			if b.tallies[s].of(seat).scores() {
				b.gains[s][seat] = uint8(b.countLinks(s, seat))
			}
		}
		b.scoring.put(s, b.tallies[s]&eitherScores != 0)
	}
}

// addToTallies adds to the tally of each spot of a window. Adding to the unused tally
// of noSpot costs less than a loop whose length the processor cannot predict.
func (b *board) addToTallies(w *window, amount tally) {
	b.tallies[w.spots[0]] += amount
	b.tallies[w.spots[1]] += amount
	b.tallies[w.spots[2]] += amount
	b.tallies[w.spots[3]] += amount
	for i := 4; i < b.align; i++ {
		b.tallies[w.spots[i]] += amount
	}
}

// tally returns the tally of a free spot, or zero.
func (b *board) tally(s spot) tally { return b.tallies[s] & b.free[s] }

// gain returns the points that a seat would earn on a free spot.
func (b *board) gain(s spot, seat int) int { return int(b.gains[s][seat&1]) }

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

// lead returns the points by which the mover would win if nobody could score again.
func (b *board) lead() int { return b.scores[b.turn] - b.scores[b.turn^1] + b.headStart[b.turn] }

// move returns the move that takes a spot.
func (b *board) move(s spot) game.Move { return game.Move(b.lattice.Cell(b.cells[s]).String()) }

// lacks returns the points between a seat and the target.
func (b *board) lacks(seat int) int { return b.targets[seat&1] - b.scores[seat] }
