package sprite

import (
	"image"
	"testing"

	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

func inked(sheet *image.Alpha, r image.Rectangle) (bounds image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if sheet.AlphaAt(x, y).A > 128 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestTheSheetKeepsServingAsSizesChange(t *testing.T) {
	g, setter := NewGlyphs(), text.NewTypesetter(nil)
	for size := range 400 {
		g.Tidy()
		for _, letter := range setter.Shape(text.Bold, "MW@").Letters {
			if glyph := g.Letter(setter, letter, float32(40+size/3), size%Phases); glyph.Sheet.Empty() {
				t.Fatalf("no room for size %d", size)
			}
		}
	}
	if icon := g.Icon(IconStar, 20); inked(g.Image, icon.Sheet).Dx() < 14 {
		t.Error("the icon is blank")
	}
}

func TestFacesStayClearOfTheBevel(t *testing.T) {
	f := NewFaces()
	for _, face := range []Face{{Number: 2}, {Number: 1048576}, {Mark: 6}} {
		cell := int(f.Cell(face))
		square := image.Rect(0, 0, scene.FaceSize, scene.FaceSize).Add(image.Pt(cell*scene.FaceSize, 0))
		if ink := inked(f.Image, square); ink.Empty() || !ink.In(square.Inset(scene.FaceSize/12)) {
			t.Errorf("%+v covers %v of %v", face, ink, square)
		}
	}
}
