package parts

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// IconSize is the side of a button in a row of icons.
const IconSize = 32

// ViewControls takes a view's switches and camera controls, as icons, from the right of a row.
func ViewControls(c *ui.Context, d *screen.Director, tip *ui.Tooltip, row *scene.Rect, v view.Controls) {
	const gap = ui.Gap / 2
	switches, orbit := v.Switches(), v.Orbit()
	icons := row.CutRight(float32(len(switches)+2)*(IconSize+gap) - gap)
	row.CutRight(ui.Pad)
	press := func(b ui.Button) bool {
		r := scene.Around(icons.CutLeft(IconSize).Centre(), IconSize, IconSize)
		icons.CutLeft(gap)
		return Tapped(d, tip.Button(c, r, b))
	}
	for _, s := range switches {
		if press(ui.Button{Name: string(s.Label), Label: c.T(s.Label), Icon: s.Icon, Key: s.Key, On: *s.On}) {
			*s.On = !*s.On
		}
	}
	if press(ui.Button{Name: "perspective", Label: c.T("Perspective"), Icon: atlas.IconPerspective, Key: 'P', On: orbit.Perspective}) {
		orbit.Perspective = !orbit.Perspective
	}
	// R is taken only when there is something to reset: on some keyboards it is one of the keys that steer.
	reset := ui.Button{Name: "reset view", Label: c.T("Reset view"), Icon: atlas.IconResetView}
	if !orbit.AtHome() {
		reset.Key = 'R'
	}
	if press(reset) {
		orbit.Reset()
	}
}

// Stars paints a row of three stars of a size around a point. A fraction of earned is a star that is still popping in.
func Stars(c *ui.Context, centre scene.Vec2, size, earned float32) {
	for i := range game.MaxStars {
		at := centre.Add(scene.Vec2{float32(i-1) * size * 0.98, 0})
		c.Icon(atlas.IconStar, at, size, c.Theme.Muted.Fade(0.28))
		if shown := ui.Clamp(earned - float32(i)); shown > 0 {
			// Whole steps of size, since each size is a picture in the atlas.
			c.Icon(atlas.IconStar, at, size+4*float32(int(ui.Pulse(shown)*size/10)), c.Theme.Primary.Fade(min(3*shown, 1)))
		}
	}
}
