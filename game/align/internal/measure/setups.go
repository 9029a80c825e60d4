package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"sync"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

const (
	// A set-up must be fair at both of these budgets.
	fewNodes, manyNodes = 100, 1000
	setupBookGames      = 100
	// A target is passed over if, of screenGames, more than screenDraws are drawn or they take over longestMatch moves on average.
	screenGames, screenDraws, longestMatch = 24, 0.2, 53
	// setupTries is how many targets get a book and a test before a board is given up.
	setupTries = 4
)

// setupTargets are those that a built-in board may have, the most wanted first.
var setupTargets = []int{7, 6, 5, 4, 1, 8, 10}

type setupsCommand struct {
	File  string   `arg:"" help:"The file of set-ups to update."`
	Books string   `arg:"" help:"The file of their books."`
	Rules []string `default:"free,follow" enum:"free,follow" help:"The rules to find them for."`
}

// tried is a set-up with its test, and the book that was played by.
type tried struct {
	search.Recommendation
	bookName string
	book     engine.Book
}

func (c setupsCommand) Run(o options) error {
	starts, err := o.starts(lattice.BuiltinNames())
	if err != nil {
		return err
	}
	var writing sync.Mutex
	errs := make([]error, len(starts)*len(c.Rules))
	onAllCores(len(errs), func(job int) {
		i, rule := job/len(c.Rules), c.Rules[job%len(c.Rules)]
		found, err := o.recommend(game.Record{Lattice: starts[i].Lattice(), Rule: rule})
		writing.Lock()
		defer writing.Unlock()
		if errs[job] = err; err == nil {
			errs[job] = c.write(o.Boards[i], rule, found)
		}
	})
	return errors.Join(errs...)
}

func (c setupsCommand) write(board, rule string, found tried) error {
	return errors.Join(
		updateFile(c.Books, func(books map[string]engine.Book) { books[found.bookName] = found.book }),
		updateFile(c.File, func(table map[string]map[string]search.Recommendation) {
			if table[board] == nil {
				table[board] = map[string]search.Recommendation{}
			}
			table[board][rule] = found.Recommendation
		}),
	)
}

// recommend returns the first target with which the swap passes its test, or else the first that was tried.
// If all are passed over, it returns the one that came nearest.
func (o options) recommend(match game.Record) (best tried, err error) {
	match.Opening = align.SwapOpening
	tries, fallback, least := 0, 0, math.Inf(1)
	for _, match.Target = range setupTargets {
		if tries == setupTries {
			break
		}
		screen, err := search.FairnessTest{Match: match, Games: screenGames, Nodes: fewNodes, Seed: 1 << 32}.Run(context.Background())
		if err != nil {
			return best, err
		}
		if fault := 100*max(screen.DrawShare()-screenDraws, 0) + max(screen.MeanMoves()-longestMatch, 0); fault > 0 {
			if fault < least {
				fallback, least = match.Target, fault
			}
			continue
		}
		found, err := o.try(match, o.Seed+uint64(tries)<<16, tries > 0)
		if tries++; tries == 1 || found.Fair() {
			best = found
		}
		if err != nil || found.Fair() {
			return best, err
		}
	}
	if match.Target = fallback; tries == 0 {
		return o.try(match, o.Seed, false)
	}
	return best, nil
}

// try makes a match's book, and then tests the match on seeds that had no part in that, or in choosing it.
// A hurried test ends with the first budget that fails.
func (o options) try(match game.Record, seed uint64, hurried bool) (tried, error) {
	found := tried{Recommendation: search.Recommendation{Setup: search.Setup{Target: match.Target, Opening: match.Opening}}}
	plain, _, err := align.Start(search.Setup{Target: match.Target}.On(match))
	if err != nil {
		return found, err
	}
	start := plain.(*align.State)
	found.bookName, found.book = engine.BookName(start), engine.StudyOpenings(context.Background(), start, setupBookGames, fewNodes, manyNodes)
	engine.Shelve(found.bookName, found.book)
	for _, test := range []search.FairnessTest{{Games: 2 * o.Games, Nodes: fewNodes}, {Games: o.Games, Nodes: manyNodes}} {
		test.Match, test.Seed = match, seed
		result, err := test.Run(context.Background())
		if err != nil {
			return found, err
		}
		found.Results = append(found.Results, result)
		if !result.Fair() && hurried {
			break
		}
	}
	log.Printf("%s, %s: %s, fair: %t", match.Lattice.Name(), match.Rule, describe(found.Recommendation), found.Fair())
	return found, nil
}

func describe(r search.Recommendation) string {
	text := fmt.Sprintf("to %d, %s", r.Target, cmp.Or(r.Opening, "plain"))
	for _, result := range r.Results {
		text += fmt.Sprintf("; first %s, drawn %s, answered %s, %.0f moves",
			percent(100*result.FirstShare()), percent(100*result.DrawShare()), percent(100*result.AnsweredShare()), result.MeanMoves())
	}
	return text
}
