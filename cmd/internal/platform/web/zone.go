//go:build js

package web

import (
	"encoding/binary"
	"sort"
	"syscall/js"
	"time"
)

// keepTime makes time.Local the browser's time zone, and asks for a frame when the date or the zone changes.
// It looks every minute, since a timer for midnight would stand still while the device sleeps.
func keepTime(wake func()) {
	var date string
	check := func() {
		now := time.Now()
		if _, offset := now.Zone(); date == "" || offset != offsetAt(now.Unix()) {
			time.Local, date = browserZone(now), ""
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

// browserZone asks the browser when its clocks change in the years around now, which spares the download of a time zone
// database. Go makes a zone only from a TZif file (RFC 8536), so it writes one, of version 1.
func browserZone(now time.Time) *time.Location {
	const stride, mostChanges = 20 * 24 * 60 * 60, 255
	type period struct {
		Offset       int32
		Summer, Name uint8
	}
	var changes []uint32
	var following []uint8
	from, to := now.AddDate(-10, 0, 0).Unix(), now.AddDate(2, 0, 0).Unix()
	offset := offsetAt(from)
	periods := []period{{Offset: int32(offset)}}
	for at := from; at < to && len(changes) < mostChanges; at += stride {
		if offsetAt(at+stride) != offset {
			at += int64(sort.Search(stride, func(s int) bool { return offsetAt(at+int64(s)) != offset }))
			offset = offsetAt(at)
			changes, following = append(changes, uint32(at)), append(following, uint8(len(periods)))
			periods = append(periods, period{Offset: int32(offset)})
		}
	}
	file := []byte("TZif")
	counts := [...]uint32{3: uint32(len(changes)), 4: uint32(len(periods)), 5: 1}
	for _, part := range []any{[16]byte{}, counts, changes, following, periods, uint8(0)} {
		file, _ = binary.Append(file, binary.BigEndian, part) // each has a fixed size
	}
	zone, err := time.LoadLocationFromTZData("Local", file)
	if err != nil {
		panic(err) // the file is well formed
	}
	return zone
}
