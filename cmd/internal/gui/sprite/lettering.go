package sprite

import (
	"image"
	"image/draw"
	"math"

	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

// lettering returns digits as large as fit well on a face.
func lettering(digits string) figure {
	const size, digitWidth = scene.FaceSize, 0.556 // in ems
	count := float32(len(digits))
	em := min(0.5*size, 0.79*size/(digitWidth*count))
	picture := image.NewAlpha(image.Rect(0, 0, size, size))
	for i, digit := range digits {
		drawn := text.BoldPicture(digit, em, size/2+(float32(i)-count/2)*digitWidth*em, float32(int(size+text.CapHeight*em)/2))
		draw.Draw(picture, drawn.Rect, drawn, drawn.Rect.Min, draw.Over)
	}

	distances := distanceField(picture)
	return func(p point) float64 {
		x, y := int((p.x+1)*size/2), int((1-p.y)*size/2)
		return float64(distances[y*size+x]) * 2 / size
	}
}

// distanceField estimates how far each pixel of a square picture is outside its
// outline. Partly covered pixels know their distance; two sweeps pass it on.
func distanceField(picture *image.Alpha) []float32 {
	size := picture.Stride
	outside, inside := make([]float32, len(picture.Pix)), make([]float32, len(picture.Pix))
	for i, covered := range picture.Pix {
		outside[i] = 0.5 - float32(covered)/255
		inside[i] = -outside[i]
		switch covered {
		case 0:
			outside[i] = float32(size)
		case 255:
			inside[i] = float32(size)
		}
	}
	spread(outside, size)
	spread(inside, size)
	for i, covered := range picture.Pix {
		if covered == 255 {
			outside[i] = -inside[i]
		}
	}
	return outside
}

func spread(distances []float32, size int) {
	relax := func(i, way int) {
		distances[i] = min(distances[i],
			min(distances[i+way], distances[i+way*size])+1,
			min(distances[i+way*size-1], distances[i+way*size+1])+math.Sqrt2)
	}
	for i := size + 1; i < len(distances); i++ {
		relax(i, -1)
	}
	for i := len(distances) - size - 2; i >= 0; i-- {
		relax(i, 1)
	}
}
