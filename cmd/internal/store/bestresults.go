package store

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/game"
)

// BestResult is one person's best on one deal or level: the player's own, or a friend's.
type BestResult struct {
	Deal  string `json:"deal"` // a DealKey
	Game  string `json:"game"`
	Board Board  `json:"board"`
	Daily string `json:"daily,omitzero"`

	// Friend is a friend's name and Code their game. The player's own has neither, but the ID of its record.
	Friend string `json:"friend,omitzero"`
	Code   string `json:"code,omitzero"`
	ID     string `json:"id,omitzero"`

	Over     bool `json:"over,omitzero"`
	Score    int  `json:"score"`
	Stars    int  `json:"stars,omitzero"`
	Moves    int  `json:"moves"`
	UsedUndo bool `json:"used_undo,omitzero"`
	UsedHint bool `json:"used_hint,omitzero"`
	// Retries counts the tries at a daily before this one.
	Retries int `json:"retries,omitzero"`
	// Line is a digest of the moves, which tells a result that has come back to its sender.
	Line string    `json:"line"`
	When time.Time `json:"when"`
}

// DealKey names what people play alike when they compare results: a normalised set-up's board,
// chance and options or, for a challenge, its board and goal whatever the refills.
func DealKey(setup game.Record) string {
	setup = setup.Restarted()
	setup.Solution, setup.Daily = nil, ""
	if setup.Challenge != nil {
		setup.Seed, setup.Players, setup.Challenge = 0, nil, new(*setup.Challenge)
		setup.Challenge.ID, setup.Challenge.Name = "", ""
	}
	return IDOf(setup)
}

// NewBestResult returns the player's own result from a puzzle or a challenge as it stands.
func NewBestResult(board Board, session *game.Session) BestResult {
	record := session.Record()
	progress, _ := session.Progress()
	result := BestResult{
		Deal: DealKey(record), Game: record.Game, Board: board, Daily: record.Daily, ID: record.ID,
		Over: session.Over(), Stars: progress.Stars, Moves: session.Played(), UsedUndo: record.UsedUndo, UsedHint: record.UsedHint,
		Line: digest(fmt.Append(nil, record.Moves)), When: time.Now(),
	}
	if scores := session.State().Scores(); len(scores) == 1 {
		result.Score = scores[0]
	}
	return result
}

// With returns a result with what is known of it beside its record. Help leaves it one star at most.
func (s BestResult) With(facts sharecode.Facts) BestResult {
	if s.Retries = max(facts.Retries, 0); facts.Helped {
		s.UsedHint, s.Stars = true, min(s.Stars, 1)
	}
	return s
}

// Compare is negative if s ranks ahead of other: a finished game does, then more stars, more points and fewer moves.
func (s BestResult) Compare(other BestResult) int {
	if s.Over != other.Over {
		if s.Over {
			return -1
		}
		return 1
	}
	return cmp.Or(cmp.Compare(other.Stars, s.Stars), cmp.Compare(other.Score, s.Score), cmp.Compare(s.Moves, other.Moves))
}

// AddBestResult keeps a result, unless that person has a better one on its deal.
func (s *Store) AddBestResult(result BestResult) { s.bests.add(result) }

// OwnBest returns the player's best on a deal.
func (s *Store) OwnBest(deal string) (BestResult, bool) {
	return s.bests.get(BestResult{Deal: deal}.key())
}

// FriendsBests returns all that friends have sent, newest first.
func (s *Store) FriendsBests() []BestResult { return s.bests.list(friendsList) }

// Rivals returns the friends' results on a deal, the best first.
func (s *Store) Rivals(deal string) []BestResult {
	rivals := slices.DeleteFunc(slices.Clone(s.FriendsBests()), func(other BestResult) bool { return other.Deal != deal })
	slices.SortStableFunc(rivals, BestResult.Compare)
	return rivals
}

const friendsList, ownList = "friends", "own"

func (s BestResult) key() string {
	if s.Deal == "" {
		return ""
	}
	return s.Deal + " " + s.Friend
}

func (s BestResult) after(earlier BestResult) BestResult {
	if order := earlier.Compare(s); order < 0 || order == 0 && (s.Retries > earlier.Retries || s.UsedHint && !earlier.UsedHint) {
		return earlier
	}
	return s
}

func (s BestResult) listing() (string, time.Time) {
	if s.Friend == "" {
		return ownList, s.When
	}
	return friendsList, s.When
}
