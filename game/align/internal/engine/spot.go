package engine

import (
	"iter"
	"math/bits"
)

// spot numbers a cell that was free when the search began.
type spot uint8

const (
	maxSpots      = 255
	noSpot   spot = maxSpots
)

// spotSet has a bit for each spot.
type spotSet [4]uint64

func (set *spotSet) put(s spot, in bool) {
	set[s/64] &^= 1 << (s % 64)
	set[s/64] |= uint64(oneIf(in)) << (s % 64)
}

// all yields the spots in rising order.
func (set spotSet) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for i, word := range &set {
			for ; word != 0; word &= word - 1 {
				if !yield(spot(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (set *spotSet) has(s spot) bool { return set[s/64]>>(s%64)&1 != 0 }

func (set spotSet) and(other spotSet) spotSet {
	return spotSet{set[0] & other[0], set[1] & other[1], set[2] & other[2], set[3] & other[3]}
}

func (set spotSet) or(other spotSet) spotSet {
	return spotSet{set[0] | other[0], set[1] | other[1], set[2] | other[2], set[3] | other[3]}
}

func (set spotSet) without(other spotSet) spotSet {
	return spotSet{set[0] &^ other[0], set[1] &^ other[1], set[2] &^ other[2], set[3] &^ other[3]}
}

func (set spotSet) empty() bool { return set[0]|set[1]|set[2]|set[3] == 0 }

func (set spotSet) len() int {
	return bits.OnesCount64(set[0]) + bits.OnesCount64(set[1]) + bits.OnesCount64(set[2]) + bits.OnesCount64(set[3])
}

// first returns the lowest spot, or noSpot.
func (set spotSet) first() spot {
	for s := range set.all() {
		return s
	}
	return noSpot
}

// oneIf turns a condition into 1 or 0; it compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
