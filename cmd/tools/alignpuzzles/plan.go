package main

import (
	"slices"

	"tetrad/game/align"
)

// plan describes a pack.
type plan struct {
	file, name, about string
	kinds             []kind
}

// kind describes some puzzles of a pack. They take its settings in turn.
type kind struct {
	count    int
	goal     string
	within   int
	settings []setting
	// quiet asks for a solution with a move that threatens nothing at once.
	quiet bool
}

// setting is the match that a puzzle comes from, and the most spheres that it may have on the board.
type setting struct {
	board           string
	target, spheres int
}

var (
	sparse = []setting{{"cube-4", 1, 14}, {"cube-5", 1, 12}, {"cube-4", 4, 20}, {"cube-5", 7, 20}}
	cubic  = []setting{{"cube-4", 1, 24}, {"cube-5", 7, 26}, {"cube-4", 4, 30}, {"cube-5", 10, 32}}
	hex    = []setting{{"hex-prism", 1, 18}, {"hex-wedge", 4, 22}, {"hex-prism", 7, 28}, {"hex-wide", 7, 24}}
	kepler = []setting{{"kepler-pyramid", 1, 18}, {"kepler-hollow", 4, 22}, {"kepler-pyramid", 7, 28}, {"kepler-large", 7, 24}}
	mixed  = []setting{
		{"cube-5", 10, 36}, {"hex-prism", 10, 36}, {"kepler-hollow", 10, 36}, {"cube-4", 1, 30},
		{"hex-wedge", 10, 36}, {"kepler-pyramid", 10, 36},
	}
	// Long wins can be proved only in a race, where the defender's own threats refute slow moves quickly.
	races = []setting{{"cube-4", 1, 36}, {"hex-prism", 1, 30}, {"kepler-pyramid", 1, 36}, {"cube-4", 4, 44}, {"hex-wedge", 7, 44}, {"cube-courtyard", 1, 36}}
	// There is an only defence where the defender is too far from the target to gain time by threats.
	sieges = []setting{{"cube-5", 7, 26}, {"cube-4", 4, 28}, {"cube-5", 10, 30}, {"hex-prism", 7, 30}, {"kepler-hollow", 7, 30}}
)

// playedOut returns some settings with no target, for puzzles in which only points count.
func playedOut(settings ...setting) []setting {
	settings = slices.Clone(settings)
	for i := range settings {
		settings[i].target = 0
	}
	return settings
}

const (
	win    = align.GoalWin
	score  = align.GoalScore
	defend = align.GoalDefend
)

// plans are the packs in playing order. A puzzle's ID is its file and number, so a released pack must not change.
var plans = []plan{
	{"forks", "First forks", "One sphere, two threats. Only one of them can be blocked.", []kind{
		{count: 14, goal: win, within: 2, settings: sparse},
	}},
	{"harvest", "Harvest", "Points are there for the taking, but only in the right order.", []kind{
		{count: 4, goal: score, within: 2, settings: playedOut(sparse[2:]...)},
		{count: 12, goal: score, within: 3, settings: playedOut(cubic[1:]...)},
	}},
	{"hold", "Hold the line", "Your opponent is about to break through. One move stops it.", []kind{
		{count: 12, goal: defend, within: 3, settings: sieges[:3]},
	}},
	{"tempo", "Keep the tempo", "Make a threat that must be answered, and the fork comes next.", []kind{
		{count: 10, goal: win, within: 3, settings: cubic},
		{count: 6, goal: win, within: 4, settings: cubic},
	}},
	{"honeycomb", "Honeycomb", "On the hex mesh, rows run three ways in every layer.", []kind{
		{count: 5, goal: win, within: 2, settings: hex},
		{count: 5, goal: win, within: 3, settings: hex},
		{count: 3, goal: score, within: 3, settings: playedOut(hex[1:]...)},
		{count: 2, goal: defend, within: 3, settings: sieges[3:4]},
		{count: 3, goal: win, within: 4, settings: hex},
	}},
	{"cannonballs", "Cannonballs", "On the Kepler mesh, every row between layers leans.", []kind{
		{count: 5, goal: win, within: 2, settings: kepler},
		{count: 5, goal: win, within: 3, settings: kepler},
		{count: 3, goal: score, within: 3, settings: playedOut(kepler[1:]...)},
		{count: 2, goal: defend, within: 3, settings: sieges[4:]},
		{count: 3, goal: win, within: 4, settings: kepler},
	}},
	{"quiet", "Quiet moves", "Threats alone will not do. Somewhere you must take your time.", []kind{
		{count: 8, goal: win, within: 3, settings: mixed, quiet: true},
		{count: 6, goal: win, within: 4, settings: mixed, quiet: true},
	}},
	{"escapes", "Narrow escapes", "A long attack is coming. Find the one sphere that it cannot do without.", []kind{
		{count: 4, goal: defend, within: 3, settings: sieges[3:]},
		{count: 10, goal: defend, within: 4, settings: sieges},
	}},
	{"windfall", "Windfall", "Build first and cash in later, while your opponent blocks what they can.", []kind{
		{count: 12, goal: score, within: 4, settings: playedOut(slices.Concat(mixed[:3], mixed[4:])...)},
	}},
	{"finish", "Photo finish", "You both have an attack. Never give your opponent a free move.", []kind{
		{count: 9, goal: win, within: 5, settings: races},
		{count: 7, goal: win, within: 6, settings: races},
	}},
	{"marathon", "The long way home", "Seven or eight moves, and no room for a slip.", []kind{
		{count: 6, goal: win, within: 7, settings: []setting{races[0], races[1], races[3]}},
		{count: 6, goal: win, within: 8, settings: []setting{races[0], races[3]}},
	}},
}
