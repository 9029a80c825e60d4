package engine

import (
	"math"
	"sync/atomic"
)

// Most positions are one move from the leaves. They get a table small enough to
// stay in the processor's cache, and cannot crowd out those that took longer to search.
const (
	shallowBits = 13 // 128 KB
	deepBits    = 18 // 4 MB
)

type entry struct{ check, data atomic.Uint64 }

// cache remembers the worth of positions, from one move to the next. Workers share it
// without locks: an entry stores its key mixed with its data, so one that is
// torn between two writers matches neither key.
type cache struct {
	// generation counts the calls of forget; entries of earlier ones count as empty.
	generation uint32
	shallow    [1 << shallowBits]entry
	deep       [1 << deepBits]entry
}

func (c *cache) forget() { c.generation++ }

func (c *cache) stamp(depth int) uint32 { return c.generation*MaxDepth + uint32(depth) }

func (c *cache) slot(p packed, depth int) *entry {
	hash := uint64(p) * 0x9e3779b97f4a7c15
	if depth == 1 {
		return &c.shallow[hash>>(64-shallowBits)]
	}
	return &c.deep[hash>>(64-deepBits)]
}

// find returns the worth of a position, if it is known to this depth or more.
func (c *cache) find(p packed, depth int) (worth float32, known bool) {
	entry := c.slot(p, depth)
	data := entry.data.Load()
	if entry.check.Load()^data != uint64(p) || uint32(data>>32) < c.stamp(depth) {
		return 0, false
	}
	return math.Float32frombits(uint32(data)), true
}

func (c *cache) keep(p packed, depth int, worth float32) {
	entry, data := c.slot(p, depth), uint64(c.stamp(depth))<<32|uint64(math.Float32bits(worth))
	entry.data.Store(data)
	entry.check.Store(uint64(p) ^ data)
}
