// Package search is how a table or a screen asks its host for slow work. Requests and results are plain values that
// survive encoding/json, so that the host may run them where no memory is shared. Package worker runs them.
package search

import (
	"bytes"
	"context"
	"sync/atomic"

	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/task"
	"tetrad/game"
	alignsearch "tetrad/game/align/search"
)

// Searcher is the host's part. It may be called from several goroutines, and never from a frame.
type Searcher interface {
	// Search waits for the result of a request, and meanwhile may publish results so far.
	// Once the context ends it returns soon, with a result of no use.
	Search(ctx context.Context, r Request, publish func(Result)) Result
}

// Kind says what a request asks for, and so which fields of the result answer it.
type Kind string

// The kinds of request. Each is about the position after the record's moves.
const (
	// Advise asks for Advice within the Budget.
	Advise Kind = "advise"
	// Defend is Advise for the defender of a challenge, and also says whether that Refutes the last move.
	Defend Kind = "defend"
	// Compare asks for the Comparison of Move with the best one, within the Budget.
	Compare Kind = "compare"
	// Review asks for the Review of all the moves, and publishes it as it grows.
	Review Kind = "review"
	// Par asks for the Par of the starting board.
	Par Kind = "par"
	// MakePuzzle asks for a Puzzle, if the seat to move has a forced win that can be proved.
	MakePuzzle Kind = "puzzle"
	// TestFairness asks for the Fairness of so many Games, or those that fit the Budget's time, and publishes it as it grows.
	TestFairness Kind = "fairness"
	// FindSetup asks for the fairest Setup of the record's board and rule that the Budget's time finds. It publishes the best so far, and what is Done.
	FindSetup Kind = "setup"
)

// Request holds all that a search needs.
type Request struct {
	Kind Kind
	// Record is normalised.
	Record Record
	// Position, if not nil, is the state after the record's moves. It spares a worker in the same memory their replay.
	Position game.State  `json:"-"`
	Move     game.Move   `json:",omitzero"`
	Budget   game.Budget `json:",omitzero"`
	Games    int         `json:",omitzero"`
	// Series, if not 0, is shared by requests that follow one another on one set-up. A worker may keep its work between them.
	Series int64 `json:",omitzero"`
}

// Result answers a Request.
type Result struct {
	// Failure, if not empty, says why there is no answer.
	Failure string      `json:",omitzero"`
	Advice  game.Advice `json:",omitzero"`
	// Refutes says that the last move is proved to miss the goal. If the defender then wins, the advice's Line shows how.
	Refutes    bool            `json:",omitzero"`
	Comparison game.Comparison `json:",omitzero"`
	Review     review.Review   `json:",omitzero"`
	// Par is nil for a board that has none.
	Par *int `json:",omitzero"`
	// Puzzle is a challenge whose moves are its solution, or nil.
	Puzzle   *Record                    `json:",omitzero"`
	Fairness alignsearch.Result         `json:",omitzero"`
	Setup    alignsearch.Recommendation `json:",omitzero"`
	Done     float64                    `json:",omitzero"`
}

// Record is a game.Record that encoding/json writes and reads as its file.
type Record game.Record

// MarshalJSON implements json.Marshaler.
func (r Record) MarshalJSON() ([]byte, error) { return game.Record(r).JSON(), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (r *Record) UnmarshalJSON(data []byte) error {
	record, _, err := game.ReadRecord("the search", bytes.NewReader(data))
	*r = Record(record)
	return err
}

// Job asks for one search at a time, all on one set-up, and hands the results to a frame. The zero Job is idle.
type Job struct {
	task.Task[Result]
	series int64
}

var lastSeries atomic.Int64

// Ask cancels any earlier search and begins this one. It calls wake, unless that is nil, for each result.
func (j *Job) Ask(searcher Searcher, wake func(), r Request) {
	if j.series == 0 {
		j.series = lastSeries.Add(1)
	}
	r.Series = j.series
	j.Stream(wake, func(ctx context.Context, publish func(Result)) Result { return searcher.Search(ctx, r, publish) })
}
