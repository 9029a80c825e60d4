// Package zone makes a time zone from a browser's answers, which spares the download of a time zone database.
package zone

import (
	"encoding/binary"
	"sort"
	"time"
)

// Probe returns the zone that has the offsets of offsetAt, in seconds, from ten years before now to two years after.
// Go makes a zone only from a TZif file (RFC 8536), so it writes one, of version 1.
func Probe(now time.Time, offsetAt func(unix int64) int) *time.Location {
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
