package render

import (
	"slices"

	"tetrad/render/scene"
)

// sorter puts things far to near, so that their soft edges blend over what lies
// behind. A radix sort on 16 bits of distance takes linear time and no new memory.
type sorter[T any] struct {
	entries, spare []entry
	sorted         []T
}

type entry struct {
	nearness uint16
	index    int32
}

func (s *sorter[T]) farToNear(items []T, camera scene.Camera, place func(*T) scene.Vec3) []T {
	toEye := camera.Rotation().Row(2)
	s.entries = s.entries[:0]
	for i := range items {
		p := place(&items[i]).Sub(camera.Target)
		// This falls as the distance to the eye grows, and stays finite when the eye is infinitely far.
		nearness := p.Dot(toEye) - camera.Convergence*p.LenSqr()/2
		s.entries = append(s.entries, entry{uint16(min(max(nearness/camera.Reach*0x5000+0x8000, 0), 0xffff)), int32(i)})
	}
	s.spare = slices.Grow(s.spare[:0], len(items))[:len(items)]
	sortByByte(s.spare, s.entries, 0)
	sortByByte(s.entries, s.spare, 8)
	s.sorted = s.sorted[:0]
	for _, e := range s.entries {
		s.sorted = append(s.sorted, items[e.index])
	}
	return s.sorted
}

func sortByByte(to, from []entry, shift uint) {
	var next [257]int32
	for _, e := range from {
		next[int(uint8(e.nearness>>shift))+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	for _, e := range from {
		digit := uint8(e.nearness >> shift)
		to[next[digit]] = e
		next[digit]++
	}
}

func spherePlace(s *scene.Sphere) scene.Vec3 { return s.Centre }
func linkPlace(l *scene.Link) scene.Vec3     { return l.From.Add(l.To).Mul(0.5) }

// blockPlace uses the back face: blocks of unlike heights on one tray then sort by where they stand.
func blockPlace(b *scene.Block) scene.Vec3 { return b.Centre.Sub(scene.Vec3{0, 0, b.Half[2]}) }

func tilePlace(t *scene.Tile) scene.Vec3 { return t.Centre.Sub(scene.Vec3{0, 0, t.Depth}) }
