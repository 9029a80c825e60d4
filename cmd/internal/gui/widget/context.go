// Package widget is a small immediate-mode widget layer: input in, a scene out.
//
// A screen is a function that lays itself out on a Context. It gets one event
// at a time, so that no input is lost or reordered, and runs last with no
// event to make the picture.
package widget

import (
	"time"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/text"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// fontPoll is how often a frame is drawn while text waits for a font.
const fontPoll = 30 * time.Millisecond

// Input is what the window hands over for one frame.
type Input struct {
	Now           time.Time
	Width, Height int     // in pixels
	Density       float32 // the display's own scale
	Touch         bool    // the display is worked by finger
	Events        []Event
	Layout        Layout
}

// Context carries the input of one pass over a screen and collects what it draws.
type Context struct {
	// Theme, Magnify, Tempo and Rich are the player's settings.
	Theme   *Theme
	Magnify float32
	// Tempo multiplies the length of every animation; 0 stills them all.
	Tempo float32
	// Gentle leaves out flashes, shaking and confetti.
	Gentle bool
	// Rich turns on the effects that are too slow for software OpenGL.
	Rich bool

	// Printer puts words into the player's language.
	*i18n.Printer
	// Typesetter shapes text, and finds fonts for it in the background.
	Typesetter *text.Typesetter

	Scene  scene.Scene
	Faces  *sprite.Faces
	Bounds scene.Rect
	Metrics

	// Event is the event of this pass, until a widget uses it up.
	Event   Event
	Pointer scene.Vec2
	// Active reports whether the window has the keyboard.
	Active bool

	clock
	focusState
	pointerPixel scene.Vec2
	layout       Layout
	glyphs       *sprite.Glyphs
	clip         scene.Rect
	lines        []Line
	log          []Spot

	fingers fingers
	meant   []Event
	density float32
	// Until the player hasPointed, byFinger goes by the kind of display.
	byFinger, hasPointed bool
	// scrolling counts the lists that what is being laid out lies in.
	scrolling int
	columns   []scene.Rect
	// sheet and menu are the places of the dialog and the menu on show.
	sheet, menu Scroller
	sheetTitle  string
	tooltip     Tooltip
}

// nowhere is the pointer's place when it is outside the window.
var nowhere = scene.Vec2{-1e6, -1e6}

// New returns a context with the dark theme and normal motion. find supplies the letters that the built-in fonts lack.
func New(find text.Finder) *Context {
	c := &Context{
		Theme: ThemeFor(Dark, false), Magnify: 1, Tempo: 1, pointerPixel: nowhere, Active: true,
		Faces: sprite.NewFaces(), glyphs: sprite.NewGlyphs(),
		Typesetter: text.NewTypesetter(find),
	}
	c.SetLanguage(i18n.English())
	c.eased = map[ID]float32{}
	c.Scene.Glyphs, c.Scene.Faces = &c.glyphs.Atlas, &c.Faces.Atlas
	return c
}

// Run passes a frame's events through a screen and leaves its picture in Scene.
// It returns how long the picture stays good without input: 0 while anything moves.
func (c *Context) Run(in Input, screen func(*Context)) time.Duration {
	c.Typesetter.Poll()
	c.layout = in.Layout
	passed := c.advance(in.Now, len(in.Events) > 0)
	c.followDensity(in.Density)
	if in.Touch && !c.hasPointed {
		c.byFinger = true
	}
	c.meant = c.meant[:0]
	for _, raw := range in.Events {
		c.meant = c.fingers.translate(c.meant, raw, in.Now)
	}
	events, last := c.splitDrag(c.meant)
	for _, event := range events {
		// The first pass finds what the event is aimed at.
		c.note(event)
		c.pass(in, Event{}, screen)
		if !c.takenByLetter(in, event, screen) {
			c.pass(in, event, screen)
		}
	}
	if len(events) > 0 {
		c.pass(in, Event{}, screen)
	}
	c.note(last)
	c.Passed = passed
	c.pass(in, last, screen)
	if c.Passed = 0; last.Kind != 0 {
		c.Animate() // whatever was laid out before the dragged thing is a frame behind
	}
	if c.Typesetter.Searching() {
		c.WakeIn(fontPoll)
	}
	return c.wait
}

// splitDrag lets a frame in which a finger only goes on dragging take one pass instead of four, which a slow phone needs.
func (c *Context) splitDrag(events []Event) (separate []Event, last Event) {
	if c.held == (ID{}) || len(events) != 1 || events[0].Kind != PointerMoved || events[0].Finger == 0 {
		return events, Event{}
	}
	return nil, events[0]
}

// SetLanguage changes the language of the words, and of the fonts where that matters.
func (c *Context) SetLanguage(language *i18n.Language) {
	c.Printer = i18n.NewPrinter(language)
	c.Isolate = true
	c.Typesetter.PreferTraditional(language.Traditional())
}

// consume uses up the event, so that nothing else acts on it.
func (c *Context) consume() { c.Event = Event{} }

// Pasted returns the text that the event has pasted, if it is a paste, and uses it up.
func (c *Context) Pasted() (text string, ok bool) {
	if text, ok = c.Event.Text, c.Event.Kind == Pasted; ok {
		c.consume()
	}
	return text, ok
}

// Inert lays something out that takes no input, such as a screen under a dialog.
func (c *Context) Inert(layout func()) {
	event, was := c.Event, c.inert
	c.Event, c.inert = Event{}, true
	layout()
	c.Event, c.inert = event, was
}

func (c *Context) note(event Event) {
	switch event.Kind {
	case PointerMoved, Pinched:
		c.pointerPixel, c.byFinger, c.hasPointed = event.At, event.Finger != 0, true
	case PointerLeft:
		c.pointerPixel = nowhere
	case PointerCancelled:
		c.pointerPixel, c.held = nowhere, ID{}
	case ButtonDown:
		c.keyboard, c.dragging, c.Active = false, false, true
	case FocusLost:
		c.Active, c.held, c.fingers = false, ID{}, fingers{}
	case FocusGained:
		c.Active = true
	case Entered, Edited:
		c.keyboard = true
		c.Focus(event.Target)
	default:
	}
}

func (c *Context) pass(in Input, event Event, screen func(*Context)) {
	s := &c.Scene
	s.Reset()
	c.Metrics, s.Scale = measure(in, c.Magnify)
	s.Width, s.Height, s.Veil = in.Width, in.Height, 0
	s.Glow, s.Ground = c.Theme.Glow, c.Theme.Ground
	c.Bounds = scene.Rect{W: max(float32(in.Width)/s.Scale, leastWidth/c.Magnify), H: max(float32(in.Height)/s.Scale, leastHeight/c.Magnify)}
	c.clip, c.lines, c.Event, c.wait = c.Bounds, c.lines[:0], event, Forever
	c.log, c.columns = c.log[:0], c.columns[:0]
	c.Pointer = c.pointerPixel.Mul(1 / s.Scale)
	c.glyphs.Tidy()
	c.Faces.Tidy()

	c.beginFocus()
	screen(c)
	c.tooltip.Draw(c)
	c.endFocus(event)
}
