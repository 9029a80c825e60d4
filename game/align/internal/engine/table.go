package engine

import (
	"math/bits"
	"sync/atomic"
)

// The table has from 1 KiB to 16 MiB.
const minTableBits, maxTableBits = 6, 20

// entry is what is known about a win in one position.
type entry struct {
	// winsIn is the fewest moves known to win, beginning with first, or 0. notIn is the most known not to.
	winsIn, notIn int
	first         spot
}

// table is a transposition table that goroutines share without locks. A slot
// holds its key mixed with its data, so one that two of them tore matches no key.
type table []struct{ check, data atomic.Uint64 }

func newTable(nodes int64) table {
	return make(table, 1<<min(max(bits.Len64(uint64(nodes/4)), minTableBits), maxTableBits))
}

// load returns the zero entry for a position that it does not have.
func (t table) load(key uint64) entry {
	slot := &t[key&uint64(len(t)-1)]
	data := slot.data.Load()
	if slot.check.Load()^data != key {
		return entry{}
	}
	return entry{winsIn: int(data >> 32), notIn: int(uint16(data >> 16)), first: spot(data)}
}

func (t table) store(key uint64, e entry) {
	slot := &t[key&uint64(len(t)-1)]
	data := uint64(e.winsIn)<<32 | uint64(e.notIn)<<16 | uint64(e.first)
	slot.data.Store(data)
	slot.check.Store(key ^ data)
}
