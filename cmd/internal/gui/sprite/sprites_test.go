package sprite

import (
	"image"
	"image/color"
	"testing"

	"tetrad/render/scene"
)

const testSize = 64

func rectOf(s scene.Sprite) image.Rectangle {
	return image.Rect(0, 0, int(s.W), int(s.H)).Add(image.Pt(int(s.X), int(s.Y)))
}

// greys paints a picture and returns the lightness of its pixels, over black.
func greys(picture Picture) (levels []int) {
	s := newSprites()
	r := rectOf(s.Sprite(picture, testSize))
	for i := range r.Dx() * r.Dy() {
		levels = append(levels, int(color.GrayModel.Convert(s.Image.At(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx())).(color.Gray).Y))
	}
	return levels
}

// All are painted in one colour here, so only their shapes can tell them apart.
func TestPiecesCanBeToldApartInGrey(t *testing.T) {
	const visible, leastShare = 40, 0.06
	pictures := []Picture{
		{Subject: LineCube, Mark: 1}, {Subject: LineCube, Mark: 1, Angle: 90}, {Subject: BombCube, Mark: 1}, {Subject: RainbowCube, Mark: 1},
		{Subject: Crate, Layers: 1}, {Subject: Crate, Layers: 2}, {Subject: Crate, Layers: 3}, {Subject: Frost, Layers: 1}, {Subject: Frost, Layers: 2},
		{Subject: Stone}, {Subject: Moss}, {Subject: Key}, {Subject: Chain},
	}
	for mark := 1; mark <= 9; mark++ {
		pictures = append(pictures, Picture{Subject: GemCube, Mark: mark})
	}
	for _, hex := range []bool{false, true} {
		var seen [][]int
		for _, picture := range pictures {
			picture.Colour, picture.Hex = scene.RGB(0xee4540), hex
			levels := greys(picture)
			for i, other := range seen {
				unlike := 0
				for pixel, level := range levels {
					if max(level-other[pixel], other[pixel]-level) > visible {
						unlike++
					}
				}
				if share := float64(unlike) / float64(len(levels)); share < leastShare {
					t.Errorf("hex %v: %+v and %+v differ in %.0f%% of their pixels", hex, picture, pictures[i], 100*share)
				}
			}
			seen = append(seen, levels)
		}
	}
}

func TestSpritesKeepTheirPlacesAsTheSheetGrowsUntilItIsFull(t *testing.T) {
	f := NewFaces()
	first, sheet := Picture{Subject: Brick, Mark: 1, Colour: scene.RGB(0xee4540)}, f.Sprites
	taken := []image.Rectangle{rectOf(sheet.Sprite(first, 16))}
	pixel := sheet.Image.At(3, 8)
	for subject := Brick; subject <= Ripple; subject++ {
		r := rectOf(sheet.Sprite(Picture{Subject: subject, Mark: 2, Layers: 1}, float32(subject%3)*50))
		for _, other := range taken {
			if r.Overlaps(other) || !r.In(sheet.Image.Rect) {
				t.Fatalf("subject %d is at %v, after %v", subject, r, other)
			}
		}
		taken = append(taken, r)
	}
	if f.Tidy(); f.Sprites != sheet || rectOf(sheet.Sprite(first, 16)) != taken[0] || sheet.Image.At(3, 8) != pixel {
		t.Error("the first sprite has moved or changed")
	}
	for sheet.rows <= mostRows {
		sheet.reserve(largestSprite)
	}
	if f.Tidy(); f.Sprites == sheet {
		t.Error("a full sheet is kept")
	}
}
