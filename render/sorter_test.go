package render

import (
	"math/rand/v2"
	"testing"

	"tetrad/render/scene"
)

func TestSpheresAreSortedFarToNear(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	spheres := make([]scene.Sphere, 500)
	for i := range spheres {
		spheres[i].Centre = scene.Vec3{r.Float32() - 0.5, r.Float32() - 0.5, r.Float32() - 0.5}.Mul(5)
	}
	camera := scene.Camera{Reach: 5, Yaw: 2, Pitch: -0.4, Convergence: 0.05}
	eye := camera.Rotation().Row(2).Mul(1 / camera.Convergence)

	sorted := new(sorter[scene.Sphere]).farToNear(spheres, camera, spherePlace)
	if len(sorted) != len(spheres) {
		t.Fatalf("%d of %d spheres came back", len(sorted), len(spheres))
	}
	for i, s := range sorted[1:] {
		if s.Centre.Sub(eye).Len() > sorted[i].Centre.Sub(eye).Len()+1e-3 {
			t.Fatalf("sphere %d is farther than the one before it", i+1)
		}
	}
}
