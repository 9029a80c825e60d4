// Package sprite draws the pictures that scenes use when they are first
// asked for: letters and icons at their exact size, and the faces of blocks.
package sprite

import (
	"image"
	"image/draw"
	"unique"

	"github.com/go-text/typesetting/font"

	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

const (
	// The sheet is sheetSize wide, and grows from firstRows to as many.
	sheetSize, firstRows = 2048, 128
	// Phases is the number of places within a pixel at which a letter can start.
	Phases = 3
)

// Glyph is a picture in the atlas.
type Glyph struct {
	Sheet  image.Rectangle
	Offset image.Point // from the pen to the picture's top left
}

// letterKey fills eight bytes, for which maps are fastest.
type letterKey struct {
	id       font.GID
	quarters uint16 // the size, in quarters of a pixel
	face     text.FaceID
	phase    uint8
}

type wordKey struct {
	letterKey
	word unique.Handle[text.Word]
}

type iconKey struct {
	icon Icon
	size int
}

// Glyphs packs letters and icons onto one sheet, shelf by shelf.
type Glyphs struct {
	scene.Atlas
	letters map[letterKey]Glyph
	words   map[wordKey]Glyph
	icons   map[iconKey]Glyph
	pen     image.Point
	shelf   int // the height of the current shelf
}

// NewGlyphs returns an empty sheet, for the letters of one Typesetter.
func NewGlyphs() *Glyphs {
	g := &Glyphs{letters: map[letterKey]Glyph{}, words: map[wordKey]Glyph{}, icons: map[iconKey]Glyph{}, pen: image.Pt(1, 1)}
	g.Image = image.NewAlpha(image.Rect(0, 0, sheetSize, firstRows))
	g.Image.Pix[0] = 255 // the texel that plain rectangles read
	return g
}

// Tidy starts the sheet afresh if it is filling up, as it does while a window is
// resized. Call it between frames.
func (g *Glyphs) Tidy() {
	if g.pen.Y > sheetSize*3/4 {
		clear(g.letters)
		clear(g.words)
		clear(g.icons)
		g.pen, g.shelf = image.Pt(1, 1), 0
	}
}

// Letter returns a letter at a size in pixels, with its pen phase/Phases of a pixel to the right.
func (g *Glyphs) Letter(from *text.Typesetter, letter text.Letter, size float32, phase int) Glyph {
	key := letterKey{letter.ID, uint16(size * 4), letter.Face, uint8(phase)}
	glyph, ok := g.letters[key]
	if letter.Face == text.Painted {
		glyph, ok = g.words[wordKey{key, letter.Word}]
	}
	if !ok {
		picture := from.Picture(letter, size, float32(phase)/Phases)
		glyph = Glyph{Sheet: g.reserve(picture.Rect.Size()), Offset: picture.Rect.Min}
		draw.Draw(g.Image, glyph.Sheet, picture, picture.Rect.Min, draw.Src)
		if letter.Face == text.Painted {
			g.words[wordKey{key, letter.Word}] = glyph
		} else {
			g.letters[key] = glyph
		}
	}
	return glyph
}

// Icon returns an icon that fills a square of size pixels.
func (g *Glyphs) Icon(icon Icon, size int) Glyph {
	glyph, ok := g.icons[iconKey{icon, size}]
	if !ok {
		glyph = Glyph{Sheet: g.reserve(image.Pt(size, size))}
		plot(g.Image, glyph.Sheet, icons[icon], 0.5)
		g.icons[iconKey{icon, size}] = glyph
	}
	return glyph
}

// reserve returns room for a picture, or no room if the sheet is full.
func (g *Glyphs) reserve(size image.Point) image.Rectangle {
	if g.pen.X+size.X > sheetSize {
		g.pen, g.shelf = image.Pt(1, g.pen.Y+g.shelf), 0
	}
	room := image.Rectangle{g.pen, g.pen.Add(size)}
	if !room.In(image.Rect(0, 0, sheetSize, sheetSize)) {
		return image.Rectangle{}
	}
	g.Grow(room.Max.Y)
	g.pen.X += size.X
	g.shelf = max(g.shelf, size.Y)
	g.Changed = g.Changed.Union(room)
	return room
}
