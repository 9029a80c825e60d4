package slideview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/render/scene"
)

const guideButton = 15 // radius

// frameGuide lays out a button for each direction, where it points on the screen
// and with its key, and returns the one that was clicked.
func (t *tiles) frameGuide(c *ui.Context, room scene.Rect, compass *cubes.Compass) (clicked cubes.Way, ok bool) {
	const spokeDots = 3
	middle, reach := room.Centre(), min(room.H/2-guideButton-ui.Gap/2, 58)
	for i, way := range compass.Ways() {
		// An axis that points into the screen is drawn on a slant, where it can be seen.
		pointing := way.Screen
		if pointing.Len() < 0.2 {
			pointing = scene.Vec2{-1, -1}.Mul(float32(way.Away))
		}
		at := middle.Add(pointing.Normalize().Mul(reach))
		for dot := range spokeDots {
			c.Disc(middle.Add(at.Sub(middle).Mul(float32(dot)*(1-guideButton/reach)/spokeDots)), 1.5, c.Theme.Muted.Fade(0.6))
		}
		touch := c.Sense(ui.ID{Name: "way", Index: i}, scene.Around(at, 2*guideButton, 2*guideButton))
		fill, ink, radius := c.Theme.Panel.Mix(c.Theme.Edge, ui.OneIf(touch.Hovered)), c.Theme.Text, float32(guideButton)
		if t.hint != "" && t.moveOf(way) == t.hint {
			fill, ink = c.Theme.Good, ui.InkOn(c.Theme.Good)
			radius += 4 * view.Throb(c, &t.hintAge)
			board := t.Orbit().Area()
			edge := board.Centre().Add(pointing.Normalize().Mul(min(board.W, board.H)/2 - ui.Pad))
			c.ChipIn(ui.Heading, edge, c.Join("Slide ", c.KeyName(compass.KeyFor(way))), fill)
		}
		c.Disc(at, radius, fill)
		c.Ring(at, radius, 1, c.Theme.Muted.Fade(0.5))
		c.TextCentred(scene.Around(at, 2*radius, 2*radius), c.KeyName(compass.KeyFor(way)), ui.Strong, ink)
		if touch.Clicked {
			clicked, ok = way, true
		}
	}
	return clicked, ok
}

func (t *tiles) drawOnMap(c *ui.Context, cell int, at scene.Vec2, pitch float32) {
	square, piece := scene.Around(at, pitch-3, pitch-3), t.state.Piece(cell)
	if piece.Value == 0 {
		c.Fill(square, 5, c.Theme.Edge.Fade(0.5))
		return
	}
	colour, text := colourOf(c, piece), c.Format("%d", piece.Value)
	if piece.Value >= 10000 || piece.Value > 1000 && pitch < 36 {
		text = c.Format("%dk", piece.Value>>10)
	}
	c.Fill(square, 5, colour)
	c.TextCentred(square.Inset(-2, 0), text, c.Largest(text, square.W-4, ui.Heading, ui.Strong, ui.Caption), ui.InkOn(colour))
}
