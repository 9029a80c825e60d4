package icon

import "testing"

func TestEverySizeShowsTwoAmberAndTwoSkySpheresOnARoundedTile(t *testing.T) {
	for _, size := range []int{16, 48, 256} {
		img := Draw(size)
		if corner, middle := img.NRGBAAt(0, 0), img.NRGBAAt(size/2, size/2); corner.A != 0 || middle.A != 255 {
			t.Errorf("size %d: the corner is %v and the middle %v; want clear and solid", size, corner, middle)
		}
		warm, cool := 0, 0
		for _, s := range spheres {
			clearOfHighlight := s.centre.Add(point{1.05, 1.05}).Mul(float64(size) / 2)
			c := img.NRGBAAt(int(clearOfHighlight.X()), int(clearOfHighlight.Y()))
			switch {
			case c.R > 150 && c.B < 130:
				warm++
			case c.B > 150 && c.R < 130:
				cool++
			}
		}
		if warm != 2 || cool != 2 {
			t.Errorf("size %d: %d amber and %d sky spheres, want 2 of each", size, warm, cool)
		}
	}
}

func BenchmarkDraw48(b *testing.B) {
	for b.Loop() {
		Draw(48)
	}
}
