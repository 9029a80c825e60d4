package distant

import (
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/store"
)

// List returns all of the player's open matches, in rooms or by message. Those that wait for the player come first.
func List(files *store.Store) []live.Listed {
	list := live.List(files)
	for _, e := range files.Matches(match.Game) {
		if _, inRoom := live.Find(files, e.ID); inRoom {
			continue
		}
		listed := live.Listed{ID: e.ID, Standing: live.TheirTurn, Moves: e.Moves, When: e.When, Summary: e.Summary}
		if e.MyTurn() {
			listed.Standing = live.MyTurn
		}
		list = append(list, listed)
	}
	slices.SortStableFunc(list, live.Compare)
	return list
}
