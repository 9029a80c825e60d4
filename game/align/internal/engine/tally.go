package engine

import (
	"math/bits"

	"tetrad/lattice"
)

// fill counts the spheres in a window, in four bits for each seat.
type fill uint8

func oneSphere(seat int) fill { return 1 << (4 * seat & 7) }

func (f fill) held(seat int) int { return int(f >> (4 * seat & 7) & 15) }

// tally sums up the open windows through a spot, so that one addition keeps it
// current for both players. Each has 32 bits: 16 of potential, 8 that count the
// windows two spheres short, and 8 that count those one short. At most 104
// windows cross a cell, so no field overflows. The methods read the low half.
type tally uint64

const (
	twoShort tally = 1 << 16
	oneShort tally = 1 << 24

	scoringBits  = 0xff * oneShort
	threatenBits = 0xff * twoShort
	forkingBits  = 0xfe * twoShort
	eitherScores = scoringBits<<32 | scoringBits
)

// windowPotential is what an open window promises, by the spheres that it
// lacks. One that lacks a single sphere is counted by its exact points instead.
var windowPotential = [lattice.MaxAlign + 1]tally{2: 512, 3: 108, 4: 20, 5: 8, 6: 4, 7: 2, 8: 1}

// of puts a seat's half low.
func (t tally) of(seat int) tally { return tally(bits.RotateLeft64(uint64(t), 32*seat)) }

// other exchanges the halves.
func (t tally) other() tally { return t.of(1) }

func (t tally) potential() int { return int(uint16(t)) }

// threats counts the windows in which a sphere here would threaten to score.
func (t tally) threats() int { return int(uint8(t / twoShort)) }

// forks returns 1 if a sphere here would threaten to score in two windows or more, or else 0.
func (t tally) forks() int { return oneIf(t&forkingBits != 0) }

func (t tally) scores() bool { return t&scoringBits != 0 }

// worths gives, by a window's fill, what it adds to the tally of each of its spots.
type worths [256]tally

var worthsByAlign = func() (all [lattice.MaxAlign + 1]worths) {
	for align := lattice.MinAlign; align <= lattice.MaxAlign; align++ {
		for held := range align {
			worth := windowPotential[align-held]
			switch align - held {
			case 1:
				worth += oneShort
			case 2:
				worth += twoShort
			}
			for seat := range 2 {
				all[align][fill(held)*oneSphere(seat)] += worth.of(seat)
			}
		}
	}
	return all
}()
