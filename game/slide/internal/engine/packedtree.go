package engine

import (
	"math/bits"

	"tetrad/game/slide/internal/layout"
)

const (
	// crowded is the most empty cells at which a 4 just before the last move matters enough to be tried.
	crowded    = 2
	packedWays = 4
)

// packedTree searches the classic board with a network. Its worths run from 0, for a lost game, to 1.
type packedTree struct {
	counter
	slides  *slides
	network *Network
	cache   *cache
}

func (t *packedTree) value(ranks *layout.Ranks, depth int) (float32, bool) {
	worth := t.best(pack(ranks), depth)
	return worth, !t.stopped
}

func (t *packedTree) afterMove(after *layout.Ranks, depth int) float32 {
	if depth == 0 {
		return float32(t.network.value(pack(after))) / certain
	}
	return t.mean(pack(after), depth)
}

func (t *packedTree) lossCost() float32 { return 1 }

// best returns the worth of the best move.
func (t *packedTree) best(p packed, depth int) (best float32) {
	if depth <= 1 {
		return t.bestLast(p)
	}
	for _, after := range t.slides.moves(p) {
		if after != 0 {
			best = max(best, t.mean(after, depth-1))
		}
	}
	return best
}

// bestLast is best for the last move, where most of the time goes.
func (t *packedTree) bestLast(p packed) float32 {
	const least = certain / 1000 // any move is better than none, whatever the network says
	var best int32
	for _, after := range t.slides.moves(p) {
		if after != 0 {
			best = max(best, least, t.network.value(after))
		}
	}
	return float32(best) / certain
}

// mean returns the worth of a position before its new tile appears.
func (t *packedTree) mean(p packed, depth int) float32 {
	key := min(p, p.transposed())
	if worth, known := t.cache.find(key, depth); known || t.stopped {
		return worth
	}
	empties := p.empties()
	n := bits.OnesCount64(uint64(empties))
	var twos, fours float32
	withFours := depth > 1 || n <= crowded
	for ; empties != 0; empties &= empties - 1 {
		two := empties & -empties
		twos += t.best(p|two, depth)
		if withFours {
			fours += t.best(p|two<<1, depthAfterFour(depth))
		}
	}
	mean := twos / float32(n)
	if t.count(n * packedWays); withFours {
		mean = (1-layout.FourOdds)*mean + layout.FourOdds*fours/float32(n)
		t.count(n * packedWays)
	}
	if !t.stopped {
		t.cache.keep(key, depth, mean)
	}
	return mean
}
