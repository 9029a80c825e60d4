// Package atlas draws the pictures that scenes use, when they are first asked
// for: letters and icons at their exact size, and the faces of blocks.
package atlas

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"tetrad/render/scene"
)

const (
	sheetSize = 2048
	// Phases is the number of places within a pixel at which a letter can start.
	Phases = 3
)

// Glyph is a picture in the atlas.
type Glyph struct {
	Sheet   image.Rectangle
	Offset  image.Point // from the pen to the picture's top left
	Advance float32
}

type glyphKey struct {
	font   Font
	letter rune
	phase  uint8
	icon   Icon
}

// Glyphs packs letters and icons onto one sheet, shelf by shelf.
type Glyphs struct {
	scene.Atlas
	known map[glyphKey]Glyph
	faces map[Font]font.Face
	pen   image.Point
	shelf int // the height of the current shelf
}

// NewGlyphs returns an empty sheet.
func NewGlyphs() *Glyphs {
	g := &Glyphs{known: map[glyphKey]Glyph{}, faces: map[Font]font.Face{}, pen: image.Pt(1, 1)}
	g.Image = image.NewAlpha(image.Rect(0, 0, sheetSize, sheetSize))
	g.Image.Pix[0] = 255 // the texel that plain rectangles read
	return g
}

// Tidy starts the sheet afresh if it is filling up, as it does while a window is
// resized. Call it between frames.
func (g *Glyphs) Tidy() {
	if g.pen.Y > sheetSize*3/4 {
		clear(g.known)
		clear(g.faces)
		g.pen, g.shelf = image.Pt(1, 1), 0
	}
}

// Letter returns a letter whose pen stands phase/Phases of a pixel to the right.
func (g *Glyphs) Letter(f Font, letter rune, phase int) Glyph {
	key := glyphKey{font: f, letter: letter, phase: uint8(phase)}
	if glyph, ok := g.known[key]; ok {
		return glyph
	}
	if g.faces[f] == nil {
		g.faces[f] = f.open()
	}
	bounds, mask, maskAt, advance, _ := g.faces[f].Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / Phases)}, letter)
	glyph := Glyph{Sheet: g.reserve(bounds.Size()), Offset: bounds.Min, Advance: float32(advance) / 64}
	if mask != nil {
		draw.Draw(g.Image, glyph.Sheet, mask, maskAt, draw.Src)
	}
	g.known[key] = glyph
	return glyph
}

// Icon returns an icon that fills a square of size pixels.
func (g *Glyphs) Icon(icon Icon, size int) Glyph {
	key := glyphKey{font: Font{Size: float32(size)}, icon: icon}
	if glyph, ok := g.known[key]; ok {
		return glyph
	}
	glyph := Glyph{Sheet: g.reserve(image.Pt(size, size))}
	plot(g.Image, glyph.Sheet, icons[icon], 0.5)
	g.known[key] = glyph
	return glyph
}

// reserve returns room for a picture, or no room if the sheet is full.
func (g *Glyphs) reserve(size image.Point) image.Rectangle {
	if g.pen.X+size.X > sheetSize {
		g.pen, g.shelf = image.Pt(1, g.pen.Y+g.shelf), 0
	}
	room := image.Rectangle{g.pen, g.pen.Add(size)}
	if !room.In(g.Image.Rect) {
		return image.Rectangle{}
	}
	g.pen.X += size.X
	g.shelf = max(g.shelf, size.Y)
	g.Changed = g.Changed.Union(room)
	return room
}
