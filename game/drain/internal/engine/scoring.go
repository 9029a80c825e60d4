package engine

// Scoring is the set in use.
var Scoring = Weights{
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
