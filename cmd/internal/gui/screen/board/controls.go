package board

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const iconGap = widget.Gap / 2

// CutControls takes the room for a view's icons from the right of a row.
func CutControls(c *widget.Context, row *scene.Rect, v view.Controls) scene.Rect {
	icons := row.CutRight(float32(len(v.Switches())+2)*(c.Tool+iconGap) - iconGap)
	row.CutRight(widget.Pad)
	return icons
}

// FrameControls lays out a view's switches and camera controls as icons.
func FrameControls(c *widget.Context, d *screen.Director, tip *widget.Tooltip, icons scene.Rect, v view.Controls) {
	place := func() scene.Rect {
		defer icons.CutLeft(iconGap)
		return scene.Around(icons.CutLeft(c.Tool).Centre(), c.Tool, c.Tool)
	}
	eachSwitch(v, func(s view.Switch) bool {
		button := widget.Button{Name: string(s.Label), Label: c.T(s.Label), Icon: s.Icon, Key: s.Key, On: *s.On, Toggles: true}
		return parts.ClickSound(d, tip.Button(c, place(), button))
	})
	frameReset(c, d, tip, place(), v.Orbit())
}

// OfferControls is FrameControls for a compact layout. The switches go into the menu, and
// the button that resets the view comes to the board's corner once there is something to reset.
func OfferControls(c *widget.Context, d *screen.Director, tip *widget.Tooltip, v view.Controls) {
	apart := true
	eachSwitch(v, func(s view.Switch) bool {
		item := command.Command{Name: string(s.Label), Label: s.Label, Key: s.Key, Apart: apart}
		apart = false
		return d.Commands.Switch(c, &item, *s.On)
	})
	if orbit := v.Orbit(); !orbit.AtHome() {
		area := orbit.Area()
		frameReset(c, d, tip, scene.Rect{X: area.X, Y: area.Y, W: c.Tool, H: c.Tool}, orbit)
	}
}

// eachSwitch turns over those of a view's switches, and its perspective, that are pressed.
func eachSwitch(v view.Controls, pressed func(view.Switch) bool) {
	turn := func(s view.Switch) { *s.On = *s.On != pressed(s) }
	for _, s := range v.Switches() {
		turn(s)
	}
	turn(view.Switch{Label: "Perspective", Icon: sprite.IconPerspective, Key: 'P', On: &v.Orbit().Perspective})
}

func frameReset(c *widget.Context, d *screen.Director, tip *widget.Tooltip, r scene.Rect, orbit *view.Orbit) {
	// R is taken only when there is something to reset: on some keyboards it is one of the keys that steer.
	reset := widget.Button{Name: "reset view", Label: c.T("Reset view"), Icon: sprite.IconResetView}
	if !orbit.AtHome() {
		reset.Key = 'R'
	}
	if parts.ClickSound(d, tip.Button(c, r, reset)) {
		orbit.Reset()
	}
}
