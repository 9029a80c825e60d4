package search

import (
	"math/bits"

	"tetrad/game/drain"
)

// The features of a position. One colour is saved for a single large group;
// the rest are plain, and are there to be cleared away.
const (
	lone     = iota // plain bricks with no neighbour of their colour
	stray           // lone ones with none of it even a short fall away
	stranded        // lone ones with none of it in the columns on either side
	cutOff
	loneOnFloor // lone ones that cannot fall
	runs        // upright runs of a plain colour
	bridges     // pairs of such runs that touch
	nearMisses  // plain bricks with their colour a short fall away
	savedLone   // these three are as above, scaled by the number of saved bricks
	savedRuns
	savedBridges
	savedOnFloor
	columns
	contacts // bricks with another on their right: a compact heap offers more meetings
	height
	squares
	steps
	sweep
	edge
	loneHeight
	plainPoints // for each plain colour as one group
	lastOfKind  // colours with one brick, which rule out clearing the board
	colours
	featureCount
)

// weights gives each feature its worth in points on an empty board and on an endless one.
type weights [featureCount]struct{ late, early float32 }

var tuned = weights{
	lone:         {-52.43, -22.67},
	stray:        {-29.12, -0.35},
	stranded:     {-24.54, -6.03},
	cutOff:       {-5.22, -13.33},
	loneOnFloor:  {-21.39, -1.25},
	runs:         {-22.16, -13.02},
	bridges:      {22.28, 6.99},
	nearMisses:   {4.69, -1.13},
	savedLone:    {-5.78, 1.74},
	savedRuns:    {-61.75, -17.52},
	savedBridges: {38.82, 12.53},
	savedOnFloor: {-10.42, -25.86},
	columns:      {0.13, 23.19},
	contacts:     {8.73, 0.63},
	height:       {-4, -5},
	squares:      {0, 0},
	steps:        {0, 0},
	sweep:        {0, 0},
	edge:         {-6, -8},
	loneHeight:   {0, 0},
	plainPoints:  {0.46, 0.12},
	lastOfKind:   {-696.23, -614.37},
	colours:      {15.27, 13.68},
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
type reach struct{ joined, near, faced uint64 }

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
		if feature == savedLone || feature == savedRuns || feature == savedBridges {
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
		sum += j.weights[colours]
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

	var facing, faced uint64
	for colour := 1; colour <= j.topColour; colour++ {
		if colour != j.saved {
			here, there := w.same(solid(colour)), beside.same(solid(colour))
			facing |= here & j.wholeLanes(there)
			faced |= there & j.wholeLanes(here)
		}
	}
	apart := filled &^ (saved | facing | faced<<j.lane | before.faced)
	nearRight := rising<<1 | falling
	near := rising | falling<<1 | overOne | overOne<<2 | nearRight<<j.lane | before.near
	alone := filled &^ (up | up<<1 | right | right<<j.lane | behind | before.joined)
	tops := filled &^ up
	links := right&^(up&(right>>1)) | behind&^(up&(behind>>1))

	var s shape
	if j.deep {
		s.joined = behind
	} else {
		s.reach = reach{right >> (j.seam % blockCells), nearRight >> (j.seam % blockCells), faced >> (j.seam % blockCells)}
	}
	plain := filled &^ saved
	pb := beside.filled() &^ beside.same(j.savedBlock)
	for k, m := range [4]uint64{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00} {
		s.worth += j.weights[height]*blend(bits.OnesCount64(plain&m)<<k) + j.weights[loneHeight]*blend(bits.OnesCount64(plain&alone&m)<<k)
	}
	for k := range 4 {
		n, m := bits.OnesCount16(uint16(plain>>(16*k))), bits.OnesCount16(uint16(pb>>(16*k)))
		x := i*4 + k
		s.worth += j.weights[squares]*blend(n*n) + j.weights[steps]*blend(max(n-m, m-n)) + j.weights[sweep]*blend(n*x) + j.weights[edge]*blend(n*max(x-7, 7-x))
	}
	// Counting in a loop of its own keeps the masks above in registers.
	for feature, cells := range &[...]uint64{
		lone:         alone &^ saved,
		stray:        alone &^ saved &^ near,
		stranded:     alone & apart,
		cutOff:       tops & apart,
		loneOnFloor:  alone &^ saved & j.floor,
		runs:         tops &^ saved,
		bridges:      links &^ saved,
		nearMisses:   near &^ saved,
		savedLone:    alone & saved,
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

// wholeLanes returns every lane in which cells has a bit.
func (l *layout) wholeLanes(cells uint64) uint64 {
	marks := (cells&^l.ceiling + ^l.ceiling | cells) & l.ceiling
	return marks | (marks - marks>>((l.lane-1)%blockCells))
}
