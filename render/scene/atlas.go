package scene

import "image"

// The layout of Scene.Faces: rows of FaceColumns cells, numbered row by row. Each
// holds a distance field, 128 on the outline and 255 at FaceReach texels inside.
const (
	FaceSize    = 256
	FaceColumns = 8
	FaceReach   = 24
)

// Atlas is a sheet of one-channel pictures that may grow between frames.
type Atlas struct {
	Image *image.Alpha
	// Changed bounds what has been drawn since the renderer last took a copy.
	Changed image.Rectangle
}

// Grow doubles the sheet's height until it has so many rows.
func (a *Atlas) Grow(rows int) {
	for a.Image.Rect.Dy() < rows {
		taller := image.NewAlpha(image.Rect(0, 0, a.Image.Rect.Dx(), 2*a.Image.Rect.Dy()))
		copy(taller.Pix, a.Image.Pix)
		a.Image = taller
	}
}

// Sheet holds colour pictures, and may gain pictures and rows between frames.
type Sheet struct {
	Image *image.RGBA
	// Changed bounds what has been drawn since the renderer last took a copy.
	Changed image.Rectangle
}

// Sprite is the place of a picture in a Sheet.
type Sprite struct{ X, Y, W, H uint16 }
