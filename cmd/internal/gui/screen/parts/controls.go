package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// IconSize is the side of a button in a row of icons.
const IconSize = 32

// ViewControls takes a view's switches and camera controls, as icons, from the right of a row.
func ViewControls(c *widget.Context, d *screen.Director, tip *widget.Tooltip, row *scene.Rect, v view.Controls) {
	const gap = widget.Gap / 2
	switches, orbit := v.Switches(), v.Orbit()
	icons := row.CutRight(float32(len(switches)+2)*(IconSize+gap) - gap)
	row.CutRight(widget.Pad)
	press := func(b widget.Button) bool {
		r := scene.Around(icons.CutLeft(IconSize).Centre(), IconSize, IconSize)
		icons.CutLeft(gap)
		return ClickSound(d, tip.Button(c, r, b))
	}
	for _, s := range switches {
		if press(widget.Button{Name: string(s.Label), Label: c.T(s.Label), Icon: s.Icon, Key: s.Key, On: *s.On}) {
			*s.On = !*s.On
		}
	}
	if press(widget.Button{Name: "perspective", Label: c.T("Perspective"), Icon: sprite.IconPerspective, Key: 'P', On: orbit.Perspective}) {
		orbit.Perspective = !orbit.Perspective
	}
	// R is taken only when there is something to reset: on some keyboards it is one of the keys that steer.
	reset := widget.Button{Name: "reset view", Label: c.T("Reset view"), Icon: sprite.IconResetView}
	if !orbit.AtHome() {
		reset.Key = 'R'
	}
	if press(reset) {
		orbit.Reset()
	}
}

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
