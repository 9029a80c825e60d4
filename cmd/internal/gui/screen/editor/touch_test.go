package editor

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

func onPhone(t *testing.T, name string) desk {
	d := openBuiltin(t, name)
	d.UsePhone(360, 640)
	return d
}

// tapText taps the topmost line of text that says this.
func (d desk) tapText(text string) {
	d.t.Helper()
	lines := d.UI.Lines()
	i := slices.IndexFunc(lines, func(line widget.Line) bool { return line.Text == text })
	if i < 0 {
		d.t.Fatalf("the screen does not say %q: %s", text, d.text())
	}
	d.Swipe(lines[i].Rect.Centre())
	d.Settle()
}

// layerMiddle returns the middle of the flat layer, and the distance between its sites.
func (d desk) layerMiddle() (middle scene.Vec2, pitch float32) {
	shapes := d.UI.Scene.Shapes
	shapes = shapes[slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Rect.H > 300 }):] // the panel, and then the sites in order
	return shapes[0].Rect.Centre(), shapes[2].Rect.Centre().Sub(shapes[1].Rect.Centre()).Len()
}

func TestAFingerChangesTheBoardOnlyWithASecondTap(t *testing.T) {
	d := onPhone(t, "cube-4")
	corner := d.onBoard(at(3, 0, 3))
	d.Swipe(corner)
	d.wantSpheres(64)
	d.wantText("7 lines")
	d.Swipe(corner)
	d.wantSpheres(63)

	d.tapText("Trim")
	d.Swipe(d.onBoard(at(1, 1, 3)))
	d.AuditPhone()
	d.Tap("apply")
	if d.e.sketch.Len() >= 62 {
		t.Errorf("the button left %d spheres", d.e.sketch.Len())
	}
}

func TestAStrokeOnTheFlatLayerIsOneStepAndASecondFingerCancelsIt(t *testing.T) {
	d := onPhone(t, "cube-5")
	d.tapText("Layer")
	middle, pitch := d.layerMiddle()
	left, right := middle.Sub(scene.Vec2{pitch, 0}), middle.Add(scene.Vec2{pitch, 0})
	d.Finger(1, widget.ButtonDown, left)
	d.Finger(2, widget.ButtonDown, right)
	d.Finger(1, widget.ButtonUp, left)
	d.Finger(2, widget.ButtonUp, right)
	d.wantSpheres(125)
	d.Swipe(left, right)
	d.wantSpheres(122)
	d.Tap("undo")
	d.wantSpheres(125)

	for range 3 {
		d.Tap("next")
	}
	d.wantText("Layer 6")
	d.Swipe(middle)
	d.wantSpheres(126)
	d.AuditPhone()
}

func TestABoardIsMadeAndTriedByTouch(t *testing.T) {
	d := onPhone(t, "cube-4")
	d.Tap("menu")
	d.Tap("New, open")
	d.AuditPhone()
	d.tapText("A shape")
	d.tapText("Kepler")
	d.AuditPhone()
	d.Tap("Edit")
	if d.tapText("Details"); d.UI.Focused() == nameID {
		t.Error("the name has the keyboard, though nobody tapped it")
	}
	d.AuditPhone()
	d.Tap("histogram")
	d.wantText("Spheres on ")
	d.Tap("Play")
	if _, ok := d.Top().(*play.Screen); !ok {
		t.Errorf("Play leads to %s", d.text())
	}
}
