package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice"
)

const (
	// exploreOneIn moves is any of the exploreAmong likeliest, so that the samples include the positions after poor moves.
	exploreOneIn, exploreAmong = 14, 10
	// scriptedOneIn games begin with one seat building a cluster by a script, which self-play alone seldom does.
	scriptedOneIn = 3
	// policyOneIn positions teach the policy, unless a player's chance is below settledChance, where any move will do.
	policyOneIn, settledChance = 2, 0.04
	// maxMoves cuts short the games that are played out on large boards.
	maxMoves = 130
)

// match is a kind of game to learn from.
type match struct {
	start   *align.State
	scripts []arena.Player
}

// otherBoards teach the network about sizes and row lengths that no built-in board has.
var otherBoards = []string{
	"mesh = 'cubic'\nshape = 'box'\nsize = [8, 8, 8]",
	"mesh = 'cubic'\nshape = 'box'\nsize = [9, 9, 1]",
	"mesh = 'cubic'\nshape = 'box'\nsize = [6, 6, 6]\nalign = 5",
	"mesh = 'hex'\nshape = 'prism'\nradius = 5\nheight = 1\nalign = 5",
	"mesh = 'cubic'\nshape = 'box'\nsize = [4, 4, 4]\nalign = 3",
	"mesh = 'cubic'\nshape = 'box'\nsize = [5, 5, 5]\ndiagonals = false",
}

// trainingMatches lists the kinds of game, each as often as it is to be played.
func trainingMatches() ([]match, error) {
	var boards []*lattice.Lattice
	favourites := []string{"cube-5", "cube-5", "cube-5", "cube-5", "cube-5", "hex-wide", "hex-wide", "kepler-large", "kepler-large"}
	for _, name := range slices.Concat(lattice.BuiltinNames(), lattice.BuiltinNames(), favourites) {
		board, err := lattice.Builtin(name)
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	for _, file := range otherBoards {
		board, err := lattice.Read("training board", strings.NewReader(file))
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	targets := append(slices.Repeat([][2]int{{20, 20}}, 10), [][2]int{{0, 0}, {1, 1}, {1, 1}, {10, 10}, {35, 35}, {20, 14}, {14, 20}}...)
	var matches []match
	for _, board := range boards {
		var scripts []arena.Player
		for _, script := range arena.Scripts {
			scripts = append(scripts, script.On(board))
		}
		for _, t := range targets {
			start, _, err := align.Start(game.Record{Lattice: board, Players: []game.Player{{Target: t[0]}, {Target: t[1]}}})
			if err != nil {
				return nil, err
			}
			matches = append(matches, match{start.(*align.State), scripts})
		}
	}
	return matches, nil
}

// turn is a move of a training game.
type turn struct {
	state *align.State
	// chance is the mover's, as the search saw it.
	chance float64
	// explored says that another move was played, so what followed says nothing of the position.
	explored bool
}

// selfPlay plays one game and adds what it teaches to the samples.
func (s *samples) selfPlay(ctx context.Context, m match, weights *engine.Weights, nodes int64, random *rand.Rand) {
	seed := random.Uint64()
	player := engine.Player{Style: engine.Searching, Variety: engine.Variety{Margin: 0.1, Visits: 0.15}, Weights: weights}
	state := m.open(random)
	script, scriptedSeat, scriptedMoves := m.scripts[random.IntN(len(m.scripts))], random.IntN(2), 0
	if random.IntN(scriptedOneIn) == 0 {
		scriptedMoves = 4 + random.IntN(16)
	}
	var turns []turn
	for !state.Over() && len(turns) < maxMoves {
		study := player.Study(ctx, state, game.Budget{Nodes: nodes}, seed)
		t, move := turn{state: state, chance: study.Chance}, study.Move
		if len(turns) < scriptedMoves && state.Turn() == scriptedSeat {
			move = script(state, seed)
		} else if len(study.Trials) > 1 && random.IntN(exploreOneIn) == 0 {
			move = study.Trials[random.IntN(min(len(study.Trials), exploreAmong))].Move
		}
		t.explored = move != study.Move
		if len(study.Trials) > 1 && min(study.Chance, 1-study.Chance) > settledChance && random.IntN(policyOneIn) == 0 {
			s.moves = append(s.moves, newMoveSample(study))
		}
		turns, state = append(turns, t), arena.After(state, move)
	}
	s.addPositions(turns, state)
}

// imitate plays a game of the normal level, whose moves and result give the networks a start.
func (s *samples) imitate(ctx context.Context, m match, weights *engine.Weights, random *rand.Rand) {
	seed := random.Uint64()
	normal := arena.Engine(ctx, engine.Normal, game.Budget{})
	state := m.open(random)
	var turns []turn
	for !state.Over() && len(turns) < maxMoves {
		move := normal(state, seed)
		if random.IntN(4*policyOneIn) == 0 {
			study := engine.Player{Weights: weights}.Study(ctx, state, game.Budget{}, seed)
			if i := slices.IndexFunc(study.Trials, func(t engine.Trial) bool { return t.Move == move }); i >= 0 {
				sample := moveSample{featuresOf(study), make([]float32, len(study.Trials))}
				sample.shares[i] = 1
				s.moves = append(s.moves, sample)
			}
		}
		turns, state = append(turns, turn{state: state, chance: math.NaN()}), arena.After(state, move)
	}
	s.addPositions(turns, state)
}

// open plays one to three spheres at random.
func (m match) open(random *rand.Rand) *align.State {
	state, seed := m.start, random.Uint64()
	for range max(random.IntN(4), 1) {
		state = arena.After(state, arena.Random(state, seed))
	}
	return state
}
