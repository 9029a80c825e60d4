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

var PW = [...]int{40, 32, 40, 36, 0, 40, 0, 20}

// appeal estimates how good a move is, as the logarithm of its odds of being the best.
func (b *board) appeal(s spot) int {
	t := b.tallies[s].of(b.turn)
	appeal := (t.potential()*PW[0] + t.other().potential()*PW[1]) >> 8
	if t&((scoringBits|threatenBits)*bothSeats) != 0 {
		appeal += b.gain(s, b.turn)*PW[2] + b.gain(s, b.turn^1)*PW[3] +
			min(t.threats(), 1)*PW[4] + min(t.threats()/2, 1)*PW[5] +
			min(t.other().threats(), 1)*PW[6] + min(t.other().threats()/2, 1)*PW[7]
	}
	return appeal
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
	for i, s := range b.free() {
		appeal := b.appeal(s)
		appeals[i], best = int32(appeal), max(best, appeal)
	}
	total := 0
	for i, s := range b.free() {
		lack := best - int(appeals[i])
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
