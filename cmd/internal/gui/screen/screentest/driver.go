// Package screentest is a host in memory, which drives screens without a window, on a clock of its own.
package screentest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/cmd/internal/play/search/worker"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/render/scene"
)

const (
	frameTime = time.Second / 60
	// patience bounds, in real time, the wait for work in the background.
	patience = 30 * time.Second
)

// Driver plays the part of the window.
type Driver struct {
	*screen.Director
	UI *widget.Context
	// Input is the window's size and time. Change it to resize.
	Input widget.Input
	// Root is what runs each pass; it is the director's Frame unless changed.
	Root func(*widget.Context)
	// Wait is how long the last frame stays good.
	Wait      time.Duration
	Clipboard Clipboard

	t testing.TB
	// woken holds a request for a frame from the background.
	woken chan struct{}
}

// Clipboard is the host's clipboard.
type Clipboard struct {
	text    string
	pasting bool
}

// Text returns what was set.
func (c *Clipboard) Text() string { return c.text }

// SetText replaces the text.
func (c *Clipboard) SetText(text string) { c.text = text }

// New returns a driver for a new player, with no screen open.
func New(t testing.TB) *Driver { return At(t, storage.NewMemory()) }

// At returns a driver for the player of a home.
func At(t testing.TB, files storage.Files) *Driver { return On(t, files, func(*screen.Host) {}) }

// On is At for another kind of host, such as a browser.
func On(t testing.TB, files storage.Files, change func(*screen.Host)) *Driver {
	woken := make(chan struct{}, 1)
	wake := func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}
	d := &Driver{
		UI: widget.New(fonts.Find), t: t, woken: woken,
		Input: widget.Input{Now: time.Date(2027, 1, 31, 12, 0, 0, 0, time.Local), Width: 1280, Height: 720, Density: 1},
	}
	host := screen.Host{
		Wake: wake, Files: files, Searcher: new(worker.Worker), Dial: dialServer, Network: network, Desktop: true, Software: true,
		Export:      func(file store.Export) (string, error) { return store.SaveExport(files, file) },
		FindBackups: func() []screen.BackupFile { return nil },
		Copy:        d.Clipboard.SetText, Paste: func() { d.Clipboard.pasting = true },
	}
	change(&host)
	d.Director = screen.NewDirector(host)
	d.Root = d.Frame
	t.Cleanup(d.Close)
	return d
}

// Put writes a file of the home, as the player might by hand.
func (d *Driver) Put(name, text string) {
	d.t.Helper()
	if err := storage.Write(d.Files, name, []byte(text)); err != nil {
		d.t.Fatal(err)
	}
}

// Open pushes a screen and lets it settle.
func (d *Driver) Open(s screen.Screen) {
	d.Push(s)
	d.Settle()
}

// Send runs one frame with these events.
func (d *Driver) Send(events ...widget.Event) {
	if d.Clipboard.pasting {
		events, d.Clipboard.pasting = append(events, widget.Event{Kind: widget.Pasted, Text: d.Clipboard.text}), false
	}
	d.Input.Now, d.Input.Events = d.Input.Now.Add(frameTime), events
	d.Apply(d.UI)
	d.Wait = d.UI.Run(d.Input, d.Root)
	if d.Finish() {
		d.Wait = 0
	}
	if d.UI.Typesetter.Searching() {
		d.UI.Typesetter.Wait()
		d.Wait = 0
	}
}

// Pass lets time go by in one step.
func (d *Driver) Pass(span time.Duration) {
	d.Input.Now = d.Input.Now.Add(span - frameTime)
	d.Send()
}

// Settle runs frames until nothing moves, and fails if that never happens.
func (d *Driver) Settle() {
	d.t.Helper()
	for frame := range 600 {
		if d.Pass(4 * frameTime); d.Wait > 0 {
			return
		}
		time.Sleep(time.Duration(frame) * 20 * time.Microsecond) // no frame waits for the files that are being read
	}
	d.t.Fatal("the screen never came to rest")
}

// Until runs frames until something that happens in the background has.
func (d *Driver) Until(what string, done func() bool) {
	d.t.Helper()
	for began := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(began) > patience {
			d.t.Fatalf("waited in vain for %s", what)
		}
		d.Pass(4 * frameTime)
	}
}

// KeepStill is Until as a window does it when the player touches nothing: it runs only the
// frames that the screen asks for. It fails if the screen stalls.
func (d *Driver) KeepStill(what string, done func() bool) {
	d.t.Helper()
	for began := time.Now(); !done(); {
		switch {
		case time.Since(began) > patience:
			d.t.Fatalf("the screen stalled before %s", what)
		case d.Wait != widget.Forever:
			d.Pass(max(d.Wait, frameTime))
		default:
			select {
			case <-d.woken:
				d.Send()
			case <-time.After(patience):
			}
		}
	}
}

// Press presses keys, all in one frame.
func (d *Driver) Press(keys ...widget.Key) {
	var events []widget.Event
	for _, key := range keys {
		event := widget.Event{Kind: widget.KeyDown, Key: key, Place: key}
		if key == command.Paste.Key {
			event = widget.Event{Kind: widget.Pasted, Text: d.Clipboard.text}
		}
		events = append(events, event)
	}
	d.Send(events...)
}

// Type types text.
func (d *Driver) Type(text string) { d.Send(widget.Event{Kind: widget.Typed, Text: text}) }

// Hover moves the pointer to a point in screen units.
func (d *Driver) Hover(at scene.Vec2) {
	d.Send(widget.Event{Kind: widget.PointerMoved, At: at.Mul(d.UI.Scene.Scale)})
}

// Drag presses a button at the first point and lets it go at the last.
func (d *Driver) Drag(button widget.MouseButton, path ...scene.Vec2) {
	d.Hover(path[0])
	d.Send(widget.Event{Kind: widget.ButtonDown, Button: button})
	for _, at := range path[1:] {
		d.Hover(at)
	}
	d.Send(widget.Event{Kind: widget.ButtonUp, Button: button})
}

// ClickAt clicks a point in screen units.
func (d *Driver) ClickAt(at scene.Vec2) { d.Drag(widget.LeftButton, at) }

// Click clicks the first widget with a name, and lets the screen settle.
func (d *Driver) Click(name string) {
	d.t.Helper()
	d.ClickAt(d.reach(name))
	d.Settle()
}

// reach returns the middle of the first widget with a name, having scrolled to it if need be.
func (d *Driver) reach(name string) scene.Vec2 {
	d.t.Helper()
	spot, ok := d.Find(name)
	if !ok {
		d.t.Fatalf("no widget %q among %v", name, d.UI.Spots())
	}
	if !spot.InSight() {
		d.UI.Focus(spot.ID)
		d.Settle()
		spot, _ = d.Find(name)
	}
	return spot.Rect.Centre()
}

// Find returns the first widget with a name or a label.
func (d *Driver) Find(name string) (widget.Spot, bool) {
	spots := d.UI.Spots()
	if i := slices.IndexFunc(spots, func(s widget.Spot) bool { return s.ID.Name == name || s.Label == name }); i >= 0 {
		return spots[i], true
	}
	return widget.Spot{}, false
}

// Shows reports whether the last frame wrote this line of text, whole.
func (d *Driver) Shows(text string) bool {
	return slices.ContainsFunc(d.UI.Lines(), func(line widget.Line) bool { return line.Text == text && !line.Cut })
}

// Texts returns the lines of text that the last frame wrote.
func (d *Driver) Texts() (texts []string) {
	for _, line := range d.UI.Lines() {
		texts = append(texts, line.Text)
	}
	return texts
}

// TypeLine types a line into the Move box of a Described host, lets the screen settle, and returns what that added to the log.
func (d *Driver) TypeLine(line string) string {
	d.t.Helper()
	before := d.log()
	d.Send(widget.Event{Kind: widget.Edited, Target: widget.ID{Name: "move box"}, Text: line}, widget.Event{Kind: widget.KeyDown, Key: widget.Enter})
	d.Settle()
	var added []string
	for _, entry := range d.log() {
		if len(before) == 0 || entry.ID.Index > before[len(before)-1].ID.Index {
			added = append(added, entry.Label)
		}
	}
	return strings.Join(added, " ")
}

// Heard reports whether an entry of the log holds some text.
func (d *Driver) Heard(text string) bool {
	return slices.ContainsFunc(d.log(), func(entry widget.Spot) bool { return strings.Contains(entry.Label, text) })
}

func (d *Driver) log() []widget.Spot {
	return slices.DeleteFunc(d.UI.Describe(nil), func(s widget.Spot) bool { return s.ID.Name != "log" || s.Role != widget.TextRole })
}
