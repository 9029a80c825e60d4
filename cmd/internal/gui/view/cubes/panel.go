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

// Figure is a number in the panel, with its name.
type Figure struct{ Label, Value string }

// Pair takes two small cards, side by side, from the top of a panel.
func Pair(c *widget.Context, panel *scene.Rect, left, right Figure) {
	row := panel.CutTop(widget.Caption.Line() + widget.Heading.Line() + widget.Gap)
	panel.CutTop(widget.Gap)
	for i, figure := range [...]Figure{left, right} {
		card := row.Column(i, 2, widget.Gap)
		c.Panel(card)
		card = card.Inset(widget.Gap/2, widget.Gap/2)
		c.TextCentred(card.CutTop(widget.Caption.Line()).Shift(0, 2), figure.Label, widget.Caption, c.Theme.Muted)
		c.TextCentred(card, figure.Value, widget.Heading, c.Theme.Text)
	}
}
