package sprite

import (
	"image"
	"math"
)

// Farther than sharpReach pixels from an outline, one sample serves a whole patch.
const (
	patch      = 4
	sharpReach = 6
)

// plot draws a figure in a square, going from solid to clear within reach pixels of its outline.
func plot(sheet *image.Alpha, square image.Rectangle, f figure, reach float64) {
	size := square.Dx()
	half := float64(size) / 2
	outsideAt := func(x, y int) float64 { return f(point{(float64(x)+0.5)/half - 1, 1 - (float64(y)+0.5)/half}) * half }
	for top := 0; top < size; top += patch {
		for left := 0; left < size; left += patch {
			width, height := min(patch, size-left), min(patch, size-top)
			outside := outsideAt(left+width/2, top+height/2)
			sharp := math.Abs(outside) < sharpReach
			for i := range width * height {
				x, y := left+i%width, top+i/width
				if sharp {
					outside = outsideAt(x, y)
				}
				sheet.Pix[sheet.PixOffset(square.Min.X+x, square.Min.Y+y)] = uint8(min(max(128-outside/reach*127.5, 0), 255))
			}
		}
	}
}
