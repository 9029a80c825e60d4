package sprite

import (
	"image"
	"strconv"

	"tetrad/render/scene"
)

// Face is what is printed on a block: a number, or else a colour's mark.
type Face struct {
	Number int
	Mark   int // a colour from 1 to 9
}

// Faces holds faces as distance fields, which stay sharp at any size and slant.
type Faces struct {
	scene.Atlas
	cells map[Face]int
	// Sprites holds the pictures of tiles.
	Sprites *Sprites
}

const faceCells = scene.FaceColumns * scene.FaceColumns

// NewFaces returns an empty sheet.
func NewFaces() *Faces {
	f := &Faces{cells: map[Face]int{}, Sprites: newSprites()}
	f.Image = image.NewAlpha(image.Rect(0, 0, scene.FaceColumns*scene.FaceSize, scene.FaceSize))
	return f
}

// Tidy starts a sheet afresh if it is nearly full. Call it between frames.
func (f *Faces) Tidy() {
	if len(f.cells) > faceCells-scene.FaceColumns {
		clear(f.cells)
	}
	if f.Sprites.full() {
		f.Sprites = newSprites()
	}
}

// Cell returns the value of scene.Block.Face that shows a face.
func (f *Faces) Cell(face Face) float32 {
	cell, ok := f.cells[face]
	if ok || face == (Face{}) || len(f.cells) == faceCells-1 {
		return float32(cell)
	}
	cell = len(f.cells) + 1
	f.cells[face] = cell
	corner := image.Pt(cell%scene.FaceColumns, cell/scene.FaceColumns).Mul(scene.FaceSize)
	square := image.Rect(0, 0, scene.FaceSize, scene.FaceSize).Add(corner)
	f.Grow(square.Max.Y)
	plot(f.Image, square, face.figure(), scene.FaceReach)
	f.Changed = f.Changed.Union(square)
	return float32(cell)
}

func (face Face) figure() figure {
	if face.Number > 0 {
		return lettering(strconv.Itoa(face.Number))
	}
	return marks[face.Mark].scaled(0.46)
}
