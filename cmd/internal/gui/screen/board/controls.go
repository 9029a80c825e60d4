package board

import (
	"tetrad/cmd/internal/gui/screen"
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
	press := func(b widget.Button) bool {
		r := scene.Around(icons.CutLeft(c.Tool).Centre(), c.Tool, c.Tool)
		icons.CutLeft(iconGap)
		return parts.ClickSound(d, tip.Button(c, r, b))
	}
	for _, s := range v.Switches() {
		if press(widget.Button{Name: string(s.Label), Label: c.T(s.Label), Icon: s.Icon, Key: s.Key, On: *s.On, Toggles: true}) {
			*s.On = !*s.On
		}
	}
	orbit := v.Orbit()
	if press(widget.Button{Name: "perspective", Label: c.T("Perspective"), Icon: sprite.IconPerspective, Key: 'P', On: orbit.Perspective, Toggles: true}) {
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
