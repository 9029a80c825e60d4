package circle

import (
	"cmp"
	"time"

	"tetrad/cmd/internal/play/challenge"
)

// Kind is a kind of thing on which members have results.
type Kind string

// The kinds.
const (
	Daily Kind = "daily"
	Level Kind = "level"
	Match Kind = "match"
)

// Subject is what a member has one result on.
type Subject struct {
	Kind Kind   `json:"kind"`
	Game string `json:"game"`
	// Name is the date of a daily, the ID of a level, or a hash of the ID of a match.
	Name string `json:"name"`
}

// DailyOf returns the subject of a game's daily.
func DailyOf(gameName string, day time.Time) Subject {
	return Subject{Daily, gameName, day.Format(time.DateOnly)}
}

func matchOf(gameName, id string) Subject { return Subject{Match, gameName, Hash(id)[:20]} }

// Score is how a game ended. A level has only Stars, and a match only Seat and Winner.
type Score struct {
	Points int `json:"points,omitzero"`
	Stars  int `json:"stars,omitzero"`
	Moves  int `json:"moves,omitzero"`
	// Seat is the member's, from 1. Winner is a seat, or 0 for a draw.
	Seat   int `json:"seat,omitzero"`
	Winner int `json:"winner,omitzero"`
	Help
}

// Help is how a result was got, as the member's copy reports it. No replay can prove that.
type Help struct {
	UsedHint bool `json:"used_hint,omitzero"`
	UsedUndo bool `json:"used_undo,omitzero"`
	Retries  int  `json:"retries,omitzero"`
}

// Compare is negative if s ranks ahead of other. A game without hints does, since whoever has finished
// may study the others' moves; then more stars, more points and fewer moves.
func (s Score) Compare(other Score) int {
	switch {
	case s.UsedHint == other.UsedHint:
		return cmp.Or(cmp.Compare(other.Stars, s.Stars), cmp.Compare(other.Points, s.Points), cmp.Compare(s.Moves, other.Moves))
	case s.UsedHint:
		return 1
	default:
		return -1
	}
}

// Result is a member's best on a subject.
type Result struct {
	Member int64 `json:"member"`
	Subject
	Score
}

// Monday returns the first date of the week that holds a day.
func Monday(day time.Time) time.Time {
	return challenge.Date(day).AddDate(0, 0, -(int(day.Weekday())+6)%7)
}

// FirstDay returns the first date whose dailies a circle shows: last week's Monday.
func FirstDay(today time.Time) time.Time { return Monday(today).AddDate(0, 0, -7) }

// DailyDays is how many days a server takes and keeps a daily. That covers last week in every time zone.
const DailyDays = 15
