//go:build js

package web

import (
	"syscall/js"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/widget"
)

var (
	location = window.Get("location")
	history  = window.Get("history")
)

// ownAddress returns the address for links to this site.
func ownAddress() string { return location.Get("origin").String() + location.Get("pathname").String() }

// addressBar opens the links that arrive in the address, and keeps an entry of the browser's
// history for each screen or dialog over Home, so that Back closes one.
type addressBar struct {
	c *canvas
	d *screen.Director
	// level counts the entries before the current one. Each entry holds its own level as its state.
	level int
	// returning is true while the history goes back to follow the game.
	returning bool
	// link is one that has been opened but not yet stored, and storing says that the wait for that has begun.
	link    string
	storing bool
}

func watchAddress(c *canvas, d *screen.Director) *addressBar {
	a := &addressBar{c: c, d: d, level: -1}
	on(window, "popstate", func(js.Value) { a.arrive() })
	a.arrive()
	return a
}

// arrive follows the browser to another entry: an earlier one, or a new one for a link.
func (a *addressBar) arrive() {
	from := a.level
	if state := history.Get("state"); state.Type() == js.TypeNumber {
		a.level = state.Int()
	} else {
		a.level++
		history.Call("replaceState", a.level, "")
	}
	if link := location.Get("hash").String(); sharecode.Mentioned(link) || sharecode.HasPrefix(link) {
		a.link = link
		a.c.add(widget.Event{Kind: widget.LinkOpened, Text: location.Get("href").String()})
	} else if !a.returning {
		for range from - a.level {
			a.c.add(widget.Event{Kind: widget.WentBack})
		}
	}
	a.returning = false
	a.c.wake()
}

// follow is called after each frame.
func (a *addressBar) follow() {
	want := a.d.Depth() - 1
	if a.d.HasDialog() {
		want++
	}
	switch {
	case a.returning || a.storing || len(a.c.events) > 0:
	case a.link != "": // no entry is added meanwhile, or the link would stay in the one before
		if !friends.Undecided(a.d) {
			a.storing = true
			go a.dropLink(a.link)
		}
	case a.level > want:
		a.returning = true
		history.Call("go", want-a.level)
	default:
		for a.level < want {
			a.level++
			history.Call("pushState", a.level, "")
		}
	}
}

// dropLink takes a link out of the address once its contents are stored, so that a reload cannot bring them back.
func (a *addressBar) dropLink(link string) {
	a.d.Store.Flush()
	if a.storing = false; a.link == link {
		a.link = ""
		history.Call("replaceState", a.level, "", ownAddress()+location.Get("search").String())
	}
	a.c.wake()
}
