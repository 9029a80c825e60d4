package engine

import (
	"math"
	"math/rand/v2"
)

// The features of a position. One colour is saved for a single large group;
// the rest are plain, and are there to be cleared away.
const (
	lone      = iota // plain bricks with no neighbour of their colour
	stray            // lone ones with none of it even a short fall away
	buried           // lone ones with a saved brick somewhere above
	grounded         // lone ones on the floor
	runs             // upright runs of a plain colour
	wedged           // such runs with a saved brick above and one below
	bridges          // pairs of runs that touch
	savedRuns        // runs and bridges of the saved colour, scaled by its number
	savedBridges
	savedOnFloor // saved bricks that keep their column from closing
	columns      // that hold a brick
	contacts     // bricks with another on their right: in a compact heap more colours can meet
	// These three make the search work through the board from the lower right. Competing positions
	// have then dealt with the same hard spots; otherwise those that put them off would look best.
	plainHeight // summed over plain bricks, in eighths of the board
	loneHeight
	plainReach  // likewise, from the middle to the right
	plainPoints // for each plain colour as one group
	savedPoints // for the saved colour as one group, beyond its points
	lastOfKind  // colours with one brick, which rule out clearing the board
	featureCount
)

// Weight is a feature's worth in points: Late on an empty board, and Early on an endless one.
type Weight struct{ Late, Early float32 }

// Weights holds a weight for each feature.
type Weights [featureCount]Weight

// Varied scales the weights at random, together and one by one, because no one set suits every board.
func (w Weights) Varied(random *rand.Rand) Weights {
	const together, apart = 0.4, 0.25
	common := together * random.NormFloat64()
	for feature := range savedPoints {
		scale := float32(math.Exp(common + apart*random.NormFloat64()))
		w[feature].Late *= scale
		w[feature].Early *= scale
	}
	return w
}

// Mirrored makes a pass work through the board from the left.
func (w Weights) Mirrored() Weights {
	w[plainReach] = Weight{-w[plainReach].Late, -w[plainReach].Early}
	return w
}
