// Package games is the one table of Tetrad's games: each one's rules, search and options.
// A new game is a new row here; nothing else switches on which game it has.
package games

import (
	"context"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/format/boardtext"
	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/lesson"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
	"tetrad/game/align"
	alignsearch "tetrad/game/align/search"
	"tetrad/game/drain"
	drainpar "tetrad/game/drain/par"
	drainsearch "tetrad/game/drain/search"
	"tetrad/game/match3"
	match3par "tetrad/game/match3/par"
	match3search "tetrad/game/match3/search"
	"tetrad/game/slide"
	slidepar "tetrad/game/slide/par"
	slidesearch "tetrad/game/slide/search"
	"tetrad/lattice/textfile"
)

// Game is all that the application needs to know about one kind of game.
type Game struct {
	table.Kind
	// EnglishTitle is the name that the commands print.
	EnglishTitle string
	// Seats is the number of players.
	Seats int
	// OnLattice says that the board is chosen from the lattices, and not dealt.
	OnLattice bool
	// Daily says what the game offers each day.
	Daily DailyKind
	// DailyMode, if not empty, is the mode that brings a daily deal to an end.
	DailyMode string
	// Ladder names the computer opponents, the weakest first.
	Ladder []string
	Challenges
	// ProveWin fails unless a challenge's goal can be met against every defence, and grades it. Only a game of two seats has it.
	ProveWin func(context.Context, game.State) (grade int, err error)
	// MakePuzzle, if not nil, turns a position in which the seat to move has a forced win into a challenge.
	MakePuzzle func(context.Context, game.Record) (challengefile.Challenge, bool)
	// Coach judges the moves of a lesson, and answers them. Only a game of two seats has one.
	Coach lesson.Coach
	// NewAdviser returns the computer player for a normalised record.
	NewAdviser func(game.Record) game.Adviser
	// Par, if not nil, returns the score against which a free game on a set-up earns stars. It is slow, and the same everywhere.
	Par func(game.Record) (score int, ok bool)
	// Measure says what the values of a review mean.
	Measure review.Measure

	// Defaults returns the options of a new game, with no seed.
	Defaults func() game.Record
	// Offers returns the defaults of each kind of board, the usual one first.
	Offers func() []game.Record
	// Options names the command line's options that a new game takes.
	Options []string
	// BoardFile says how to read a board file. Only puzzles have one.
	BoardFile boardtext.Kind
}

// DailyKind is what a game offers each day.
type DailyKind uint8

// The kinds of daily.
const (
	// DailyDeal is a free game dealt from the date.
	DailyDeal DailyKind = iota
	// DailyPuzzle is one of the built-in challenges.
	DailyPuzzle
)

var all = []Game{
	{
		Kind: table.Kind{
			Name: "align", Rules: align.Start, Endless: never,
			HintTime: 800 * time.Millisecond, SolveTime: 250 * time.Millisecond,
		},
		NewAdviser:   alignsearch.New,
		EnglishTitle: "Align", Seats: 2, OnLattice: true, Daily: DailyPuzzle, Ladder: alignLadder, Measure: review.WinChance,
		Challenges: Challenges{Puzzles: true},
		Coach:      coachAlign, ProveWin: proveAlign, MakePuzzle: makeAlignPuzzle,
		Defaults: align.Defaults,
		Offers:   func() []game.Record { return []game.Record{align.Defaults()} },
		Options: []string{
			"lattice", "target", "target1", "target2", "opening", "rule", "recommended",
			"player1", "player2", "computer1", "computer2", "seed", "challenge",
		},
	},
	{
		Kind: table.Kind{
			Name: "drain", Rules: drain.Start, Endless: never,
			PlansAhead: true, HintTime: 800 * time.Millisecond, SolveTime: 10 * time.Second,
		},
		Par: drainpar.Of, NewAdviser: drainsearch.New,
		EnglishTitle: "Drain", Seats: 1, Measure: review.FinalScore,
		Challenges: Challenges{StarScores: true},
		Defaults:   drain.Defaults,
		Offers:     drain.Offers,
		Options:    []string{"size", "mesh", "colours", "deal", "seed", "board", "daily", "challenge"},
		BoardFile:  boardtext.Bricks,
	},
	{
		Kind: table.Kind{
			Name: "match3", Rules: match3.Start, ScoreOnlyRises: true, NewRefills: true,
			Endless:  func(r game.Record) bool { return r.Mode != match3.ModeMoves && r.Challenge == nil },
			HintTime: 250 * time.Millisecond, SolveTime: 100 * time.Millisecond,
		},
		Par: match3par.Of, NewAdviser: match3search.New,
		EnglishTitle: "Match-3", Seats: 1, DailyMode: match3.ModeMoves, Measure: review.ExpectedPoints,
		Challenges: Challenges{Journey: true, Finale: true, StarScores: true},
		Defaults:   match3.Defaults,
		Offers:     match3.Offers,
		Options:    []string{"size", "mesh", "colours", "mode", "time-limit", "specials", "seed", "board", "daily", "challenge"},
		BoardFile:  boardtext.Cubes,
	},
	{
		Kind: table.Kind{
			Name: "2048", Rules: slide.Start, Endless: never, ScoreOnlyRises: true,
			HintTime: 100 * time.Millisecond, SolveTime: 5 * time.Millisecond,
		},
		Par: slidepar.Of, NewAdviser: slidesearch.New,
		EnglishTitle: "2048", Seats: 1, Measure: review.Survival,
		Defaults:  slide.Defaults,
		Offers:    slide.Offers,
		Options:   []string{"size", "mesh", "spawn", "seed", "board", "daily", "challenge"},
		BoardFile: boardtext.Tiles,
	},
}

func never(game.Record) bool { return false }

// All returns the games in the order of the menu.
func All() []Game { return slices.Clone(all) }

// Names returns the games' names in the order of the menu.
func Names() []string {
	names := make([]string, len(all))
	for i, g := range all {
		names[i] = g.Name
	}
	return names
}

// Find returns the game with a name or title, in any letter case.
func Find(name string) (Game, error) {
	if i := slices.IndexFunc(all, func(g Game) bool { return strings.EqualFold(g.EnglishTitle, name) }); i >= 0 {
		return all[i], nil
	}
	i, err := textfile.Choose("game", name, Names())
	if err != nil {
		return Game{}, err
	}
	return all[i], nil
}

// Open checks every move of a record, and returns a session at the last one with the game that it is of.
func Open(record game.Record) (*game.Session, Game, error) {
	g, err := Find(record.Game)
	if err != nil {
		return nil, g, err
	}
	record.Game = g.Name
	session, err := game.Open(g.Rules, record)
	return session, g, err
}
