package atlas

import (
	"image"
	"strconv"

	"tetrad/render/scene"
)

// Emblem is what a special cube shows around its colour's mark.
type Emblem uint8

// The emblems.
const (
	NoEmblem Emblem = iota
	Arrows
	Burst
	Sparkle
)

// Face is what is printed on a block: a number, or else a colour's mark and an emblem.
type Face struct {
	Number int
	Mark   int // a colour from 1 to 9
	Emblem Emblem
	Angle  int // of the arrows, in degrees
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
	f.Image = image.NewAlpha(image.Rect(0, 0, scene.FaceColumns*scene.FaceSize, scene.FaceColumns*scene.FaceSize))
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
	plot(f.Image, square, face.figure(), scene.FaceReach)
	f.Changed = f.Changed.Union(square)
	return float32(cell)
}

func (face Face) figure() figure {
	switch {
	case face.Number > 0:
		return lettering(strconv.Itoa(face.Number))
	case face.Emblem == Sparkle:
		return union(marks[face.Mark].scaled(0.24), star(4, 0.74, 0.44).outlined(0.09))
	case face.Emblem == Burst:
		return union(marks[face.Mark].scaled(0.3), star(8, 0.68, 0.47).outlined(0.11))
	case face.Emblem == Arrows:
		arrow := polygon(0.04, point{0.76, 0}, point{0.46, 0.3}, point{0.46, -0.3})
		return union(marks[face.Mark].scaled(0.34), union(arrow, arrow.turned(180)).turned(float64(face.Angle)))
	default:
		return marks[face.Mark].scaled(0.46)
	}
}
