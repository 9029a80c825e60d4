package parts

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// Stars paints a row of three stars of a size around a point. A fraction of earned is a star that is still popping in.
func Stars(c *widget.Context, centre scene.Vec2, size, earned float32) {
	for i := range game.MaxStars {
		at := centre.Add(scene.Vec2{float32(i-1) * size * 0.98, 0})
		c.Icon(sprite.IconStar, at, size, c.Theme.Muted.Fade(0.28))
		if shown := widget.Clamp(earned - float32(i)); shown > 0 {
			// Whole steps of size, since each size is a picture in the atlas.
			c.Icon(sprite.IconStar, at, size+4*float32(int(widget.Pulse(shown)*size/10)), c.Theme.Primary.Fade(min(3*shown, 1)))
		}
	}
}
