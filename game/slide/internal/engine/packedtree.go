package engine

import (
	"math"
	"math/bits"

	"tetrad/game/slide/internal/layout"
)

const (
	// noMove is below the worth of any position.
	noMove = -math.MaxFloat32
	// crowded is the most empty cells at which a 4 just before the last move matters enough to be tried.
	crowded    = 2
	packedWays = 4
)

// packedTree searches the classic board. A board is worth as much as its
// transpose, so up and down are played as left and right on the transpose, which is never turned back.
type packedTree struct {
	counter
	rows  *rows
	cache *cache
}

func (t *packedTree) value(ranks *layout.Ranks, depth int) (float32, bool) {
	worth := t.best(pack(ranks), depth)
	return worth, !t.stopped
}

func (t *packedTree) afterMove(after *layout.Ranks, depth int) float32 {
	if depth == 0 {
		return t.rows.worth(pack(after))
	}
	return t.mean(pack(after), depth)
}

// best returns the worth of the best move.
func (t *packedTree) best(p packed, depth int) float32 {
	if depth <= 1 {
		return t.bestLast(p)
	}
	best := float32(noMove)
	for _, board := range [...]packed{p, p.transposed()} {
		for _, after := range [...]packed{board.slid(&t.rows.left), board.slid(&t.rows.right)} {
			if after != board {
				best = max(best, t.mean(after, depth-1))
			}
		}
	}
	return t.orLoss(best, p)
}

// bestLast is best for the last move, where most of the time goes. It is written out for speed.
func (t *packedTree) bestLast(p packed) float32 {
	r, q, best := t.rows, p.transposed(), float32(noMove)
	left, right, down, up := p.slid(&r.left), p.slid(&r.right), q.slid(&r.left), q.slid(&r.right)
	if left != p {
		best = r.across(left) + r.across(left.transposed())
	}
	if right != p {
		best = max(best, r.across(right)+r.across(right.transposed()))
	}
	if down != q {
		best = max(best, r.across(down)+r.across(down.transposed()))
	}
	if up != q {
		best = max(best, r.across(up)+r.across(up.transposed()))
	}
	return t.orLoss(best, p)
}

func (t *packedTree) orLoss(best float32, p packed) float32 {
	if best == noMove {
		return t.rows.worth(p) - t.rows.loss
	}
	return best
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
