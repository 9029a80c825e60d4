package main

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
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
	board, rule string
	// target is that of a match with the plain opening, unless recommended asks for the board's recommended set-up.
	target      int
	recommended bool
	spheres     int
}

func to(target int, board string, spheres int) setting {
	return setting{board: board, target: target, spheres: spheres}
}

// duels returns the recommended set-ups of some boards.
func duels(rule string, spheres int, boards ...string) (settings []setting) {
	for _, board := range boards {
		settings = append(settings, setting{board: board, rule: rule, recommended: true, spheres: spheres})
	}
	return settings
}

func (s setting) match() (game.Record, error) {
	board, err := lattice.Builtin(s.board)
	match := game.Record{Game: "align", Lattice: board, Rule: s.rule, Target: s.target}
	if err == nil && s.recommended {
		match = search.SetupFor(board, s.rule).On(match)
	}
	return match, err
}

var (
	sparse = []setting{to(1, "cube-4", 14), to(1, "cube-5", 12), to(4, "cube-4", 20), to(7, "cube-5", 20)}
	cubic  = []setting{to(1, "cube-4", 24), to(7, "cube-5", 26), to(4, "cube-4", 30), to(10, "cube-5", 32)}
	hex    = []setting{to(1, "hex-prism", 18), to(4, "hex-wedge", 22), to(7, "hex-prism", 28), to(7, "hex-wide", 24)}
	kepler = []setting{to(1, "kepler-pyramid", 18), to(4, "kepler-hollow", 22), to(7, "kepler-pyramid", 28), to(7, "kepler-large", 24)}
	mixed  = []setting{
		to(10, "cube-5", 36), to(10, "hex-prism", 36), to(10, "kepler-hollow", 36), to(1, "cube-4", 30),
		to(10, "hex-wedge", 36), to(10, "kepler-pyramid", 36),
	}
	// Long wins can be proved only in a race, where the defender's own threats refute slow moves quickly.
	races = []setting{to(1, "cube-4", 36), to(1, "hex-prism", 30), to(1, "kepler-pyramid", 36), to(4, "cube-4", 44), to(7, "hex-wedge", 44), to(1, "cube-courtyard", 36)}
	// There is an only defence where the defender is too far from the target to gain time by threats.
	sieges = []setting{to(7, "cube-5", 26), to(4, "cube-4", 28), to(10, "cube-5", 30), to(7, "hex-prism", 30), to(7, "kepler-hollow", 30)}
)

var (
	cubicDuels  = duels("", 34, "cube-5", "cube-courtyard", "cube-5")
	hexDuels    = duels("", 34, "hex-prism", "hex-wedge", "hex-wide", "hex-star")
	keplerDuels = duels("", 34, "kepler-pyramid", "kepler-hollow", "kepler-large")
	allDuels    = slices.Concat(cubicDuels, hexDuels, keplerDuels)
	shortFollow = duels(align.FollowRule, 44, "cube-5", "hex-prism", "kepler-hollow")
	allFollow   = duels(align.FollowRule, 60, "cube-5", "hex-prism", "kepler-hollow", "cube-5")
)

// wins is a pack's worth of wins in two moves, in three, and so on.
func wins(settings []setting, counts ...int) (kinds []kind) {
	for i, count := range counts {
		kinds = append(kinds, kind{count: count, goal: win, within: 2 + i, settings: settings})
	}
	return kinds
}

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
	{"follow", "Follow me", "Under the follow rule, win by leaving your opponent nowhere safe to go.", append(
		wins(shortFollow, 18, 14, 4), kind{count: 4, goal: defend, within: 2, settings: shortFollow[:2]},
	)},
	{"cube-duels", "Duels on cubes", "From matches on the cubic boards. Somewhere there is a forced win.", wins(cubicDuels, 60, 110, 30)},
	{"hex-duels", "Duels on honeycombs", "From matches on the hex boards. Somewhere there is a forced win.", wins(hexDuels, 60, 110, 30)},
	{"kepler-duels", "Duels on cannonballs", "From matches on the Kepler boards. Somewhere there is a forced win.", wins(keplerDuels, 60, 110, 30)},
	{"pickings", "Rich pickings", "The match is young. Make the most of the next few moves.", []kind{
		{count: 78, goal: score, within: 2, settings: allDuels},
	}},
	{"corners", "Into the corner", "More from matches under the follow rule. Count your opponent's answers.", wins(allFollow, 40, 55, 25)},
}
