//go:build js

package web

import (
	"syscall/js"
	"time"

	"tetrad/cmd/internal/platform/web/zone"
)

// keepTime makes time.Local the browser's time zone, and asks for a frame when the date or the zone changes.
// It looks every minute, since a timer for midnight would stand still while the device sleeps.
func keepTime(wake func()) {
	var date string
	check := func() {
		now := time.Now()
		if _, offset := now.Zone(); date == "" || offset != offsetAt(now.Unix()) {
			time.Local, date = zone.Probe(now, offsetAt), ""
		}
		if today := time.Now().Format(time.DateOnly); today != date {
			date = today
			wake()
		}
	}
	check()
	on(document, "visibilitychange", func(js.Value) { check() })
	go func() {
		for {
			time.Sleep(time.Until(time.Now().Truncate(time.Minute).Add(time.Minute)))
			check()
		}
	}()
}

// offsetAt returns the browser's offset from UTC at a time. Both are in seconds.
func offsetAt(unix int64) int {
	return -60 * window.Get("Date").New(unix*1000).Call("getTimezoneOffset").Int()
}
