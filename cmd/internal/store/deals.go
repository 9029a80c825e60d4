package store

import (
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/game"
)

// Deal is what help and tries belong to: a puzzle's board and chance, or a challenge, however a game on it was started.
// A match has the zero Deal, of which nothing is kept.
type Deal struct {
	key string
	// Daily is the date of a daily.
	Daily string
	// Level says that it is a challenge and no daily, so that help lapses the next day.
	Level bool
	// Puzzle says that it is a daily that is also a level.
	Puzzle bool
}

// DealOf returns the deal of a normalised record.
func DealOf(setup game.Record) Deal {
	switch {
	case setup.Challenge != nil:
		return Deal{key: DealKey(setup), Daily: setup.Daily, Level: setup.Daily == "", Puzzle: setup.Daily != ""}
	case len(setup.Players) > 1:
		return Deal{}
	default:
		return Deal{key: IDOf(game.Record{Game: setup.Game, Seed: setup.Seed, Board: setup.Board}), Daily: setup.Daily}
	}
}

// dealNote is a line of deals.jsonl: something that happened on a deal.
type dealNote struct {
	Deal  string `json:"deal"`
	Daily string `json:"daily,omitzero"`
	Kind  string `json:"kind"`
	// Of is the local date of help, or else the ID of a game.
	Of   string    `json:"of"`
	When time.Time `json:"when"`
}

// The kinds of note: help was given, a try began, or a game has moves that the player did not make.
const helpNote, tryNote, notOwnNote = "help", "try", "not-own"

func (n dealNote) key() string {
	if n.Deal == "" {
		return ""
	}
	return strings.Join([]string{n.Deal, n.Daily, n.Kind, n.Of}, " ")
}

func (n dealNote) listing() (string, time.Time) { return n.Kind + " " + n.Deal, n.When }

func (n dealNote) after(earlier dealNote) dealNote {
	if n.When.Before(earlier.When) {
		return n
	}
	return earlier
}

// notes returns a deal's notes of one kind, newest first.
func (s *Store) notes(deal Deal, kind string) []dealNote { return s.deals.list(kind + " " + deal.key) }

func (s *Store) hasNote(deal Deal, kind, of string) bool {
	return slices.ContainsFunc(s.notes(deal, kind), func(n dealNote) bool { return n.Daily == deal.Daily && n.Of == of })
}

func (s *Store) note(deal Deal, kind, of string, when time.Time) {
	if deal.key != "" && !s.hasNote(deal, kind, of) {
		s.deals.add(dealNote{deal.key, deal.Daily, kind, of, when})
	}
}

// NoteHelp notes that the player has had advice on a deal, or has seen somebody else's moves on it.
func (s *Store) NoteHelp(deal Deal, now time.Time) {
	s.note(deal, helpNote, now.Format(time.DateOnly), now)
}

// Helped reports whether help on a deal counts against a game that is played now. On a level that is today's help.
// Any other help counts for good, except on a daily puzzle what was given before its day, when it was a level.
func (s *Store) Helped(deal Deal, now time.Time) bool {
	since := ""
	if deal.Level {
		since = now.Format(time.DateOnly)
	} else if deal.Puzzle {
		since = deal.Daily
	}
	counts := func(n dealNote) bool { return n.Of >= since || !deal.Level && n.Daily == deal.Daily }
	if slices.ContainsFunc(s.notes(deal, helpNote), counts) {
		return true
	}
	// Homes without deals.jsonl have help in these two places.
	best, _ := s.OwnBest(deal.key)
	return s.Seen("hinted-"+deal.key) || deal.Puzzle && best.UsedHint && best.Daily == deal.Daily
}

// NoteTry notes that the player has moved in a game. Each game of a daily is one try.
func (s *Store) NoteTry(setup game.Record, now time.Time) {
	if deal := DealOf(setup); deal.Daily != "" {
		if best, ok := s.OwnBest(DealKey(setup)); ok && best.Daily == deal.Daily {
			s.note(deal, tryNote, best.ID, best.When) // it may be older than deals.jsonl
		}
		s.note(deal, tryNote, setup.ID, now)
	}
}

// Retries counts the player's tries at a daily that began before one of their games did, or that have begun if it has not.
func (s *Store) Retries(setup game.Record) (count int) {
	deal := DealOf(setup)
	for _, n := range slices.Backward(s.notes(deal, tryNote)) {
		if n.Of == setup.ID {
			break
		}
		if n.Daily == deal.Daily {
			count++
		}
	}
	return count
}

// NoteNotOwn notes that somebody else, or the computer, made the last moves of a game. To have seen them is help.
func (s *Store) NoteNotOwn(setup game.Record, now time.Time) {
	s.NoteHelp(DealOf(setup), now)
	s.note(DealOf(setup), notOwnNote, setup.ID, now)
}

// FactsOf returns what is known of a stored game beside its record.
func (s *Store) FactsOf(setup game.Record) sharecode.Facts {
	return sharecode.Facts{Helped: s.hasNote(DealOf(setup), notOwnNote, setup.ID), Retries: s.Retries(setup)}
}
