//go:build js

package web

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

var (
	namedKeys = map[string]widget.Key{
		"Escape": widget.Escape, "Enter": widget.Enter, "Tab": widget.Tab, "Backspace": widget.Backspace, "Delete": widget.Delete,
		"ArrowLeft": widget.Left, "ArrowRight": widget.Right, "ArrowUp": widget.Up, "ArrowDown": widget.Down,
		"PageUp": widget.PageUp, "PageDown": widget.PageDown, "Home": widget.Home, "End": widget.End, "F1": widget.F1,
	}
	// keysOverFields are the keys that a text field leaves to the game.
	keysOverFields = []string{"Enter", "Escape", "ArrowUp", "ArrowDown", "F1"}
	mouseButtons   = map[int]widget.MouseButton{0: widget.LeftButton, 1: widget.MiddleButton, 2: widget.RightButton}
	// notch is how far one notch of a wheel scrolls, by the event's deltaMode: in pixels, lines and pages.
	notch = [...]float64{100, 3, 1}
)

// add queues an event for the next refresh.
func (c *canvas) add(event widget.Event) {
	c.events = append(c.events, event)
	c.wake()
}

// addNow acts on an event during the player's own touch or key, outside which a browser allows no copying and no sound.
func (c *canvas) addNow(event widget.Event) {
	c.add(event)
	c.frameNow()
}

func (c *canvas) listen() {
	// The elements lie over the canvas, and the game finds what the pointer is on by its place alone.
	page := document.Get("documentElement")
	on(page, "pointermove", func(event js.Value) { c.add(pointerEvent(event, widget.PointerMoved)) })
	on(page, "pointerdown", func(event js.Value) {
		// A screen reader may make up a press that is not at its target's place. Its click follows.
		target := event.Get("target")
		if c.pressing = target.Equal(document.Call("elementFromPoint", event.Get("clientX"), event.Get("clientY"))); c.pressing {
			c.pressButton(event, widget.ButtonDown)
		}
	})
	on(page, "pointerup", func(event js.Value) {
		if c.pressButton(event, widget.ButtonUp); c.pressing {
			c.pressing, c.released = false, event.Get("timeStamp").Float()
		}
	})
	on(page, "pointerleave", func(event js.Value) {
		if left := pointerEvent(event, widget.PointerLeft); left.Finger == 0 {
			c.add(left)
		}
	})
	on(page, "pointercancel", func(event js.Value) { c.add(pointerEvent(event, widget.PointerCancelled)) })
	on(page, "gesturestart", func(event js.Value) { event.Call("preventDefault") }) // Safari zooms the page whatever its style says
	on(page, "contextmenu", func(event js.Value) {
		if !inField(event) {
			event.Call("preventDefault")
		}
	})
	on(page, "wheel", func(event js.Value) {
		event.Call("preventDefault")
		c.add(widget.Event{Kind: widget.Scrolled, Wheel: float32(-event.Get("deltaY").Float() / notch[event.Get("deltaMode").Int()])})
	})
	on(window, "keydown", c.pressKey)
	on(window, "blur", func(js.Value) { c.addNow(widget.Event{Kind: widget.FocusLost}) })
	on(window, "focus", func(js.Value) { c.add(widget.Event{Kind: widget.FocusGained}) })
	c.listenForPastes()
}

// endsPress reports whether a click is only the end of a press that the game has already had.
func (c *canvas) endsPress(click js.Value) bool {
	const longestDelay = 400 // in milliseconds
	return click.Get("isTrusted").Bool() && click.Get("timeStamp").Float()-c.released < longestDelay
}

// inField reports whether an event is aimed at a text field, which the browser edits.
func inField(event js.Value) bool {
	return event.Get("target").InstanceOf(window.Get("HTMLInputElement"))
}

// pointerEvent has its place in the page's pixels, until a frame takes it. A pen counts as a finger.
func pointerEvent(event js.Value, kind widget.EventKind) widget.Event {
	translated := widget.Event{Kind: kind, At: scene.Vec2{float32(event.Get("clientX").Float()), float32(event.Get("clientY").Float())}}
	if event.Get("pointerType").String() != "mouse" {
		translated.Finger = event.Get("pointerId").Int()<<1 | 1 // which is never the mouse's 0
	}
	return translated
}

func (c *canvas) pressButton(event js.Value, kind widget.EventKind) {
	if button, ok := mouseButtons[event.Get("button").Int()]; ok {
		press := pointerEvent(event, kind)
		if press.Button = button; press.Finger == 0 {
			c.add(pointerEvent(event, widget.PointerMoved))
		}
		c.addNow(press)
	}
}

// pressKey names a key by what it prints, or on a layout that is not Latin by its place.
func (c *canvas) pressKey(event js.Value) {
	printed, code := event.Get("key").String(), event.Get("code").String()
	if event.Get("isComposing").Truthy() || inField(event) && !slices.Contains(keysOverFields, printed) {
		return
	}
	letter, size := utf8.DecodeRuneInString(printed)
	prints, alt := size == len(printed), event.Get("altKey").Bool()
	ctrl := (event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()) && !alt // with Alt it is AltGr, which types
	key := widget.Event{Kind: widget.KeyDown, Key: namedKeys[printed], Repeat: event.Get("repeat").Bool()}
	if place := strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit"); len(place) == 1 {
		key.Place = widget.Key(place[0])
	}
	if prints {
		if key.Key = key.Place; letter < unicode.MaxLatin1 {
			key.Key = widget.Key(unicode.ToUpper(letter))
		}
	}
	if ctrl {
		key.Key, key.Place = key.Key|widget.Ctrl, 0
	}
	if event.Get("shiftKey").Bool() && (!prints || unicode.IsLetter(letter)) {
		key.Key |= widget.Shift
	}
	if !alt && key.Key&^(widget.Ctrl|widget.Shift) != 0 && !isBrowsers(key.Key) {
		event.Call("preventDefault")
		c.addNow(key)
	}
	if prints && !ctrl {
		c.addNow(widget.Event{Kind: widget.Typed, Text: printed})
	}
}

// isBrowsers reports whether a key is left to the browser: Tab, and those that paste, zoom, reload, and go to the address or a tab.
func isBrowsers(key widget.Key) bool {
	plain := key &^ (widget.Ctrl | widget.Shift)
	return plain == widget.Tab || key&widget.Ctrl != 0 && strings.ContainsRune("V+-=0123456789RLFIJ", rune(plain))
}
