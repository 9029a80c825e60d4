package search

import (
	"math"
	"slices"
)

// bit is the unit of depth: what a move costs more than one twice as likely to be best.
const bit = 16

// candidate is a move and its cost, packed so that the cheapest sorts first.
type candidate int32

func newCandidate(s spot, cost int) candidate { return candidate(cost<<8 | int(s)) }

func (c candidate) spot() spot { return spot(c) }

func (c candidate) cost() int { return int(c >> 8) }

var PW = [...]int{40, 32, 40, 36, 0, 0}
var TW = [2][4]int{{0, 0, 40, 40}, {0, 0, 20, 20}}

// appeal estimates how good a move is, as the logarithm of its odds of being the best.
func (b *board) appeal(s spot) int {
	return shapeAppeal(b.tallies[s].of(b.turn)) + pointsAppeal(b.gain(s, b.turn), b.gain(s, b.turn^1))
}

func shapeAppeal(t tally) int {
	return (t.potential()*PW[0]+t.other().potential()*PW[1])>>8 + TW[0][min(t.threats(), 3)] + TW[1][min(t.other().threats(), 3)]
}

func pointsAppeal(own, other int) int {
	return own*PW[2] + other*PW[3] + min(own, 1)*PW[4] + min(other, 1)*PW[5]
}

// odds gives a move's odds against the best, times 1024, by the appeal that it lacks.
var odds = func() (odds [10 * bit]int) {
	for lack := range odds {
		odds[lack] = int(1024 * math.Exp2(-float64(lack)/bit))
	}
	return odds
}()

// candidates lists the moves that lack no more than reach of the best one's
// appeal, the likeliest first. A move's cost is the logarithm of its rarity, so
// a near-certain answer to a threat is almost free.
func (b *board) candidates(list []candidate, reach int) []candidate {
	var appeals [maxSpots + 1]int32
	best := 0
	for s := range b.free.all() {
		t := b.tallies[s].of(b.turn)
		appeal := shapeAppeal(t)
		if t&eitherScores != 0 {
			appeal = b.appeal(s)
		}
		appeals[s], best = int32(appeal), max(best, appeal)
	}
	total := odds[0] / 64
	for s := range b.free.all() {
		lack := best - int(appeals[s])
		total += odds[min(lack, len(odds)-1)]
		if lack <= reach && b.tallies[s] != 0 {
			list = append(list, newCandidate(s, lack))
		}
	}
	doubt := newCandidate(0, int(bit*math.Log2(float64(total)/float64(odds[0]))))
	for i := range list {
		list[i] += doubt
	}
	slices.Sort(list)
	return list
}
