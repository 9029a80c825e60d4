package store

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tetrad/game"
)

// played is a game as it stood at some time.
type played struct {
	record  game.Record
	summary Summary
	when    time.Time
}

func (p played) entry() Entry {
	return Entry{ID: p.record.ID, Game: p.record.Game, When: p.when, Moves: len(p.record.Moves), Summary: p.summary}
}

// shelf is the stored games of one kind, with changes laid over them. A write keeps the outcome.
// A read only looks at it, and so sees what waits to be written exactly as it will be stored.
type shelf struct {
	history *history
	current *played
	// archived holds the history's changed games, the latest last, and latest the last of each ID.
	archived []archived
	latest   map[string]archived
}

type archived struct {
	Entry
	record game.Record
}

// save makes a game the current one. base is the state that its player went on from.
func (sh *shelf) save(mine played, base game.Record) {
	kept := sh.merge(mine, base)
	kept.when = mine.when
	if last := sh.current; last != nil && last.record.ID != kept.record.ID && hasMoves(last.record) {
		sh.current = nil
		if e, _ := sh.entry(last.record.ID); !e.Forgotten || last.when.After(e.When) {
			sh.put(sh.merge(*last, game.Record{}))
		}
	}
	sh.current = &kept
}

// archive puts a game in the history.
func (sh *shelf) archive(mine played, base game.Record) {
	kept := sh.merge(mine, base)
	if sh.isCurrent(kept.record.ID) && !sameState(sh.current.record, kept.record) {
		sh.current = &kept
	}
	sh.put(kept)
}

// forget takes a game out of the history, unless it has been played since it was listed.
func (sh *shelf) forget(listed Entry, when time.Time) {
	if p, ok := sh.find(listed.ID); !ok || len(p.record.Moves) == listed.Moves {
		sh.add(archived{Entry: Entry{ID: listed.ID, When: when, Forgotten: true}})
	}
}

// merge returns what is to be stored of a game that went from base to mine, whatever other copies of the program
// have stored meanwhile. If two have taken it different ways, one gets an ID of its own. The history's copy of a
// current game is always an earlier state of it.
func (sh *shelf) merge(mine played, base game.Record) played {
	stored, ok := sh.counterpart(mine.record, base)
	if !ok {
		return mine
	}
	mine.record.ID = stored.record.ID
	touched := !sameState(mine.record, base) || mine.summary.Over
	nothingNew := Continues(stored.record, mine.record) || sameLine(base, mine.record)
	switch {
	case stored.summary.Over && sameLine(stored.record, mine.record) && (touched || sameLine(stored.record, base)):
		return withMarks(mine, stored) // a step back in a finished game, whose entry in the history stays
	case stored.summary.Over && nothingNew:
		return stored
	case stored.summary.Over:
		mine.record.ID = branchID(mine.record)
		return mine
	case sameState(stored.record, base), touched && (sameLine(stored.record, base) || Continues(mine.record, stored.record)):
		mine = withMarks(mine, stored)
	case nothingNew && !mine.summary.Over:
		return withMarks(stored, mine)
	default:
		other := stored
		other.record.ID = branchID(other.record)
		sh.put(other)
	}
	if !Continues(mine.record, stored.record) {
		if old, ok := sh.recall(mine.record.ID); ok && Continues(stored.record, old.record) {
			sh.put(mine)
		}
	}
	return mine
}

// counterpart returns the stored game that mine goes on with: the one with its ID, unless another
// copy of the program has taken that ID a different way, and moved this line to a branch.
func (sh *shelf) counterpart(mine, base game.Record) (played, bool) {
	stored, ok := sh.find(mine.ID)
	if ok && (sameLine(stored.record, base) || Continues(mine, stored.record) && !stored.summary.Over) {
		return stored, true
	}
	for _, id := range sh.branches(mine.ID) {
		branch, found := sh.find(id)
		switch {
		case !found:
		case sameLine(branch.record, base):
			return branch, true
		case related(branch.record, mine) && (!ok || !related(stored.record, mine)):
			stored, ok = branch, true
		}
	}
	return stored, ok
}

// branchID returns the ID for a line that cannot keep its game's. All branches of a game begin alike.
func branchID(r game.Record) string {
	return branchPrefix(r.ID) + digest(fmt.Append(nil, lineOf(r)))[:10]
}

func branchPrefix(id string) string { return digest([]byte(id))[:10] + "-" }

func (sh *shelf) branches(id string) (ids []string) {
	prefix := branchPrefix(id)
	if sh.current != nil && strings.HasPrefix(sh.current.record.ID, prefix) {
		ids = append(ids, sh.current.record.ID)
	}
	for _, e := range withChanges(sh.history.index.list(keptGames), sh.archived) {
		if strings.HasPrefix(e.ID, prefix) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// find returns a game as it stands. A finished one is the history's, however far its save has stepped back.
func (sh *shelf) find(id string) (played, bool) {
	if e, _ := sh.entry(id); e.Over || !sh.isCurrent(id) {
		if p, ok := sh.recall(id); ok || !sh.isCurrent(id) {
			return p, ok
		}
	}
	return *sh.current, true
}

func (sh *shelf) isCurrent(id string) bool { return sh.current != nil && sh.current.record.ID == id }

// entry returns a game's last line in the history's index.
func (sh *shelf) entry(id string) (archived, bool) {
	if a, ok := sh.latest[id]; ok {
		return a, true
	}
	e, ok := sh.history.index.get(id)
	return archived{Entry: e}, ok
}

// recall returns a game of the history, unless its record is lost.
func (sh *shelf) recall(id string) (played, bool) {
	a, ok := sh.entry(id)
	if !ok || a.Forgotten {
		return played{}, false
	}
	record, err := sh.history.recordOf(a)
	record.ID = id
	return played{record, a.Summary, a.When}, err == nil
}

// put adds a game to the history, where a finished one never changes.
func (sh *shelf) put(p played) {
	if old, ok := sh.recall(p.record.ID); !ok || !old.summary.Over {
		sh.add(archived{p.entry(), p.record})
	}
}

func (sh *shelf) add(a archived) { sh.archived, sh.latest[a.ID] = append(sh.archived, a), a }

// withMarks adds to a game the help and the time that another copy of it has used.
func withMarks(p, other played) played {
	p.record.UsedHint = p.record.UsedHint || other.record.UsedHint
	p.record.UsedUndo = p.record.UsedUndo || other.record.UsedUndo
	p.record.Elapsed = max(p.record.Elapsed, other.record.Elapsed)
	return p
}

// lineOf returns all of a game's moves, those taken back included.
func lineOf(r game.Record) []game.Move {
	if len(r.Redo) == 0 {
		return r.Moves
	}
	return slices.Concat(r.Moves, r.Redo)
}

func hasMoves(r game.Record) bool { return len(r.Moves)+len(r.Redo) > 0 }

// Continues reports whether later holds all the moves of earlier, those taken back included.
func Continues(later, earlier game.Record) bool {
	long, short := lineOf(later), lineOf(earlier)
	return len(long) >= len(short) && slices.Equal(long[:len(short)], short)
}

func related(a, b game.Record) bool  { return Continues(a, b) || Continues(b, a) }
func sameLine(a, b game.Record) bool { return slices.Equal(lineOf(a), lineOf(b)) }
func sameState(a, b game.Record) bool {
	return slices.Equal(a.Moves, b.Moves) && slices.Equal(a.Redo, b.Redo)
}
