package scene

import "math"

// Ray is a whole line of sight: things before its origin are in view too.
type Ray struct {
	Origin    Vec3
	Direction Vec3 // of length 1, away from the eye
}

const far = math.MaxFloat32

// PickSphere returns the place of the first sphere that the ray hits. If it hits
// none, it takes the one that it passes closest to, within reach of the centre.
// Spheres without a radius are not there.
func (r Ray) PickSphere(spheres []Sphere, reach float32) (index int, ok bool) {
	// Most spheres are ruled out by their distance along one axis across the ray.
	across := r.Direction.Cross(Vec3{0, 1, 0})
	if across.LenSqr() < 0.01 {
		across = r.Direction.Cross(Vec3{1, 0, 0})
	}
	across = across.Normalize()
	ax, ay, az, offset := across[0], across[1], across[2], across.Dot(r.Origin)

	hit, hitDepth := -1, float32(far)
	closest, closestMiss := -1, reach*reach
	for i := range spheres {
		s := &spheres[i]
		side := ax*s.Centre[0] + ay*s.Centre[1] + az*s.Centre[2] - offset
		if side *= side; side > s.Radius*s.Radius && side > closestMiss || s.Radius == 0 {
			continue
		}
		toCentre := s.Centre.Sub(r.Origin)
		along := toCentre.Dot(r.Direction)
		miss := toCentre.Sub(r.Direction.Mul(along)).LenSqr()
		if inside := s.Radius*s.Radius - miss; inside >= 0 {
			if depth := along - float32(math.Sqrt(float64(inside))); depth < hitDepth {
				hit, hitDepth = i, depth
			}
		} else if miss < closestMiss {
			closest, closestMiss = i, miss
		}
	}
	if hit >= 0 {
		return hit, true
	}
	return closest, closest >= 0
}

// HitBlock returns how far along the ray it enters a block, bevel aside. With hex the block is a prism.
func (r Ray) HitBlock(b Block, hex bool) (depth float32, ok bool) {
	origin := r.Origin.Sub(b.Centre)
	enter, leave := float32(-far), float32(far)
	slab := func(normal Vec3, half float32) {
		at, speed := origin.Dot(normal), r.Direction.Dot(normal)
		if speed > -1e-6 && speed < 1e-6 {
			speed = 1e-6
		}
		t0, t1 := (-half-at)/speed, (half-at)/speed
		enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
	}
	side := func(angle float64) Vec3 {
		sin, cos := math.Sincos(angle + float64(b.Spin))
		return Vec3{float32(cos), float32(sin), 0}
	}
	slab(Vec3{0, 0, 1}, b.Half[2])
	slab(side(0), b.Half[0])
	if hex {
		slab(side(math.Pi/3), b.Half[0])
		slab(side(-math.Pi/3), b.Half[0])
	} else {
		slab(side(math.Pi/2), b.Half[1])
	}
	return enter, enter < leave
}
