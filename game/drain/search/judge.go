package search

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"tetrad/game/drain"
)

// The features of a position. One colour is saved for a single large group;
// the rest are plain, and are there to be cleared away.
const (
	lone      = iota // plain bricks with no neighbour of their colour
	stray            // lone ones with none of it even a short fall away
	runs             // upright runs of a plain colour
	bridges          // pairs of such runs that touch
	savedRuns        // runs and bridges of the saved colour, scaled by its number
	savedBridges
	savedOnFloor // saved bricks that keep their column from closing
	columns      // that hold a brick
	contacts     // bricks with another on their right: a compact heap offers more meetings
	plainPoints  // for each plain colour as one group
	lastOfKind   // colours with one brick, which rule out clearing the board
	featureCount
)

// weights gives each feature its worth in points on an empty board and on an endless one.
type weights [featureCount]struct{ late, early float32 }

// tuned comes from an evolution strategy on random 15x15 deals in five colours, with beams 600 wide.
var tuned = weights{
	lone:         {-18.6, -8.8},
	stray:        {-26, -3},
	runs:         {-8.3, -11.1},
	bridges:      {7.1, 3.7},
	savedRuns:    {-47, -17},
	savedBridges: {43, 7.7},
	savedOnFloor: {-8.7, -20.7},
	columns:      {3.5, 4.2},
	contacts:     {3.7, 3.4},
	plainPoints:  {0.23, 0.09},
	lastOfKind:   {-790, -1100},
}

// varied scales the weights at random, together and one by one, because different
// boards yield to different weights.
func (w weights) varied(random *rand.Rand) weights {
	const together, apart = 0.4, 0.25
	common := together * random.NormFloat64()
	for feature := range lastOfKind {
		scale := float32(math.Exp(common + apart*random.NormFloat64()))
		w[feature].late *= scale
		w[feature].early *= scale
	}
	return w
}

const (
	// midGame is the number of plain bricks at which late and early weights count alike.
	midGame = 50
	// usualSaved is the number of saved bricks at which their features count as they are.
	usualSaved = 50
)

// blend holds a late sum in its low half and an early sum in its high half, in
// sixteenths of a point, so that one multiplication weighs a feature for both.
type blend int64

const blendUnit = 16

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
	// Counting in a loop of its own keeps the masks above in registers.
	for feature, cells := range &[...]uint64{
		lone:         alone & plain,
		stray:        alone & plain &^ near,
		runs:         tops & plain,
		bridges:      links & plain,
		savedRuns:    tops & saved,
		savedBridges: links & saved,
		savedOnFloor: saved & j.floor,
		columns:      filled & j.floor,
		contacts:     filled & beside.filled(),
	} {
		s.worth += j.weights[feature] * blend(bits.OnesCount64(cells))
	}
	return s
}
