package store

import (
	"cmp"
	"slices"
	"time"
)

const topCount = 10

// Result is how a game ended.
type Result struct {
	ID       string    `json:"id"` // the record's
	Game     string    `json:"game"`
	Board    string    `json:"board"` // a label; results with the same one are compared
	Scores   []int     `json:"scores"`
	Names    []string  `json:"names,omitempty"`
	Winner   int       `json:"winner,omitzero"` // Align: 1 or 2; 0 for a draw
	Won      bool      `json:"won,omitzero"`    // whether it counts among the wins
	UsedUndo bool      `json:"used_undo,omitzero"`
	UsedHint bool      `json:"used_hint,omitzero"`
	Watched  bool      `json:"watched,omitzero"` // the computer played it to its end
	Daily    string    `json:"daily,omitzero"`
	Moves    int       `json:"moves"`
	When     time.Time `json:"when"`
}

// Score returns the highest of the scores.
func (r Result) Score() int {
	if len(r.Scores) == 0 {
		return 0
	}
	return slices.Max(r.Scores)
}

// AddResult records the end of a game, now if When is not set. A game that ends
// again after undo counts once, with the result that has the higher Score.
func (s *Store) AddResult(result Result) {
	if result.ID == "" {
		result.ID = NewID()
	}
	if result.When.IsZero() {
		result.When = time.Now()
	}
	s.scores.add(result)
}

// Results returns the results of a kind of game, newest first.
func (s *Store) Results(gameName string) []Result { return s.scores.list(gameName) }

func (r Result) key() string                  { return r.ID }
func (r Result) listing() (string, time.Time) { return r.Game, r.When }

func (r Result) after(earlier Result) Result {
	if r.Score() > earlier.Score() || r.Score() == earlier.Score() && r.Won && !earlier.Won {
		return r
	}
	return earlier
}

// Statistics sums up the results on one board.
type Statistics struct {
	Board        string
	Played, Wins int
	Best         int
	Mean         float64
	// Top holds the ten best results. Of equal scores the earlier stands higher.
	Top []Result
}

// ByBoard returns the statistics of each board, in the order in which the results first name them.
func ByBoard(results []Result) []Statistics {
	var boards []string
	on := map[string][]Result{}
	for _, r := range results {
		if on[r.Board] == nil {
			boards = append(boards, r.Board)
		}
		on[r.Board] = append(on[r.Board], r)
	}
	all := make([]Statistics, len(boards))
	for i, board := range boards {
		all[i] = sumUp(board, on[board])
	}
	return all
}

func sumUp(board string, results []Result) Statistics {
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(b.Score(), a.Score()), a.When.Compare(b.When))
	})
	s := Statistics{Board: board, Played: len(results), Best: results[0].Score()}
	s.Top = slices.Clone(results[:min(len(results), topCount)])
	for _, r := range results {
		s.Mean += float64(r.Score())
		if r.Won {
			s.Wins++
		}
	}
	s.Mean /= float64(s.Played)
	return s
}
