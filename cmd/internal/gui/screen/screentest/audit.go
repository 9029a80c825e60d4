package screentest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/widget"
)

// Audit checks what every screen owes the player: its text is whole and apart in
// windows of any shape and in every language, Tab reaches every widget, each has a role and a name, and at rest it
// neither draws nor allocates.
// Only the texts in mayCut, such as a long name, may end in an ellipsis.
func (d *Driver) Audit(mayCut ...string) {
	d.t.Helper()
	was := d.Input
	for _, size := range [][2]int{{800, 600}, {1024, 768}, {1110, 600}, {1280, 720}, {900, 1400}, {3840, 2160}} {
		d.Input.Width, d.Input.Height = size[0], size[1]
		d.Settle()
		d.auditText(func(text string) bool { return slices.Contains(mayCut, text) })
	}
	d.AuditLanguages(mayCut...)
	d.AuditPhone(mayCut...)
	d.Input.Width, d.Input.Height = was.Width, was.Height
	d.Settle()

	d.auditNames()

	reached := map[widget.ID]bool{}
	for range d.UI.Spots() {
		d.Press(widget.Tab)
		reached[d.UI.Focused()] = true
	}
	if len(reached) != len(d.UI.Spots()) {
		d.t.Errorf("Tab reaches %d of %d widgets", len(reached), len(d.UI.Spots()))
	}

	for began := d.Input.Now; d.Wait != widget.Forever; d.Pass(time.Second / 4) {
		if d.Input.Now.Sub(began) > 5*time.Minute {
			d.t.Fatal("the screen keeps drawing while the player rests")
		}
	}
	d.Store.Flush() // its goroutine's allocations would be counted too
	if allocations := d.frameAllocations(); allocations > 0 {
		d.t.Errorf("a steady frame allocates %.0f times", allocations)
	}
}

// frameAllocations counts until it finds none, since the heartbeat of a live match may fall into
// one count. What a frame allocates is in every one.
func (d *Driver) frameAllocations() (count float64) {
	for range 20 {
		if count = testing.AllocsPerRun(10, func() { d.Send() }); count == 0 {
			break
		}
	}
	return count
}

// auditNames checks that a screen reader can tell what each thing is.
func (d *Driver) auditNames() {
	d.t.Helper()
	for _, spot := range d.UI.Describe(nil) {
		if spot.Role == "" || spot.Role != widget.StatusRole && spot.Label == "" || strings.HasPrefix(spot.Label, ":") {
			d.t.Errorf("%v has the role %q and the name %q", spot.ID, spot.Role, spot.Label)
		}
	}
}

func (d *Driver) auditText(mayCut func(text string) bool) {
	d.t.Helper()
	lines, bounds := d.UI.Lines(), d.UI.Bounds
	for i, line := range lines {
		if line.Cut && !mayCut(line.Text) || line.Rect.X < 0 || line.Rect.Right() > bounds.W+0.5 || line.Rect.Y < 0 || line.Rect.Bottom() > bounds.H+0.5 {
			d.t.Errorf("%s, %q does not fit", d.situation(), line.Text)
		}
		for _, other := range lines[:i] {
			if shared := line.Rect.Intersect(other.Rect); shared.W > 0.5 && shared.H > 0.5 {
				d.t.Errorf("%s, %q lies over %q", d.situation(), line.Text, other.Text)
			}
		}
	}
}

// ClickText clicks the first line of text that reads so, and lets the screen settle.
func (d *Driver) ClickText(text string) {
	d.t.Helper()
	at := slices.IndexFunc(d.UI.Lines(), func(line widget.Line) bool { return line.Text == text })
	if at < 0 {
		d.t.Fatalf("no text %q among %v", text, d.Texts())
	}
	d.ClickAt(d.UI.Lines()[at].Rect.Centre())
	d.Settle()
}
