package match

import (
	"bytes"
	"cmp"
	"slices"

	"tetrad/game"
)

// Relation says how a copy of a match stands to another.
type Relation uint8

// The relations.
const (
	Same Relation = iota
	// Behind: the other copy holds, and Ahead: this one does.
	Behind
	Ahead
	// Diverged: neither holds over the other, so each side keeps its own.
	Diverged
)

// Merged is the outcome of a meeting of two copies.
type Merged struct {
	// Match is the copy to keep.
	Match    *Match
	Relation Relation
	// Shared counts the acts with which both logs begin.
	Shared int
}

// Merge meets the log of another copy, and checks by the rules whatever is new in it. The longer log holds
// if the shorter begins it. Of logs that diverge, one that ends in a resignation holds; the earlier, if both do.
func (m *Match) Merge(log []Act) (Merged, error) {
	shared := Shared(m.log, log)
	switch {
	case shared == len(log) && shared == len(m.log):
		return Merged{m, Same, shared}, nil
	case shared == len(log):
		return Merged{m, Ahead, shared}, nil
	case shared == len(m.log):
		longer, err := m.With(log[shared:]...)
		return Merged{longer, Behind, shared}, err
	}
	other, err := New(m.first, log)
	if err != nil {
		return Merged{}, err
	}
	earlier := cmp.Or(cmp.Compare(len(log), len(m.log)), slices.Compare(log, m.log)) < 0
	switch {
	case other.resigned() && (earlier || !m.resigned()):
		return Merged{other, Behind, shared}, nil
	case m.resigned():
		return Merged{m, Ahead, shared}, nil
	default:
		return Merged{m, Diverged, shared}, nil
	}
}

// MergeRecord is Merge for a copy that has come as a record, and so may differ in its set-up too.
func (m *Match) MergeRecord(other game.Record) (Merged, error) {
	if !bytes.Equal(Terms(m.first).JSON(), Terms(other).JSON()) {
		return Merged{Match: m, Relation: Diverged}, nil
	}
	return m.Merge(LogOf(other))
}

func (m *Match) resigned() bool { return m.session.Outcome().Ending == game.Resigned }

// Shared counts the acts with which two logs begin alike.
func Shared(a, b []Act) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
