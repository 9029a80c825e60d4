package main

import (
	"context"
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
	// lambda weighs what happened later in a game against what the search thought at the time.
	lambda = 0.8
	// exploreOneIn moves is chosen without a search, so that the samples include the positions after poor moves.
	exploreOneIn = 12
	// maxMoves cuts short the games that are played out on large boards.
	maxMoves = 240
)

// sample is a position, and the mover's chance to win as the game went on to show it.
type sample struct {
	features engine.Features
	chance   float32
}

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
	state  *align.State
	choice engine.Choice
	// explored says that another move was played, so what followed says nothing of the position.
	explored bool
}

// selfPlay plays one game and returns its samples.
func selfPlay(ctx context.Context, m match, network *engine.Network, nodes int64, random *rand.Rand) []sample {
	seed := random.Uint64()
	player := engine.Player{Style: engine.Searching, Variety: 60, Network: network}
	if nodes == 0 {
		player = engine.Normal
	}
	weaker := arena.Engine(ctx, engine.Normal, game.Budget{})
	state := m.open(arena.Engine(ctx, player, game.Budget{Nodes: 1}), random)
	var turns []turn
	for !state.Over() && len(turns) < maxMoves {
		t := turn{state: state, choice: player.Choose(ctx, state, game.Budget{Nodes: nodes}, seed)}
		move := t.choice.Move
		if t.choice.Valued && t.choice.WinsIn == 0 && random.IntN(exploreOneIn) == 0 {
			move = weaker(state, seed)
			t.explored = move != t.choice.Move
		}
		turns, state = append(turns, t), arena.After(state, move)
	}
	return samplesOf(turns, state)
}

// open plays one to three spheres at random. In a third of the games a script then builds a cluster for one seat.
func (m match) open(other arena.Player, random *rand.Rand) *align.State {
	state, seed := m.start, random.Uint64()
	for range max(random.IntN(4), 1) {
		state = arena.After(state, arena.Random(state, seed))
	}
	if random.IntN(3) > 0 {
		return state
	}
	seats := [2]arena.Player{other, other}
	seats[random.IntN(2)] = m.scripts[random.IntN(len(m.scripts))]
	for moves := 4 + random.IntN(20); moves > 0 && !state.Over(); moves-- {
		state = arena.After(state, seats[state.Turn()](state, seed))
	}
	return state
}

// samplesOf works back from the end of a game, as in TD(λ).
func samplesOf(turns []turn, end *align.State) []sample {
	var samples []sample
	chance := 0.5 // for the seat to move
	if lead := end.Lead(end.Turn()); end.Winner() == end.Turn()+1 || !end.Over() && lead > 0 {
		chance = 1
	} else if end.Winner() != 0 || lead < 0 {
		chance = 0
	}
	for _, t := range slices.Backward(turns) {
		chance = 1 - chance
		switch searched := engine.Chance(t.choice.LogOdds); {
		case t.explored:
			chance = searched
		case t.choice.Valued:
			chance = lambda*chance + (1-lambda)*searched
		}
		if features, ok := engine.Measure(t.state); ok {
			samples = append(samples, sample{features, float32(chance)})
		}
	}
	return samples
}
