//go:build js

package web

import (
	"math"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/web/pace"
	"tetrad/render"
	"tetrad/render/gl"
	"tetrad/render/gl/webgl"
	"tetrad/render/scene"
)

// canvas queues the page's events, and draws frames for as long as something changes.
// Go has one thread in a browser, so its fields need no lock.
type canvas struct {
	element js.Value
	// renderer is nil while the browser has taken the context away.
	renderer *render.Renderer
	events   []widget.Event
	// pressing says that the pointer is down, and released is the page's time when it last came up.
	pressing bool
	released float64
	// coarse says that the screen is worked by finger.
	coarse   js.Value
	governor pace.Governor
	// due holds a request for a frame now, and asked says that the browser will make one at its next refresh.
	due       chan struct{}
	asked     bool
	onRefresh js.Func
}

func openCanvas() (*canvas, error) {
	c := &canvas{element: document.Call("querySelector", "canvas"), due: make(chan struct{}, 1), coarse: window.Call("matchMedia", "(pointer: coarse)")}
	c.onRefresh = js.FuncOf(func(js.Value, []js.Value) any {
		c.asked = false
		c.frameNow()
		return nil
	})
	on(window, "resize", func(js.Value) { c.wake() })
	on(c.element, "webglcontextlost", func(event js.Value) {
		event.Call("preventDefault") // or it never comes back
		c.renderer = nil
	})
	on(c.element, "webglcontextrestored", func(js.Value) {
		c.renderer, _ = newRenderer() // it fails only if the context is lost again
		c.wake()
	})
	c.listen()
	var err error
	c.renderer, err = newRenderer()
	return c, err
}

// newRenderer builds every shader at once, since a browser may take long over one.
func newRenderer() (*render.Renderer, error) {
	r, err := render.New(webgl.Canvas())
	if err != nil {
		return nil, err
	}
	return r, r.BuildAll()
}

// wake asks for a frame at the next refresh, which a hidden page does not have.
func (c *canvas) wake() {
	if !c.asked {
		c.asked = true
		window.Call("requestAnimationFrame", c.onRefresh)
	}
}

// frameNow has the frame run before the browser's call returns, unless that frame waits for something.
func (c *canvas) frameNow() {
	select {
	case c.due <- struct{}{}:
	default:
	}
}

// run makes the frames on a goroutine of its own: inside a call from the browser, any wait would be a deadlock.
func (c *canvas) run(program func(widget.Input) (*scene.Scene, time.Duration)) error {
	timer := time.AfterFunc(0, c.wake)
	for range c.due {
		in := c.input()
		picture, good := program(in)
		if picture == nil {
			break
		}
		if c.renderer != nil {
			webgl.Canvas().Clear(gl.COLOR_BUFFER_BIT) // without it the browser takes the canvas to be untouched
			c.renderer.Draw(picture)
		}
		if c.governor.Drawn(in.Now, good <= 0) {
			good = min(good, pace.Settle)
		}
		if timer.Stop(); good <= 0 {
			c.wake()
		} else if good != widget.Forever {
			timer.Reset(good)
		}
	}
	return nil
}

// input takes the events so far, and gives the canvas a pixel for each of the screen's, or fewer while frames are late.
func (c *canvas) input() widget.Input {
	in := widget.Input{Now: time.Now(), Events: c.events, Touch: c.coarse.Get("matches").Bool()}
	in.Density, c.events = c.governor.Density(in.Now, float32(window.Get("devicePixelRatio").Float())), nil
	// The canvas keeps clear of the screen's notches.
	corner := scene.Vec2{float32(c.element.Get("offsetLeft").Float()), float32(c.element.Get("offsetTop").Float())}
	for i := range in.Events {
		in.Events[i].At = in.Events[i].At.Sub(corner).Mul(in.Density)
	}
	fit := func(pixels, units string) int {
		size := int(math.Round(c.element.Get(units).Float() * float64(in.Density)))
		if c.element.Get(pixels).Int() != size {
			c.element.Set(pixels, size)
		}
		return size
	}
	in.Width, in.Height = fit("width", "clientWidth"), fit("height", "clientHeight")
	return in
}
