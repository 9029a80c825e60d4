package render

import (
	"image"
	"slices"

	"tetrad/render/scene"
)

// damage is a few rectangles, in pixels, that hold all of a picture that is out of date.
type damage []image.Rectangle

// mostDamage bounds the rectangles, since each costs draw calls.
const mostDamage = 6

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// add widens the rectangle that grows least by it, unless a new one wastes much less.
func (d *damage) add(r image.Rectangle) {
	const cheap = 4096 // pixels that cost less than a call
	if r.Empty() {
		return
	}
	best, least := -1, 0
	for i, old := range *d {
		if growth := area(old.Union(r)) - area(old); best < 0 || growth < least {
			best, least = i, growth
		}
	}
	if best < 0 || least > area(r)+cheap && len(*d) < mostDamage {
		*d = append(*d, r)
	} else {
		(*d)[best] = (*d)[best].Union(r)
	}
}

// addChanges adds the shapes that two lists do not have in common, in the same order.
func (d *damage) addChanges(old, next []scene.Shape, scale float32) {
	const lookAhead = 64
	for len(old) > 0 && len(next) > 0 {
		// What stands before the old shape's place in the new list is new. If it has none, it is gone.
		if at := slices.Index(next[:min(len(next), lookAhead)], old[0]); at >= 0 {
			d.addShapes(next[:at], scale)
			next = next[at+1:]
		} else {
			d.addShapes(old[:1], scale)
		}
		old = old[1:]
	}
	d.addShapes(old, scale)
	d.addShapes(next, scale)
}

func (d *damage) addShapes(shapes []scene.Shape, scale float32) {
	for _, shape := range shapes {
		d.add(shapeBounds(shape, scale))
	}
}

// addGlyphs adds the shapes whose pictures may have been drawn over in the atlas.
func (d *damage) addGlyphs(shapes []scene.Shape, changed image.Rectangle, scale float32) {
	if changed.Empty() {
		return
	}
	for _, shape := range shapes {
		glyph := image.Rect(0, 0, int(shape.Rect.W*scale+0.5), int(shape.Rect.H*scale+0.5)).Add(image.Pt(int(shape.GlyphX), int(shape.GlyphY)))
		if glyph.Min != (image.Point{}) && glyph.Overlaps(changed) {
			d.add(shapeBounds(shape, scale))
		}
	}
}
