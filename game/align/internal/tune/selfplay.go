package main

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/internal/engine"
	"tetrad/game/internal/effort"
	"tetrad/lattice"
)

const (
	// exploreOneIn moves is any of those searched, so that the samples include the positions after poor moves.
	exploreOneIn = 14
	// scriptedOneIn games begin with one seat building a cluster by a script, which self-play alone seldom does.
	scriptedOneIn = 5
	// Once a player's chance is below settledChance, the game is played out with less care.
	settledChance = 0.04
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
func trainingMatches(c course) ([]match, error) {
	var boards []*lattice.Lattice
	favourites := slices.Repeat([]string{"cube-5", "cube-5", "cube-5", "hex-wide", "kepler-large"}, 4)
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
	var matches []match
	for _, board := range boards {
		var scripts []arena.Player
		for _, script := range arena.Scripts {
			scripts = append(scripts, script.On(board))
		}
		for _, t := range c.targets {
			start, _, err := align.Start(game.Record{Lattice: board, Rule: c.rule, Players: []game.Player{{Target: t[0]}, {Target: t[1]}}})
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
	engine.Study
	// explored says that another move was played, so what followed says nothing of the position.
	explored bool
}

// playGames plays games on every core, and returns what they teach.
func playGames(ctx context.Context, matches []match, player engine.Player, games int, nodes int64, random *rand.Rand) []sample {
	seed, samples := random.Uint64(), make([][]sample, games)
	effort.Parallel(make([]struct{}, runtime.GOMAXPROCS(0)), games, func(_ struct{}, i int) bool {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		samples[i] = matches[random.IntN(len(matches))].play(ctx, player, nodes, random)
		return true
	})
	return slices.Concat(samples...)
}

func (m match) play(ctx context.Context, player engine.Player, nodes int64, random *rand.Rand) []sample {
	seed := random.Uint64()
	state, budget := m.open(random), game.Budget{Nodes: nodes}
	script, scriptedSeat, scriptedMoves := m.scripts[random.IntN(len(m.scripts))], random.IntN(2), 0
	if random.IntN(scriptedOneIn) == 0 {
		scriptedMoves = 4 + random.IntN(16)
	}
	var turns []turn
	for !state.Over() && len(turns) < maxMoves {
		study := player.Study(ctx, state, budget, seed)
		move := study.Move
		if len(turns) < scriptedMoves && state.Turn() == scriptedSeat {
			move = script(state, seed)
		} else if len(study.Trials) > 1 && random.IntN(exploreOneIn) == 0 {
			move = study.Trials[random.IntN(len(study.Trials))].Move
		}
		if budget.Nodes = nodes; min(study.Chance, 1-study.Chance) < settledChance {
			budget.Nodes /= 3
		}
		turns, state = append(turns, turn{study, move != study.Move}), arena.After(state, move)
	}
	return samplesOf(turns, state)
}

// open plays one to three spheres at random.
func (m match) open(random *rand.Rand) *align.State {
	state, seed := m.start, random.Uint64()
	for range max(random.IntN(4), 1) {
		state = arena.After(state, arena.Random(state, seed))
	}
	return state
}
