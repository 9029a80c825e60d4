package search

import (
	"math"
	"sync/atomic"
)

// cacheBits gives 4 MB.
const cacheBits = 18

// cache remembers the worth of positions during one search. Workers share it
// without locks: an entry stores its key mixed with its data, so one that is
// torn between two writers matches neither key.
type cache struct {
	// search numbers the current search; entries of earlier ones count as empty.
	search  uint32
	entries [1 << cacheBits]struct{ check, data atomic.Uint64 }
}

func (c *cache) forget() { c.search++ }

func (c *cache) stamp(depth int) uint32 { return c.search*maxDepth + uint32(depth) }

func slot(p packed) uint64 { return uint64(p) * 0x9e3779b97f4a7c15 >> (64 - cacheBits) }

// find returns the worth of a position, if it is known to this depth or more.
func (c *cache) find(p packed, depth int) (worth float32, known bool) {
	entry := &c.entries[slot(p)]
	data := entry.data.Load()
	if entry.check.Load()^data != uint64(p) || uint32(data>>32) < c.stamp(depth) {
		return 0, false
	}
	return math.Float32frombits(uint32(data)), true
}

func (c *cache) keep(p packed, depth int, worth float32) {
	entry, data := &c.entries[slot(p)], uint64(c.stamp(depth))<<32|uint64(math.Float32bits(worth))
	entry.data.Store(data)
	entry.check.Store(uint64(p) ^ data)
}
