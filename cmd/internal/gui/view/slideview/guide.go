package slideview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

const guideButton = 15 // radius

// frameGuide lays out a button for each direction, where it points on the screen
// and with its key, and returns the one that was clicked.
func (t *tiles) frameGuide(c *widget.Context, panel *scene.Rect, compass *cubes.Compass) (clicked cubes.Way, ok bool) {
	const spokeDots = 3
	if c.Compact {
		return frameDepthButtons(c, panel, compass)
	}
	room := *panel
	middle, reach := room.Centre(), min(room.H/2-guideButton-widget.Gap/2, 58)
	if reach < 2*guideButton {
		return clicked, false
	}
	for i, way := range compass.Ways() {
		at := middle.Add(way.Pointing().Mul(reach))
		for dot := range spokeDots {
			c.Disc(middle.Add(at.Sub(middle).Mul(float32(dot)*(1-guideButton/reach)/spokeDots)), 1.5, c.Theme.Muted.Fade(0.6))
		}
		button := scene.Around(at, 2*guideButton, 2*guideButton)
		touch := c.Clickable(widget.ID{Name: "way", Index: i}, button, c.T(directionNames[t.moveOf(way)]))
		fill, ink := c.Theme.Panel.Mix(c.Theme.Edge, widget.OneIf(touch.Hovered)), c.Theme.Text
		if t.moveOf(way) == t.suggested.move {
			fill, ink = c.Theme.Good, widget.InkOn(c.Theme.Good)
		}
		c.Disc(at, guideButton, fill)
		c.Ring(at, guideButton, 1, c.Theme.Muted.Fade(0.5))
		c.TextCentred(button, c.KeyName(c.KeyAt(compass.KeyFor(way))), widget.Strong, ink)
		if way.Away != 0 && t.Flat() {
			drawDepthLabel(c, room, button, way)
		}
		if touch.Clicked {
			clicked, ok = way, true
		}
	}
	return clicked, ok
}

// frameDepthButtons lays out the two directions of a deep board that are no direction on the screen.
func frameDepthButtons(c *widget.Context, panel *scene.Rect, compass *cubes.Compass) (clicked cubes.Way, ok bool) {
	var buttons [2]widget.Button
	var ways [2]cubes.Way
	for _, way := range compass.Ways() {
		if i := (way.Away + 1) / 2; way.Away != 0 {
			name := [...]game.Move{"out", "in"}[i]
			ways[i], buttons[i] = way, widget.Button{Name: string(name), Label: c.T(directionNames[name])}
		}
	}
	pressed := c.Buttons(panel, buttons[:]...)
	return ways[int(widget.OneIf(pressed == buttons[1].Name))], pressed != ""
}

// drawDepthLabel names a direction beside its button, since on a spread board it is no direction on the screen.
func drawDepthLabel(c *widget.Context, room, button scene.Rect, way cubes.Way) {
	const gap = 6
	label := c.T(directionNames["out"])
	if way.Away > 0 {
		label = c.T(directionNames["in"])
	}
	if button.Centre()[0] > room.Centre()[0] {
		c.Text(scene.Rect{X: button.Right() + gap, Y: button.Y + gap, W: room.Right() - button.Right() - gap, H: button.H}, label, widget.Caption, c.Theme.Muted)
	} else {
		c.TextRight(scene.Rect{X: room.X, Y: button.Y - gap, W: button.X - room.X - gap, H: button.H}, label, widget.Caption, c.Theme.Muted)
	}
}

// frameMap takes a deep board's side map from the right of its area. A spread board is its own map, and gets that room back.
func (t *tiles) frameMap(c *widget.Context, f *view.Frame) {
	if t.layers == nil || c.Compact {
		return
	}
	whole := f.Board.W
	panel := t.layers.Cut(&f.Board)
	f.Board.W = widget.Lerp(f.Board.W, whole, t.Apart())
	if panel.H += f.Below; t.Apart() < 0.1 {
		t.layers.Frame(c, panel, cubes.None, func(cell int, at scene.Vec2, pitch float32) { t.drawOnMap(c, cell, at, pitch) })
	}
}

func (t *tiles) drawOnMap(c *widget.Context, cell int, at scene.Vec2, pitch float32) {
	square, piece := scene.Around(at, pitch-3, pitch-3), t.state.Piece(cell)
	if piece.Value == 0 {
		c.Fill(square, 5, c.Theme.Edge.Fade(0.5))
		return
	}
	colour, text := colourOf(c, piece), c.Digits(piece.Value)
	if piece.Value >= 10000 || piece.Value > 1000 && pitch < 36 {
		// Translators: a large tile in little room: 2k is 2048. Use three letters at most.
		text = c.T("{thousands}k", i18n.Digits("thousands", piece.Value>>10))
	}
	c.Fill(square, 5, colour)
	c.TextCentred(square.Inset(-2, 0), text, c.Largest(text, square.W-4, widget.Heading, widget.Strong, widget.Caption), widget.InkOn(colour))
}
