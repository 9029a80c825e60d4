//go:build js

package web

import (
	"fmt"
	"syscall/js"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
)

// display keeps the game and the page around it in step: colours, density, full screen and being seen.
type display struct {
	canvas *canvas
	wishes screen.Wishes
	// theme is the one that the page has, and full what it was last asked for.
	theme *widget.Theme
	full  bool
}

func watchDisplay(c *canvas) *display {
	d := &display{canvas: c}
	d.watchWish("(prefers-color-scheme: light)", &d.wishes.Light)
	d.watchWish("(prefers-reduced-motion: reduce)", &d.wishes.LessMotion)
	d.watchWish("(prefers-contrast: more)", &d.wishes.MoreContrast)
	d.watchDensity()
	// A phone may hide a page without taking the focus from it.
	on(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			c.addNow(widget.Event{Kind: widget.FocusLost})
		} else if document.Call("hasFocus").Bool() {
			c.add(widget.Event{Kind: widget.FocusGained})
		}
	})
	return d
}

func (d *display) watchWish(query string, wish *bool) {
	media := window.Call("matchMedia", query)
	*wish = media.Get("matches").Bool()
	on(media, "change", func(js.Value) {
		*wish = media.Get("matches").Bool()
		d.canvas.wake()
	})
}

// watchDensity asks for a frame when the window moves to another monitor, which need not resize it.
func (d *display) watchDensity() {
	var changed js.Func
	watch := func() {
		query := fmt.Sprintf("(resolution: %gdppx)", window.Get("devicePixelRatio").Float())
		window.Call("matchMedia", query).Call("addEventListener", "change", changed, map[string]any{"once": true})
	}
	changed = js.FuncOf(func(js.Value, []js.Value) any {
		watch()
		d.canvas.wake()
		return nil
	})
	watch()
}

func hasFullScreen() bool { return document.Get("fullscreenEnabled").Truthy() }

// bindFullScreen keeps a setting true to the page, which starts in its window and which the browser may take out of full screen.
func (d *display) bindFullScreen(setting *bool) {
	observe := func(js.Value) {
		d.full = document.Get("fullscreenElement").Truthy()
		*setting = d.full
		d.canvas.wake()
	}
	observe(js.Value{})
	if hasFullScreen() {
		namedKeys["F11"] = widget.F11
	}
	on(document, "fullscreenchange", observe)
	on(document, "fullscreenerror", observe)
}

// follow brings the page into line after a frame.
func (d *display) follow(theme *widget.Theme, full bool) {
	if theme != d.theme {
		d.theme = theme
		ground := fmt.Sprintf("#%02x%02x%02x", theme.Ground.R, theme.Ground.G, theme.Ground.B)
		document.Get("documentElement").Get("style").Set("background", ground)
		document.Get("body").Get("style").Set("background", ground)
		document.Call("querySelector", "meta[name=theme-color]").Set("content", ground)
	}
	if full != d.full && hasFullScreen() {
		if d.full = full; full {
			document.Get("documentElement").Call("requestFullscreen").Call("catch", ignore)
		} else {
			document.Call("exitFullscreen").Call("catch", ignore)
		}
	}
}
