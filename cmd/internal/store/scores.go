package store

import (
	"slices"
	"time"

	"tetrad/game"
)

// Result is how a game ended.
type Result struct {
	ID     string   `json:"id"` // the record's
	Game   string   `json:"game"`
	Board  Board    `json:"board"`
	Scores []int    `json:"scores"` // in the order of the seats, as Names are
	Names  []string `json:"names,omitempty"`
	Winner int      `json:"winner,omitzero"` // Align: 1 or 2; 0 for a draw
	Seating
	Won      bool      `json:"won,omitzero"` // whether it counts among the wins
	UsedUndo bool      `json:"used_undo,omitzero"`
	UsedHint bool      `json:"used_hint,omitzero"`
	Watched  bool      `json:"watched,omitzero"` // the computer played it to its end
	Daily    string    `json:"daily,omitzero"`
	Moves    int       `json:"moves"`
	When     time.Time `json:"when"`
}

// NewResult returns the result of a game as it stands. The caller sets Won and Watched.
func NewResult(board Board, session *game.Session) Result {
	setup, summary := session.Setup(), Summarise(board, session)
	return Result{
		ID: setup.ID, Game: setup.Game, Board: board,
		Scores: summary.Scores, Names: summary.Names, Winner: summary.Winner, Seating: summary.Seating,
		UsedUndo: setup.UsedUndo, UsedHint: setup.UsedHint, Daily: setup.Daily, Moves: session.Played(),
	}
}

// Score returns the player's points. Of two people at one screen, it returns the higher score.
func (r Result) Score() int {
	switch {
	case r.Seat >= 1 && r.Seat <= len(r.Scores):
		return r.Scores[r.Seat-1]
	case len(r.Scores) > 0:
		return slices.Max(r.Scores)
	default:
		return 0
	}
}

// Mine returns the scores with the player's first.
func (r Result) Mine() []int { return playerFirst(r.Seat, r.Scores) }

// Aided reports whether the computer gave a hint or finished the game.
func (r Result) Aided() bool { return r.UsedHint || r.Watched }

// AddResult records the end of a game, now if When is not set. A game that ends
// again under one ID keeps its best aided result and its best unaided one.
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

func (r Result) listing() (string, time.Time) { return r.Game, r.When }

func (r Result) key() string {
	switch {
	case r.ID == "":
		return ""
	case r.Aided():
		return "aided " + r.ID
	default:
		return "unaided " + r.ID
	}
}

func (r Result) after(earlier Result) Result {
	if r.beats(earlier) {
		return r
	}
	return earlier
}

func (r Result) beats(other Result) bool {
	return r.Score() > other.Score() || r.Score() == other.Score() && r.Won && !other.Won
}
