//go:build js

package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// manner is what the elements of a screen have in common. Scale turns the screen's units into the page's.
type manner struct {
	Focus            widget.ID
	Scale            float32
	Language         string
	Ink, Paper, Edge string
}

// elements keeps the page's elements like the screen, through elements.js.
type elements struct {
	manner      manner
	shown, next []widget.Spot
	// showing is true while the page follows the game, whose focus it then need not be told.
	showing bool
	// updated is when the page last did.
	updated time.Time
}

// described returns the program with each of its frames also shown as elements of the page.
func (c *canvas) described(ui *widget.Context, program func(widget.Input) (*scene.Scene, time.Duration)) func(widget.Input) (*scene.Scene, time.Duration) {
	e := new(elements)
	tell := func(kind widget.EventKind, element js.Value, text string) {
		if data := element.Get("dataset"); data.Truthy() && data.Get("name").Truthy() && !e.showing {
			index, _ := strconv.Atoi(data.Get("index").String()) // elements.js wrote it
			c.addNow(widget.Event{Kind: kind, Target: widget.ID{Name: data.Get("name").String(), Index: index}, Text: text})
		}
	}
	on(document, "click", func(event js.Value) {
		if !c.endsPress(event) {
			tell(widget.Activated, event.Get("target"), "")
		}
	})
	on(document, "focusin", func(event js.Value) { tell(widget.Entered, event.Get("target"), "") })
	on(document, "input", func(event js.Value) {
		tell(widget.Edited, event.Get("target"), event.Get("target").Get("value").String())
	})
	return func(in widget.Input) (*scene.Scene, time.Duration) {
		picture, good := program(in)
		if good <= 0 && in.Now.Sub(e.updated) < describeEvery && !slices.ContainsFunc(in.Events, isDecisive) {
			return picture, good
		}
		e.updated = in.Now
		e.show(ui, in.Density, slices.ContainsFunc(in.Events, func(event widget.Event) bool { return event.Kind == widget.Edited }))
		return picture, good
	}
}

// describeEvery is how often the elements follow a picture that moves, such as a list that scrolls.
const describeEvery = 200 * time.Millisecond

func isDecisive(event widget.Event) bool { return event.Kind != widget.PointerMoved }

// show touches the page only if the screen has changed, or a field was edited, which the game may have refused.
func (e *elements) show(ui *widget.Context, density float32, edited bool) {
	e.next = ui.Describe(e.next[:0])
	now := manner{ui.Focused(), ui.Scene.Scale / density, ui.Language().Code(), css(ui.Theme.Text), css(ui.Theme.Panel), css(ui.Theme.Accent)}
	if now == e.manner && slices.Equal(e.next, e.shown) && !edited {
		return
	}
	e.manner, e.shown, e.next = now, e.next, e.shown
	description, err := json.Marshal(struct {
		manner
		Spots []widget.Spot
	}{now, e.shown})
	if err != nil {
		return // a window of no size has places that are not numbers
	}
	e.showing = true
	document.Call("dispatchEvent", window.Get("CustomEvent").New("describe", map[string]any{"detail": string(description)}))
	e.showing = false
}

func css(c scene.Colour) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
