// Package catalog is the one table of Tetrad's games. A new game is a new row
// here; nothing else switches on which game it has.
package catalog

import (
	"slices"
	"strings"
	"time"

	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/view/alignview"
	"tetrad/cmd/tetrad/internal/view/drainview"
	"tetrad/cmd/tetrad/internal/view/match3view"
	"tetrad/cmd/tetrad/internal/view/slideview"
	"tetrad/game"
	"tetrad/game/align"
	alignsearch "tetrad/game/align/search"
	"tetrad/game/drain"
	drainsearch "tetrad/game/drain/search"
	"tetrad/game/match3"
	match3search "tetrad/game/match3/search"
	"tetrad/game/slide"
	slidesearch "tetrad/game/slide/search"
	"tetrad/lattice/textfile"
)

// Game is all that the application needs to know about one kind of game.
type Game struct {
	Name  string // in records and commands
	Title string
	Rules game.Rules

	// Defaults returns the options of a new game, with no seed.
	Defaults func() game.Record
	// Offers returns the defaults of each kind of board, the usual one first.
	Offers func() []game.Record
	// Options names the command line's options that a new game takes.
	Options []string
	// ReadBoard turns the text of a board file into a record's rows. Only puzzles have it.
	ReadBoard func(text string) ([]string, error)
	// Endless reports whether moves alone can never end the game of a whole record.
	Endless func(game.Record) bool

	// View shows a game, and Describe names its kind of board; scores are compared within one.
	View     view.Maker
	Describe func(game.Record) string
	Guide

	// NewAdviser returns the computer player for a whole record.
	NewAdviser func(game.Record) game.Adviser
	// PlansAhead says that one search yields a line to the end, so a time is for the whole game, not a move.
	PlansAhead bool
	// HintTime and SolveTime are how long the computer thinks unless told otherwise.
	HintTime, SolveTime time.Duration
}

var games = []Game{
	{
		Name: "align", Title: "Align", Rules: align.Start,
		Defaults: align.Defaults,
		Offers:   func() []game.Record { return []game.Record{align.Defaults()} },
		Options:  []string{"lattice", "target", "target1", "target2", "opening", "player1", "player2", "computer1", "computer2", "seed"},
		Endless:  never,
		View:     alignview.New, Describe: alignview.Describe, Guide: alignGuide,
		NewAdviser: alignsearch.New,
		HintTime:   800 * time.Millisecond, SolveTime: 250 * time.Millisecond,
	},
	{
		Name: "drain", Title: "Drain", Rules: drain.Start,
		Defaults:  drain.Defaults,
		Offers:    drain.Offers,
		Options:   []string{"size", "mesh", "colours", "deal", "seed", "board", "daily"},
		ReadBoard: drain.ReadBoard,
		Endless:   never,
		View:      drainview.New, Describe: drainview.Describe, Guide: drainGuide,
		NewAdviser: drainsearch.New, PlansAhead: true,
		HintTime: 800 * time.Millisecond, SolveTime: 10 * time.Second,
	},
	{
		Name: "match3", Title: "Match-3", Rules: match3.Start,
		Defaults:  match3.Defaults,
		Offers:    match3.Offers,
		Options:   []string{"size", "mesh", "colours", "mode", "time-limit", "specials", "seed", "board", "daily"},
		ReadBoard: readRows,
		Endless:   func(r game.Record) bool { return r.Mode != match3.ModeMoves },
		View:      match3view.New, Describe: match3view.Describe, Guide: match3Guide,
		NewAdviser: match3search.New,
		HintTime:   250 * time.Millisecond, SolveTime: 100 * time.Millisecond,
	},
	{
		Name: "2048", Title: "2048", Rules: slide.Start,
		Defaults:  slide.Defaults,
		Offers:    slide.Offers,
		Options:   []string{"size", "mesh", "spawn", "seed", "board", "daily"},
		ReadBoard: readRows,
		Endless:   never,
		View:      slideview.New, Describe: slideview.Describe, Guide: slideGuide,
		NewAdviser: slidesearch.New,
		HintTime:   100 * time.Millisecond, SolveTime: 5 * time.Millisecond,
	},
}

func never(game.Record) bool { return false }

// All returns the games in the order of the menu.
func All() []Game { return slices.Clone(games) }

// Names returns the games' names in the order of the menu.
func Names() []string {
	names := make([]string, len(games))
	for i, g := range games {
		names[i] = g.Name
	}
	return names
}

// Find returns the game with a name or title, in any letter case.
func Find(name string) (Game, error) {
	if i := slices.IndexFunc(games, func(g Game) bool { return strings.EqualFold(g.Title, name) }); i >= 0 {
		return games[i], nil
	}
	i, err := textfile.Choose("game", name, Names())
	if err != nil {
		return Game{}, err
	}
	return games[i], nil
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
