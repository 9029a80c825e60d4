package store

import (
	"slices"

	"tetrad/game"
)

// Find returns the stored game with an ID: the current one of its kind, or else the history's.
func (s *Store) Find(gameName, id string) (game.Record, bool) {
	if current, _, ok := s.Current(gameName); ok && current.ID == id {
		return current, true
	}
	hasID, history := func(e Entry) bool { return e.ID == id }, s.overview().Entries
	if !slices.ContainsFunc(history, hasID) {
		history = s.History()
	}
	i := slices.IndexFunc(history, hasID)
	if i < 0 {
		return game.Record{}, false
	}
	record, err := s.Recall(history[i])
	record.ID = id
	return record, err == nil
}

// unfinished returns the games of a kind that are still to be finished: the current one first, and then the overview's.
func (s *Store) unfinished(gameName string, o *overview) (entries []Entry) {
	current, summary, ok := s.Current(gameName)
	open := ok && !summary.Over
	for _, e := range o.Entries {
		switch {
		case ok && e.ID == current.ID:
			open = open && !e.Over // it is a finished game, however far the player has since stepped back in it
		case e.Game == gameName && !e.Over:
			entries = append(entries, e)
		}
	}
	if !open {
		return entries
	}
	return slices.Insert(entries, 0, Entry{ID: current.ID, Game: gameName, When: s.LastPlayed(gameName), Moves: len(current.Moves), Summary: summary})
}

// Distant reports whether the opponent is a person at another screen.
func (s Seating) Distant() bool { return s.Seat != 0 && s.Opponent == game.Human }

// MyTurn reports whether the player is to move in a match, whose seats move in turn.
func (e Entry) MyTurn() bool { return e.Moves%2+1 == e.Seat }

// Matches returns the open matches of a kind against people elsewhere, those in which the player is to move first.
func (s *Store) Matches(gameName string) []Entry {
	var mine, theirs []Entry
	for _, e := range s.unfinished(gameName, s.overview()) {
		switch {
		case !e.Distant() || len(e.Names) != 2:
		case e.MyTurn():
			mine = append(mine, e)
		default:
			theirs = append(theirs, e)
		}
	}
	return append(mine, theirs...)
}

// ForgetMatch deletes a match even if it is the current game. An unplayed one at this screen then takes its place.
func (s *Store) ForgetMatch(match game.Record) {
	if current, _, ok := s.Current(match.Game); ok && current.ID == match.ID {
		unplayed := match.Restarted()
		unplayed.ID, unplayed.Players = NewID(), nil
		s.Save(unplayed, Summary{})
	}
	s.Forget(Entry{ID: match.ID, Game: match.Game, Moves: len(match.Moves)})
}
