package engine

import (
	"math/bits"
	"slices"

	"tetrad/game/drain"
)

const (
	// midGame is the number of plain bricks at which late and early weights count alike.
	midGame = 50
	// usualSaved is the number of saved bricks at which their features are not scaled.
	usualSaved = 50
	// splitBelow is the number of plain bricks below which a split in the saved colour counts.
	splitBelow = 158
	// splitShare is the part of the points at stake that a split costs when no plain brick is left.
	splitShare = 0.14
)

// blend holds a late sum in its low half and an early sum in its high half, in
// parts of a point, so that one multiplication weighs a feature for both.
type blend int64

const blendUnit = 64

func (b blend) halves() (late, early int32) { return int32(b), int32((b - blend(int32(b))) >> 32) }

// blockShape is the weighted sum of one block's features.
type blockShape struct {
	sum blend
	carry
}

// carry marks the bricks of the next block that touch one of their colour in this one, or nearly do.
type carry struct{ joined, near uint64 }

// estimator guesses the points still to come from a position. It may be off by an
// amount that is the same for all positions with as many plain bricks.
type estimator struct {
	*layout
	saved      int // a colour, or 0 to save none
	savedBlock block
	pointWorth float32
	weights    [featureCount]blend
	perCell    [][counted]blend // for each block

	// shapes and total describe the position last given to setParent.
	shapes []blockShape
	total  blend
}

func newEstimator(l *layout, bricks Tally, p Pass) estimator {
	e := estimator{layout: l, saved: p.Saved, savedBlock: solid(p.Saved), pointWorth: 1, shapes: make([]blockShape, l.blocks)}
	if most := slices.Max(bricks[1:]); p.Careful && most > usualSaved {
		e.pointWorth = usualSaved / float32(most)
	}
	for feature, weight := range p.Weights {
		scale := float32(blendUnit)
		switch feature {
		case savedRuns, savedBridges:
			scale *= e.pointWorth * float32(bricks[p.Saved]) / usualSaved
		case plainPoints, savedPoints:
			scale *= e.pointWorth
		}
		e.weights[feature] = blend(weight.Late*scale) + blend(weight.Early*scale)<<32
	}
	for i := range l.blocks {
		e.perCell = append(e.perCell, e.cellWeights(i))
	}
	return e
}

// estimate values the position after a move. The counts and the tally are those before it.
func (e *estimator) estimate(counts blend, left *Tally, m *candidate) float32 {
	had, saved := int(left[m.colour]), e.savedIn(left)
	sum := m.shape + counts + e.weighCount(m.colour, had-m.size) - e.weighCount(m.colour, had)
	if m.colour == e.saved {
		saved -= m.size
	}
	plain, points := int64(int(left[0])-m.size-saved), 0
	if saved > 0 {
		points = drain.Points(saved)
	}
	late, early := sum.halves()
	return e.pointWorth*float32(points) + float32(int64(late)*midGame+int64(early)*plain)/float32(blendUnit*(midGame+plain))
}

func (e *estimator) savedIn(left *Tally) int {
	if e.saved == 0 {
		return 0
	}
	return int(left[e.saved])
}

// weighCounts weighs the features that depend only on how many bricks each colour has.
func (e *estimator) weighCounts(left *Tally) (sum blend) {
	for colour := 1; colour < len(left); colour++ {
		sum += e.weighCount(colour, int(left[colour]))
	}
	return sum
}

func (e *estimator) weighCount(colour, n int) blend {
	weight := e.weights[plainPoints]
	if colour == e.saved {
		weight = e.weights[savedPoints]
	}
	switch n {
	case 0:
		return 0
	case 1:
		return weight + e.weights[lastOfKind]
	}
	return weight * blend(drain.Points(n))
}

// splitCost is the penalty for a saved colour that is not yet one group, which the features cannot
// see from neighbours alone. It is too slow to find for every child, so they all inherit their parent's.
func (e *estimator) splitCost(left *Tally, largestSaved int) float32 {
	saved := e.savedIn(left)
	plain := int(left[0]) - saved
	if largestSaved == 0 || saved <= 2 || plain >= splitBelow {
		return 0
	}
	atStake := drain.Points(saved) - drain.Points(largestSaved)
	return e.pointWorth * splitShare * float32((splitBelow-plain)*atStake) / splitBelow
}

// setParent measures a position, so that its children need only be measured where they differ.
func (e *estimator) setParent(b Board) {
	var before blockShape
	e.total = 0
	for i := range b {
		before = e.measure(b, i, before.carry)
		e.shapes[i] = before
		e.total += before.sum
	}
}

// weighShape measures a position that differs from the parent only in the blocks first to last.
func (e *estimator) weighShape(b Board, first, last int) blend {
	sum := e.total
	var before carry
	if first > 0 {
		before = e.shapes[first-1].carry
	}
	for i := first; i < len(b) && (i <= last || before != e.shapes[i-1].carry); i++ {
		s := e.measure(b, i, before)
		sum, before = sum+s.sum-e.shapes[i].sum, s.carry
	}
	return sum
}

// measure weighs the features that depend on where bricks stand, 64 cells at a time.
// vector_amd64.s does the same for a whole board, and must change with it.
func (e *estimator) measure(b Board, i int, before carry) blockShape {
	w := b[i]
	filled := w.filled()
	if filled == 0 {
		return blockShape{}
	}
	var behind uint64
	beside := w.shr(e.lane)
	if i+1 < len(b) {
		if e.deep {
			behind = w.same(b[i+1]) & filled
		} else {
			beside = beside.or(b[i+1].shl(e.seam % blockCells))
		}
	}
	above := w.shr(1)
	up := w.same(above) & filled &^ e.ceiling
	right := w.same(beside) & filled
	rising := w.same(beside.shr(1)) & filled &^ e.ceiling
	falling := above.same(beside) & (filled >> 1) &^ e.ceiling
	overOne := w.same(w.shr(2)) & filled &^ (e.ceiling | e.ceiling>>1)
	saved := w.same(e.savedBlock) & filled

	nearRight := rising<<1 | falling
	near := rising | falling<<1 | overOne | overOne<<2 | nearRight<<e.lane | before.near
	alone := filled &^ (up | up<<1 | right | right<<e.lane | behind | before.joined)
	tops := filled &^ up
	links := right&^(up&(right>>1)) | behind&^(up&(behind>>1))

	var s blockShape
	if e.deep {
		s.joined = behind
	} else {
		s.carry = carry{right >> (e.seam % blockCells), nearRight >> (e.seam % blockCells)}
	}
	plain := filled &^ saved
	alone &= plain
	over, under := e.spans(saved)
	// Counting in a loop of its own keeps the masks above in registers.
	weight := &e.perCell[i]
	for k, cells := range &[counted]uint64{
		lone:         alone,
		stray:        alone &^ near,
		buried:       alone & under,
		grounded:     alone & e.floor,
		runs:         tops & plain,
		wedged:       tops & plain & under & over,
		bridges:      links & plain,
		savedRuns:    tops & saved,
		savedBridges: links & saved,
		savedOnFloor: saved & e.floor,
		columns:      filled & e.floor,
		contacts:     filled & beside.filled(),

		plain & e.upper[0], plain & e.upper[1], plain & e.upper[2],
		alone & e.upper[0], alone & e.upper[1], alone & e.upper[2],
		plain, plain >> 32,
	} {
		s.sum += weight[k] * blend(bits.OnesCount64(cells))
	}
	return s
}

// counted is the number of masks that measure counts: one for each feature, but several for a sum of places.
const counted = plainHeight + 8

// cellWeights returns the worth of a cell in each of those masks, in block i.
func (e *estimator) cellWeights(i int) (w [counted]blend) {
	height, loneHigh := e.weights[plainHeight], e.weights[loneHeight]
	left, right := e.weights[plainReach]*blend(e.across(i, 0)), e.weights[plainReach]*blend(e.across(i, 32))
	copy(w[:], e.weights[:plainHeight])
	copy(w[plainHeight:], []blend{4 * height, 2 * height, height, 4 * loneHigh, 2 * loneHigh, loneHigh, left, right - left})
	return w
}
