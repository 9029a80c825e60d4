package circle

import (
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// sentMatches is how many of the player's latest matches go to a circle.
const sentMatches = 200

// claim is a result in the player's files. Nothing is queued for sending: what is still to be sent
// is whatever the server lacks, so results that were made offline, or restored from a backup, go like any other.
type claim struct {
	Subject
	Score
	id string // of its record
}

// claims returns the player's best on each subject that a circle shows, dailies first.
func claims(files *store.Store, today time.Time) []claim {
	history := map[string]store.Entry{}
	for _, e := range files.History() {
		history[e.ID] = e
	}
	var all []claim
	for _, g := range games.All() {
		all = slices.Concat(all, resultClaims(files, g), attemptClaims(files, g, history))
	}
	since := FirstDay(today).Format(time.DateOnly)
	all = slices.DeleteFunc(all, func(c claim) bool { return !history[c.id].Over || c.Kind == Daily && c.Name < since })
	slices.SortStableFunc(all, func(a, b claim) int {
		if a.Subject == b.Subject {
			return a.Compare(b.Score)
		}
		return strings.Compare(string(a.Kind)+a.Game+a.Name, string(b.Kind)+b.Game+b.Name)
	})
	return slices.CompactFunc(all, func(a, b claim) bool { return a.Subject == b.Subject })
}

// resultClaims returns a game's daily deals, and its matches against people elsewhere.
func resultClaims(files *store.Store, g games.Game) (found []claim) {
	results, watched, matches := files.Results(g.Name), map[string]bool{}, 0
	for _, r := range results {
		watched[r.ID] = watched[r.ID] || r.Watched
	}
	for _, r := range results {
		switch {
		case watched[r.ID]:
		case r.Daily != "":
			score := Score{Points: r.Score(), Moves: r.Moves, Help: Help{UsedHint: r.UsedHint}}
			found = append(found, claim{Subject{Daily, g.Name, r.Daily}, score, r.ID})
		case r.Distant() && matches < sentMatches:
			found = append(found, claim{matchOf(g.Name, r.ID), Score{Seat: r.Seat}, r.ID})
			matches++
		}
	}
	return found
}

// attemptClaims returns a game's daily puzzles, and its levels on the map.
func attemptClaims(files *store.Store, g games.Game, history map[string]store.Entry) (found []claim) {
	for _, a := range files.Attempts() {
		date, isDaily := strings.CutPrefix(a.Challenge, "daily-"+g.Name+"-")
		switch level := (Subject{Level, g.Name, a.Challenge}); {
		case a.Stars == 0:
		case isDaily:
			found = append(found, claim{Subject{Daily, g.Name, date}, Score{Stars: a.Stars, Moves: history[a.ID].Moves}, a.ID})
		case journey()[level] != nil:
			found = append(found, claim{level, Score{Stars: a.Stars}, a.ID})
		}
	}
	return found
}

// play returns the game behind a claim, if the player still has it.
func (c claim) play(files *store.Store) (Play, bool) {
	record, ok := files.Find(c.Game, c.id)
	if !ok {
		return Play{}, false
	}
	p := Play{Subject: c.Subject, Moves: slices.Concat(record.Moves, record.Redo), Seat: c.Seat} // the player may have stepped back in it
	switch facts := files.FactsOf(record); c.Kind {
	case Match:
		setup := record.Restarted()
		setup.ID, setup.Players = record.ID, slices.Clone(record.Players)
		for i, player := range setup.Players {
			setup.Players[i] = game.Player{Target: player.Target} // the opponent may be no member, so their name stays here
		}
		p.Setup = setup.JSON()
	case Level:
		p.Seed, p.UsedHint = record.Seed, record.UsedHint || facts.Helped
	case Daily:
		p.Help = Help{UsedHint: record.UsedHint || facts.Helped, UsedUndo: record.UsedUndo, Retries: facts.Retries}
	}
	return p, true
}

// lacks returns those of some claims that would be news to a server with this view.
func (v *View) lacks(all []claim) []claim {
	held := map[Subject]Score{}
	for _, r := range v.Results {
		if r.Member == v.You {
			held[r.Subject] = r.Score
		}
	}
	return slices.DeleteFunc(all, func(c claim) bool {
		score, ok := held[c.Subject]
		return ok && c.Compare(score) >= 0
	})
}
