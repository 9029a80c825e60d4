package store

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// games merges the backup's history and saves with ours, one kind of game at a time.
func (r *restoration) games() error {
	index := r.backup.history.index
	theirs := take(r, index.name, index.decode).value
	for _, e := range theirs.rows {
		index.put(e)
	}
	kinds := map[string][]played{}
	for _, e := range slices.Backward(slices.SortedFunc(maps.Values(index.rows), newestFirst)) {
		if e.Forgotten || !isGameName(e.Game) {
			continue // what they have forgotten, we keep
		}
		if record := take(r, recordName(e.ID), recordDecoder(e.Game)); record.exists {
			record.value.ID = e.ID
			kinds[e.Game] = append(kinds[e.Game], played{record.value, e.Summary, e.When})
		}
	}
	saves, _ := fs.Glob(r.theirs, "saves/*.json") // the pattern is well formed
	names := slices.Collect(maps.Keys(kinds))
	for _, save := range saves {
		names = append(names, stemOf(save))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if !isGameName(name) {
			continue
		}
		if err := r.kind(name, kinds[name]); err != nil {
			return err
		}
	}
	return r.s.history.index.append(r.ours, nil, r.unknownLines(index.name, theirs.skipped)...)
}

// kind merges the games of one kind. Of the two current ones, the one played last stays current.
func (r *restoration) kind(name string, history []played) error {
	ours, theirs := r.s.filesOf(name), r.backup.filesOf(name)
	save := take(r, theirs.saveName, theirs.decode)
	take(r, theirs.summaryName, decodeJSON[savedSummary])
	return ours.write(r.ours, func(sh *shelf) {
		m := newMeeting(sh)
		for _, p := range history {
			if kept, news := m.meet(p); news || kept.summary.Over { // as our current game, it may be forgotten
				m.keep(kept)
			}
		}
		if !save.exists {
			return
		}
		p := theirs.describe(r.theirs, save)
		isLater := sh.current == nil || hasMoves(p.record) && (!hasMoves(sh.current.record) || p.when.After(sh.current.when))
		kept, news := m.meet(p)
		if news && hasMoves(kept.record) && (!isLater || kept.summary.Over) {
			m.keep(kept)
		}
		if !isLater {
			return
		}
		if sameLine(kept.record, p.record) { // the player may have stepped back in it
			kept.record.Moves, kept.record.Redo, kept.summary = p.record.Moves, p.record.Redo, p.summary
		}
		last := sh.current
		if sh.current = &kept; last != nil && last.record.ID != kept.record.ID && hasMoves(last.record) {
			m.keep(*last)
		}
	})
}

// meeting lays another home's games on a shelf. Neither side has seen the other's, so none may take a move back.
type meeting struct {
	*shelf
	// families holds the IDs of each game and its branches, by familyOf.
	families map[string][]string
}

func newMeeting(sh *shelf) meeting {
	m := meeting{sh, map[string][]string{}}
	if sh.current != nil {
		m.note(sh.current.record.ID)
	}
	for _, e := range sh.history.index.list(keptGames) {
		m.note(e.ID)
	}
	return m
}

func (m meeting) note(id string) { m.families[familyOf(id)] = append(m.families[familyOf(id)], id) }

// familyOf returns the prefix that a game's branches have, or that it has as a branch.
func familyOf(id string) string {
	prefix := branchPrefix(id)
	if n := len(prefix); len(id) == 2*n-1 && id[n-1] == '-' {
		return id[:n]
	}
	return prefix
}

// meet returns what is to be stored of their game, and whether that is more than we have.
func (m meeting) meet(theirs played) (kept played, news bool) {
	var earlier *played
	for _, id := range append([]string{theirs.record.ID}, m.families[familyOf(theirs.record.ID)]...) {
		ours, ok := m.find(id)
		switch a, b := ours.record, theirs.record; {
		case !ok || a.Game != b.Game || a.Seed != b.Seed:
		case Continues(a, b) && (!theirs.summary.Over || ours.summary.Over && sameLine(a, b)):
			return withMarks(ours, theirs), b.UsedHint && !a.UsedHint || b.UsedUndo && !a.UsedUndo || b.Elapsed > a.Elapsed
		case earlier == nil && !ours.summary.Over && Continues(b, a):
			earlier = &ours
		}
	}
	if earlier != nil {
		theirs.record.ID = earlier.record.ID
		return withMarks(theirs, *earlier), true
	}
	// They have gone different ways. Ours keeps the ID, unless only theirs has ended.
	ours, taken := m.find(theirs.record.ID)
	if taken && theirs.summary.Over && !ours.summary.Over && ours.record.Game == theirs.record.Game {
		m.keep(m.branch(ours))
		return theirs, true
	}
	if taken {
		theirs = m.branch(theirs)
	}
	return theirs, true
}

// branch gives a game a free ID in its family.
func (m meeting) branch(p played) played {
	for taken := true; taken; _, taken = m.find(p.record.ID) {
		p.record.ID = familyOf(p.record.ID) + digest(fmt.Append(nil, p.record.ID, lineOf(p.record)))[:10]
	}
	return p
}

// keep stores a game where it belongs, and brings it back if it was forgotten.
func (m meeting) keep(p played) {
	e, listed := m.entry(p.record.ID)
	if e.Forgotten && p.when.Before(e.When) {
		p.when = e.When
	}
	if m.isCurrent(p.record.ID) && !e.Over {
		m.current = &p
	}
	if !m.isCurrent(p.record.ID) || p.summary.Over {
		m.put(p)
	}
	if !listed || e.Forgotten {
		m.note(p.record.ID)
	}
}
