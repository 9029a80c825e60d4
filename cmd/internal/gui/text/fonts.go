package text

import (
	"bytes"
	"image"
	"math"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"tetrad/assets"
)

// Weight is how bold a font is.
type Weight uint8

// The weights.
const (
	Regular Weight = iota
	Medium
	Bold
)

// CapHeight is the height of a capital letter, in ems.
const CapHeight = 0.711

// builtIn returns the typeface, which covers Latin, Greek and Cyrillic. Its figures are equally wide.
var builtIn = sync.OnceValue(func() (fonts [Bold + 1]*font.Font) {
	for weight, file := range [][]byte{Regular: assets.RegularFont, Medium: assets.MediumFont, Bold: assets.BoldFont} {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err) // they are compiled in
		}
		fonts[weight] = face.Font
	}
	return fonts
})

// rasterise draws a glyph at a size in pixels, with its pen at a point. The picture is just large enough for it.
func rasterise(face *font.Face, id font.GID, size, penX, penY float32) *image.Alpha {
	outline, _ := face.GlyphDataOutline(id) // a glyph without one is blank
	scale := size / float32(face.Upem())
	var bounds image.Rectangle
	place := func(p font.SegmentPoint) (x, y float32) { return penX + p.X*scale, penY - p.Y*scale }
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x, y := place(p)
			left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
			bounds = bounds.Union(image.Rect(left, top, left+1, top+1))
		}
	}
	penX, penY = penX-float32(bounds.Min.X), penY-float32(bounds.Min.Y)

	path := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			path.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	path.ClosePath()
	picture := image.NewAlpha(bounds)
	path.Draw(picture, bounds, image.Opaque, image.Point{})
	return picture
}

// Picture draws a letter of one of this typesetter's texts at a size in pixels, with its pen a fraction of a pixel to the right.
func (t *Typesetter) Picture(letter Letter, size, penX float32) *image.Alpha {
	if letter.Face == Painted {
		return t.fonts.painter.Paint(letter.Word.Value(), size, penX)
	}
	return rasterise(t.fonts.faces[letter.Face], letter.ID, size, penX, 0)
}

// BoldPicture draws a character of the built-in bold font, with its pen at a point.
func BoldPicture(character rune, size, penX, penY float32) *image.Alpha {
	face := font.NewFace(builtIn()[Bold])
	id, _ := face.NominalGlyph(character)
	return rasterise(face, id, size, penX, penY)
}
