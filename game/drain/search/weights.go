package search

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
	contacts     // bricks with another on their right: a compact heap offers more meetings
	// These three send the search through the board from the lower right. Rivals have then
	// met the same trouble, where otherwise those that put it off would win.
	plainHeight // summed over plain bricks, in eighths of the board
	loneHeight
	plainReach  // likewise, from the middle to the right
	plainPoints // for each plain colour as one group
	savedPoints // for the saved colour as one group, beyond its points
	lastOfKind  // colours with one brick, which rule out clearing the board
	featureCount
)

// weights gives each feature its worth in points on an empty board and on an endless one.
type weights [featureCount]struct{ late, early float32 }

// tuned comes from an evolution strategy on the mean score of one pass, 70 to 150 wide, over
// random 15x15 deals in five colours. The best of many passes likes plainPoints twice as large.
var tuned = weights{
	lone:         {-15.7, -13.5},
	stray:        {-20, -4.5},
	buried:       {3, -7.4},
	grounded:     {-26.6, 5.6},
	runs:         {-8.6, -7.5},
	wedged:       {-9.4, -3},
	bridges:      {3, 6.1},
	savedRuns:    {-38.9, -8.4},
	savedBridges: {44.4, 4.4},
	savedOnFloor: {14.9, -18.1},
	columns:      {-26.1, -13},
	contacts:     {7.8, 6.3},
	plainHeight:  {-1.3, 3.8},
	loneHeight:   {0.94, 4.4},
	plainReach:   {4.3, -5.6},
	plainPoints:  {0.45, 0.13},
	savedPoints:  {-0.26, -0.5},
	lastOfKind:   {-790, -1100},
}

// varied scales the weights at random, together and one by one, because different
// boards yield to different weights.
func (w weights) varied(random *rand.Rand) weights {
	const together, apart = 0.4, 0.25
	common := together * random.NormFloat64()
	for feature := range savedPoints {
		scale := float32(math.Exp(common + apart*random.NormFloat64()))
		w[feature].late *= scale
		w[feature].early *= scale
	}
	return w
}
