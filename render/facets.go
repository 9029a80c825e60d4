package render

import "tetrad/render/scene"

// facets turns sorted blocks into the sides of them that face the eye, each a block whose Bare is that side.
type facets struct{ sides []scene.Block }

func (f *facets) of(blocks []scene.Block, camera scene.Camera) []scene.Block {
	f.sides = f.sides[:0]
	toward := camera.Rotation().Row(2)
	for _, block := range blocks {
		if block.Bare != (scene.Vec3{}) {
			f.sides = append(f.sides, block)
			continue
		}
		for axis, lean := range toward.Sub(block.Centre.Sub(camera.Target).Mul(camera.Convergence)) {
			if size := max(lean, -lean); size > block.Half[axis]*camera.Convergence {
				block.Bare = scene.Vec3{}
				block.Bare[axis] = lean / size
				f.sides = append(f.sides, block)
			}
		}
	}
	return f.sides
}
