package search

import (
	"math/bits"

	"tetrad/game/drain"
)

const (
	// midGame is the number of plain bricks at which late and early weights count alike.
	midGame = 50
	// usualSaved is the number of saved bricks at which their features count as they are.
	usualSaved = 50
)

// blend holds a late sum in its low half and an early sum in its high half, in
// parts of a point, so that one multiplication weighs a feature for both.
type blend int64

const blendUnit = 64

// shape is what one block adds to the worth of a position.
type shape struct {
	worth blend
	reach
}

// reach marks the bricks of the next block that this one joins or nearly joins.
type reach struct{ joined, near uint64 }

// judge estimates the points still to come from a position, give or take an
// amount that is the same for all positions with as many plain bricks.
type judge struct {
	*layout
	saved      int // a colour, or 0 to save none
	savedBlock block
	topColour  int
	weights    [featureCount]blend
	perCell    [][counted]blend // for each block

	// shapes and total describe the position last studied.
	shapes []shape
	total  blend
}

func newJudge(l *layout, bricks tally, saved int, w weights) judge {
	j := judge{layout: l, saved: saved, savedBlock: solid(saved), shapes: make([]shape, l.blocks)}
	for colour, n := range bricks {
		if n > 0 {
			j.topColour = colour
		}
	}
	for feature, weight := range w {
		scale := float32(blendUnit)
		if feature == savedRuns || feature == savedBridges {
			scale *= float32(bricks[saved]) / usualSaved
		}
		j.weights[feature] = blend(weight.late*scale) + blend(weight.early*scale)<<32
	}
	for i := range l.blocks {
		j.perCell = append(j.perCell, j.cellWeights(i))
	}
	return j
}

// study measures a position, so that those a move away need only be measured where they differ.
func (j *judge) study(b board) {
	var before shape
	j.total = 0
	for i := range b {
		before = j.measure(b, i, before.reach)
		j.shapes[i] = before
		j.total += before.worth
	}
}

// worth judges a position that is like the one studied, but for the blocks first to last.
func (j *judge) worth(b board, t *tally, first, last int) float32 {
	sum := j.total
	var before reach
	if first > 0 {
		before = j.shapes[first-1].reach
	}
	for i := first; i < len(b) && (i <= last || before != j.shapes[i-1].reach); i++ {
		s := j.measure(b, i, before)
		sum, before = sum+s.worth-j.shapes[i].worth, s.reach
	}

	plain, points := 0, 0
	for colour := 1; colour <= j.topColour; colour++ {
		n := int(t[colour])
		if n == 0 {
			continue
		}
		if n == 1 {
			sum += j.weights[lastOfKind]
		}
		if colour == j.saved {
			points = drain.Points(n)
			sum += j.weights[savedPoints] * blend(points)
		} else {
			plain += n
			sum += j.weights[plainPoints] * blend(drain.Points(n))
		}
	}
	late := int32(sum)
	early := (sum - blend(late)) >> 32
	return float32(points) + (float32(late)*midGame+float32(early)*float32(plain))/float32(blendUnit*(midGame+plain))
}

// measure weighs the features that depend on where bricks stand, 64 cells at a time.
func (j *judge) measure(b board, i int, before reach) shape {
	w := b[i]
	filled := w.filled()
	if filled == 0 {
		return shape{}
	}
	var behind uint64
	beside := w.shr(j.lane)
	if i+1 < len(b) {
		if j.deep {
			behind = w.same(b[i+1]) & filled
		} else {
			beside = beside.or(b[i+1].shl(j.seam % blockCells))
		}
	}
	above := w.shr(1)
	up := w.same(above) & filled &^ j.ceiling
	right := w.same(beside) & filled
	rising := w.same(beside.shr(1)) & filled &^ j.ceiling
	falling := above.same(beside) & (filled >> 1) &^ j.ceiling
	overOne := w.same(w.shr(2)) & filled &^ (j.ceiling | j.ceiling>>1)
	saved := w.same(j.savedBlock) & filled

	nearRight := rising<<1 | falling
	near := rising | falling<<1 | overOne | overOne<<2 | nearRight<<j.lane | before.near
	alone := filled &^ (up | up<<1 | right | right<<j.lane | behind | before.joined)
	tops := filled &^ up
	links := right&^(up&(right>>1)) | behind&^(up&(behind>>1))

	var s shape
	if j.deep {
		s.joined = behind
	} else {
		s.reach = reach{right >> (j.seam % blockCells), nearRight >> (j.seam % blockCells)}
	}
	plain := filled &^ saved
	alone &= plain
	over, under := j.spans(saved)
	// Counting in a loop of its own keeps the masks above in registers.
	weight := &j.perCell[i]
	for k, cells := range &[counted]uint64{
		lone:         alone,
		stray:        alone &^ near,
		buried:       alone & under,
		grounded:     alone & j.floor,
		runs:         tops & plain,
		wedged:       tops & plain & under & over,
		bridges:      links & plain,
		savedRuns:    tops & saved,
		savedBridges: links & saved,
		savedOnFloor: saved & j.floor,
		columns:      filled & j.floor,
		contacts:     filled & beside.filled(),

		plain & j.upper[0], plain & j.upper[1], plain & j.upper[2],
		alone & j.upper[0], alone & j.upper[1], alone & j.upper[2],
		plain, plain >> 32,
	} {
		s.worth += weight[k] * blend(bits.OnesCount64(cells))
	}
	return s
}

// counted is the number of masks that measure counts: one for each feature, but several for a sum of places.
const counted = plainHeight + 8

// cellWeights returns the worth of a cell in each of those masks, in block i.
func (j *judge) cellWeights(i int) (w [counted]blend) {
	height, loneHigh := j.weights[plainHeight], j.weights[loneHeight]
	left, right := j.weights[plainReach]*blend(j.across(i, 0)), j.weights[plainReach]*blend(j.across(i, 32))
	copy(w[:], j.weights[:plainHeight])
	copy(w[plainHeight:], []blend{4 * height, 2 * height, height, 4 * loneHigh, 2 * loneHigh, loneHigh, left, right - left})
	return w
}
