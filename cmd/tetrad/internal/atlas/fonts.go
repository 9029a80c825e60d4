package atlas

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// Weight is how bold a font is.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

// Font is a weight at a size in pixels.
type Font struct {
	Weight Weight
	Size   float32
}

// CapHeight returns the height of a capital letter.
func (f Font) CapHeight() float32 { return 0.723 * f.Size }

var typefaces = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for weight, file := range [][]byte{Regular: goregular.TTF, Medium: gomedium.TTF, Bold: gobold.TTF} {
		parsed[weight] = must(opentype.Parse(file))
	}
	return parsed
})

func (f Font) open() font.Face {
	return must(opentype.NewFace(typefaces()[f.Weight], &opentype.FaceOptions{Size: float64(f.Size), DPI: 72}))
}

// must is for the fonts that are compiled in, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
