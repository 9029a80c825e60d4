package search

import (
	"math"
	"math/bits"

	"tetrad/game/slide/internal/layout"
)

// packedTree searches the classic board.
type packedTree struct {
	counter
	rows  *rows
	cache *cache
}

func (t *packedTree) value(ranks *layout.Ranks, depth int) (float32, bool) {
	worth := t.best(pack(ranks), depth)
	return worth, !t.stopped
}

const none = -math.MaxFloat32

// best returns the worth of the best move. A board is worth as much as its
// transpose, so up and down are left and right on that, and it is never turned back.
func (t *packedTree) best(p packed, depth int) float32 {
	best := float32(none)
	for _, board := range [...]packed{p, p.transposed()} {
		for _, after := range [...]packed{board.slid(&t.rows.left), board.slid(&t.rows.right)} {
			if after == board {
				continue
			}
			var worth float32
			if depth <= 1 {
				worth = t.rows.worth(after)
			} else {
				worth = t.mean(after, depth-1)
			}
			if worth > best {
				best = worth
			}
		}
	}
	if best == none {
		return t.rows.worth(p) - lossCost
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
	fours := depth > 1 || n <= leafFours
	d := depth
	if n > wideEmpties {
		d--
	}
	var sum float32
	for ; empties != 0; empties &= empties - 1 {
		two := empties & -empties
		if fours {
			sum += (1-fourOdds)*t.best(p|two, d) + fourOdds*t.best(p|two<<1, d-fourCost)
			t.count(8)
		} else {
			sum += t.best(p|two, d)
			t.count(4)
		}
	}
	mean := sum / float32(n)
	t.cache.keep(key, depth, mean)
	return mean
}
