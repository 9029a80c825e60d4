package cubes

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Screen draws pictures flat on the screen, over all that was drawn before it was made.
type Screen struct {
	c     *widget.Context
	stage *scene.Stage
}

// NewScreen adds the stage of a Screen.
func NewScreen(c *widget.Context) Screen {
	stage := c.Stage(scene.Camera{Reach: 1, Zoom: 1}, c.Bounds)
	stage.Sprites = &c.Faces.Sprites.Sheet
	return Screen{c, stage}
}

// Draw adds a picture of a height. The tile that it returns may be changed until the next is drawn.
func (s Screen) Draw(picture sprite.Picture, at scene.Vec2, size float32) *scene.Tile {
	s.stage.Overlays = append(s.stage.Overlays, tile(s.c, picture, scene.Vec3{at[0], -at[1], 0}, size/2, size))
	return &s.stage.Overlays[len(s.stage.Overlays)-1]
}
