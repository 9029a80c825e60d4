package main

import "tetrad/game/drain/internal/engine"

// origin is where the tuning starts, in the order of the engine's features. It comes from a
// longer run of an evolution strategy on the mean score of single passes, 70 to 150 wide.
var origin = [len(engine.Weights{})]struct {
	name        string
	late, early float64
}{
	{"lone", -15.7, -13.5},
	{"stray", -20, -4.5},
	{"buried", 3, -7.4},
	{"grounded", -26.6, 5.6},
	{"runs", -8.6, -7.5},
	{"wedged", -9.4, -3},
	{"bridges", 3, 6.1},
	{"savedRuns", -38.9, -8.4},
	{"savedBridges", 44.4, 4.4},
	{"savedOnFloor", 14.9, -18.1},
	{"columns", -26.1, -13},
	{"contacts", 7.8, 6.3},
	{"plainHeight", -1.3, 3.8},
	{"loneHeight", 0.94, 4.4},
	{"plainReach", 4.3, -5.6},
	{"plainPoints", 0.45, 0.13},
	{"savedPoints", -0.26, -0.5},
	{"lastOfKind", -790, -1100},
}
