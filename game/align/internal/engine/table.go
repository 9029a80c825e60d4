package engine

import (
	"math/bits"
	"sync/atomic"
)

// The table has from 1 KiB to 32 MiB.
const minTableBits, maxTableBits = 6, 21

// bound says how an entry's value relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry is what a search learnt about one position.
type entry struct {
	value, depth int
	best         spot
	bound        bound
}

// table is a transposition table that goroutines share without locks. A slot
// holds its key mixed with its data, so one that two of them tore matches no key.
type table []struct{ check, data atomic.Uint64 }

func newTable(nodes int64) table {
	return make(table, 1<<min(max(bits.Len64(uint64(nodes/2)), minTableBits), maxTableBits))
}

func (t table) load(key uint64) (entry, bool) {
	slot := &t[key&uint64(len(t)-1)]
	data := slot.data.Load()
	if data == 0 || slot.check.Load()^data != key {
		return entry{best: noSpot}, false
	}
	return entry{value: int(int32(data >> 32)), depth: int(int16(data >> 16)), best: spot(data >> 8), bound: bound(data)}, true
}

func (t table) store(key uint64, e entry) {
	slot := &t[key&uint64(len(t)-1)]
	data := uint64(e.value)<<32 | uint64(uint16(e.depth))<<16 | uint64(e.best)<<8 | uint64(e.bound)
	slot.data.Store(data)
	slot.check.Store(key ^ data)
}
