package screentest

import (
	"fmt"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// smallestText is the least size of text on a phone, in its pixels.
const smallestText = 14

// UsePhone makes the window a touch screen of a size.
func (d *Driver) UsePhone(width, height int) {
	d.Input.Width, d.Input.Height, d.Input.Touch = width, height, true
	d.Settle()
}

// Finger sends one event of a finger, at a point in screen units.
func (d *Driver) Finger(finger int, kind widget.EventKind, at scene.Vec2) {
	d.Send(widget.Event{Kind: kind, Finger: finger, At: at.Mul(d.UI.Scene.Scale)})
}

// Swipe puts a finger down at the first point and lifts it at the last. With one point it is a tap.
func (d *Driver) Swipe(path ...scene.Vec2) {
	d.Finger(1, widget.ButtonDown, path[0])
	for _, at := range path[1:] {
		d.Finger(1, widget.PointerMoved, at)
	}
	d.Finger(1, widget.ButtonUp, path[len(path)-1])
}

// Tap is Click with a finger.
func (d *Driver) Tap(name string) {
	d.t.Helper()
	d.Swipe(d.reach(name))
	d.Settle()
}

// AuditPhone checks that on a small phone, upright and sideways and in every language, the text is whole, apart and large
// enough to read, and that each control is on the screen, clear of the others, and large enough for a finger.
// It checks a tablet and doubled text in English and in German, whose words are the longest.
func (d *Driver) AuditPhone(mayCut ...string) {
	d.t.Helper()
	was, language, scale := d.Input, d.UI.Language(), d.Settings.Scale
	audit := func(width, height int, scale float64) {
		d.t.Helper()
		d.Settings.Scale, d.UI.Magnify = scale, float32(scale)
		d.UsePhone(width, height)
		d.auditText(holdsAny(mayCut))
		d.auditSizes()
	}
	for _, translation := range append([]*i18n.Language{i18n.English()}, translations()...) {
		d.UI.SetLanguage(translation)
		audit(360, 640, 1)
		audit(844, 390, 1)
		if code := translation.Code(); code == "en" || code == "de" {
			audit(640, 360, 1)
			audit(820, 1180, 1)
			audit(390, 844, 2)
		}
	}
	d.Input.Width, d.Input.Height, d.Input.Touch = was.Width, was.Height, was.Touch
	d.Settings.Scale, d.UI.Magnify = scale, float32(scale)
	d.speak(language)
}

func (d *Driver) auditSizes() {
	d.t.Helper()
	const slack = 0.5
	for _, line := range d.UI.Lines() {
		if line.Size < smallestText {
			d.t.Errorf("%s, %q is only %g px high", d.situation(), line.Text, line.Size)
		}
	}
	controls, bounds := d.UI.Controls(), d.UI.Bounds.Inset(-slack, -slack)
	for i, control := range controls {
		r := control.Rect
		if min(r.W, r.H)*d.UI.Scene.Scale < widget.FingerSize-slack {
			d.t.Errorf("%s, %v is only %.0f×%.0f units", d.situation(), control.ID, r.W, r.H)
		}
		if r.X < bounds.X || r.Right() > bounds.Right() || !control.Scrolls && (r.Y < bounds.Y || r.Bottom() > bounds.Bottom()) {
			d.t.Errorf("%s, %v is off the screen", d.situation(), control.ID)
		}
		for _, other := range controls[:i] {
			if shared := control.Shown().Intersect(other.Shown()); shared.W > slack && shared.H > slack && !nested(r, other.Rect) {
				d.t.Errorf("%s, %v lies over %v", d.situation(), control.ID, other.ID)
			}
		}
	}
}

// nested reports whether one control is a part of another, as a stepper's buttons are.
func nested(part, whole scene.Rect) bool {
	shared := part.Intersect(whole.Inset(-1, -1))
	return shared.W > part.W-1 && shared.H > part.H-1
}

func (d *Driver) situation() string {
	return fmt.Sprintf("in %s at %d×%d and %.0f%%", d.UI.Language().Code(), d.Input.Width, d.Input.Height, 100*d.UI.Magnify)
}
