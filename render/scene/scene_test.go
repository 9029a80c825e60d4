package scene

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomPoint(r *rand.Rand, reach float32) Vec3 {
	return Vec3{r.Float32() - 0.5, r.Float32() - 0.5, r.Float32() - 0.5}.Mul(reach)
}

// randomCamera is orthographic half of the time, and may look straight down.
func randomCamera(r *rand.Rand) Camera {
	return Camera{
		Target: randomPoint(r, 1), Reach: 5, Yaw: r.Float32() * 7, Pitch: float32(r.IntN(9)-4) * math.Pi / 8,
		Convergence: float32(r.IntN(2)) / 20, Centre: Vec2{640, 360}, Zoom: 20 + 100*r.Float32(),
	}
}

func TestTheRayThroughAPointsPicturePassesThroughThePoint(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		camera, p := randomCamera(r), randomPoint(r, 5)
		at, _ := camera.Project(p)
		ray := camera.Ray(at)
		if miss := p.Sub(ray.Origin).Cross(ray.Direction).Len(); miss > 1e-4 || math.IsNaN(float64(miss)) {
			t.Fatalf("%+v misses %v by %v", camera, p, miss)
		}
	}
}

func TestOrthographicRaysAreParallel(t *testing.T) {
	camera := Camera{Yaw: 1, Pitch: 0.4, Zoom: 50}
	if a, b := camera.Ray(Vec2{0, 0}).Direction, camera.Ray(Vec2{900, 500}).Direction; a != b {
		t.Errorf("%v and %v", a, b)
	}
}

func TestFitJustFillsTheArea(t *testing.T) {
	r, area := rand.New(rand.NewPCG(2, 2)), Rect{100, 50, 600, 400}
	for range 200 {
		points := []Vec3{randomPoint(r, 5), randomPoint(r, 5), randomPoint(r, 5)}
		camera, touches := randomCamera(r).Fit(points, area), false
		for _, p := range points {
			at, _ := camera.Project(p)
			if !area.Inset(-0.1, -0.1).Contains(at) {
				t.Fatalf("%v is outside", at)
			}
			touches = touches || !area.Inset(0.1, 0.1).Contains(at)
		}
		if !touches {
			t.Fatal("the points leave room on every side")
		}
	}
}

func TestFitSurvivesOnePointAndNoArea(t *testing.T) {
	camera := Camera{}.Fit([]Vec3{{}}, Rect{})
	if ray := camera.Ray(Vec2{1, 1}); math.IsNaN(float64(ray.Origin.Len())) || math.IsInf(float64(ray.Origin.Len()), 0) {
		t.Errorf("%+v gives %+v", camera, ray)
	}
}

// march finds the first thing along a ray by small steps.
func march(ray Ray, inside func(Vec3) bool) (depth float32, ok bool) {
	for depth = -8; depth < 8; depth += 0.002 {
		if inside(ray.Origin.Add(ray.Direction.Mul(depth))) {
			return depth, true
		}
	}
	return 0, false
}

func TestPickSphereFindsWhatAMarchAlongTheRayMeets(t *testing.T) {
	r, hits := rand.New(rand.NewPCG(3, 3)), 0
	for range 100 {
		spheres := make([]Sphere, 8)
		for i := range spheres {
			spheres[i] = Sphere{Centre: randomPoint(r, 2), Radius: 0.6 * r.Float32()}
		}
		ray, want := randomCamera(r).Ray(Vec2{640, 360}), -1
		march(ray, func(p Vec3) bool {
			for i, s := range spheres {
				if p.Sub(s.Centre).Len() < s.Radius {
					want = i
				}
			}
			return want >= 0
		})
		if got, ok := ray.PickSphere(spheres, 0); got != want {
			t.Fatalf("picked %d, want %d", got, want)
		} else if ok {
			hits++
		}
	}
	if hits < 20 {
		t.Fatalf("only %d rays hit anything", hits)
	}
}

func TestABeadHasAGenerousTargetButAHiddenOneHasNone(t *testing.T) {
	ray := Ray{Direction: Vec3{0, 0, -1}}
	spheres := []Sphere{{Centre: Vec3{0.25, 0, 1}, Radius: 0.1}, {Centre: Vec3{0, 0.2, 0}, Radius: 0.1}, {}}
	if got, _ := ray.PickSphere(spheres, 0.3); got != 1 {
		t.Errorf("picked %d, want the closer miss", got)
	}
	if got, ok := ray.PickSphere(spheres, 0.15); ok {
		t.Errorf("picked %d from too far", got)
	}
}

func TestHitBlockFindsWhatAMarchAlongTheRayMeets(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for i := range 200 {
		hex, block := i%2 == 1, Block{Centre: randomPoint(r, 1.5), Half: Vec3{0.5, 0.5, 0.3}, Spin: r.Float32()}
		ray, sides := randomCamera(r).Ray(Vec2{640, 360}), 4+2*(i%2)
		want, wantHit := march(ray, func(p Vec3) bool {
			p = p.Sub(block.Centre)
			inside := max(p[2], -p[2]) < 0.3
			for side := 0; side < sides && inside; side++ {
				sin, cos := math.Sincos(float64(block.Spin) + 2*math.Pi*float64(side)/float64(sides))
				inside = p[0]*float32(cos)+p[1]*float32(sin) < 0.5
			}
			return inside
		})
		if got, hit := ray.HitBlock(block, hex); hit != wantHit || hit && max(got-want, want-got) > 0.01 {
			t.Fatalf("case %d: got %v %v, want %v %v", i, got, hit, want, wantHit)
		}
	}
}

func BenchmarkPick(b *testing.B) {
	spheres := make([]Sphere, 32*32*32)
	for i := range spheres {
		spheres[i] = Sphere{Centre: Vec3{float32(i % 32), float32(i / 32 % 32), float32(i / 1024)}, Radius: 0.1}
	}
	camera := Camera{Target: Vec3{16, 16, 16}, Yaw: 0.4, Pitch: 0.3, Convergence: 0.005, Zoom: 14}
	for b.Loop() {
		camera.Ray(Vec2{20, 30}).PickSphere(spheres, 0.3)
	}
}
