package challenge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

var dailyID = regexp.MustCompile(`^daily-\w+-\d{4}-\d\d-\d\d$`)

func isLessonOrDaily(id string) bool {
	_, _, lesson := Lessons().Find(id)
	return lesson || dailyID.MatchString(id)
}

// byID indexes the built-in challenges and the player's by their IDs in lower case.
func byID(own []ownFile) map[string]challengefile.Challenge {
	packs, all := slices.Clone(Builtin()), map[string]challengefile.Challenge{}
	for _, f := range own {
		packs = append(packs, f.pack)
	}
	for _, p := range packs {
		for _, c := range p.Challenges {
			all[strings.ToLower(c.ID())] = c
		}
	}
	return all
}

// assignIDs numbers the challenges that share a hash, and takes out those whose own id is taken.
func assignIDs(own []ownFile) (faults []error) {
	taken, copies := byID(nil), map[string]int{}
	for i := range own {
		own[i].pack.Challenges = slices.DeleteFunc(own[i].pack.Challenges, func(c challengefile.Challenge) bool {
			if challengefile.ProgressKey(c.ID()) == c.Hash() {
				if copies[c.Hash()]++; copies[c.Hash()] > 1 {
					c.Record.Challenge.ID = fmt.Sprintf("%s-%d", c.Hash(), copies[c.Hash()])
				}
			}
			if _, twice := taken[strings.ToLower(c.ID())]; twice {
				faults = append(faults, usererr.New("%s: another challenge has the id %q", c.Place, c.ID()))
				return true
			}
			taken[strings.ToLower(c.ID())] = c
			return false
		})
	}
	return faults
}

// dropTakenAliases leaves an alias only to the first challenge that has it, and to none if it is an ID.
func dropTakenAliases(own []ownFile) {
	taken := byID(own)
	for _, f := range own {
		for i, c := range f.pack.Challenges {
			if _, twice := taken[strings.ToLower(c.Alias)]; twice || isLessonOrDaily(c.Alias) {
				f.pack.Challenges[i].Alias = ""
			}
			taken[strings.ToLower(c.Alias)] = c
		}
	}
}

// adoptProgress moves the attempts that are stored under an alias to the ID of the challenge that was played.
// Released versions stored them so, and a game that one of them began still does. The game's record tells which
// challenge it was. Without a record, it is the one that has the alias, unless another has that as its ID.
func adoptProgress(files *store.Store, own []ownFile) {
	attempts, holders := map[string][]store.Attempt{}, byID(own)
	for _, a := range files.Attempts() {
		attempts[a.Challenge] = append(attempts[a.Challenge], a)
	}
	for _, f := range own {
		for _, c := range f.pack.Challenges {
			if c.Alias == "" || len(attempts[c.Alias]) == 0 || isLessonOrDaily(c.Alias) {
				continue
			}
			candidates := append([]challengefile.Challenge{c}, f.pack.Challenges...)
			if holder, ok := holders[strings.ToLower(c.Alias)]; ok && holder.ID() == c.Alias {
				candidates = slices.Insert(candidates, 0, holder)
			}
			for _, a := range attempts[c.Alias] {
				played := 0
				if record, ok := files.Find(f.pack.Game, a.ID); ok {
					played = max(0, slices.IndexFunc(candidates, func(c challengefile.Challenge) bool { return isGameOf(c, record) }))
				}
				if id := candidates[played].ID(); id != a.Challenge {
					a.Challenge = id
					files.AddAttempt(a)
				}
			}
			delete(attempts, c.Alias)
		}
	}
}

// isGameOf compares the names and limits first, which spares building most boards.
func isGameOf(c challengefile.Challenge, record game.Record) bool {
	g, err := games.Find(c.Record.Game)
	if err != nil || record.Challenge == nil || record.Challenge.Name != c.Record.Challenge.Name || record.Challenge.Within != c.Record.Challenge.Within {
		return false
	}
	session, err := c.Open(g.Rules)
	return err == nil && store.DealKey(session.Setup()) == store.DealKey(record)
}
