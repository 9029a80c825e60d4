package store

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tetrad/game"
)

// The oldest lines of format 1 file a game under an English label, and do not say who played it. They are brought
// up to date each time they are read, never rewritten, since a copy of the program that writes them may still add more.

var matchLabel = regexp.MustCompile(`^(.*) · (played out|first line wins|first to (\d+))$`)

// parseLabel reads labels such as "Cube 5 · first to 20" and "16 × 16 · 5 colours · random".
func parseLabel(label string) (b Board, ok bool) {
	if match := matchLabel.FindStringSubmatch(label); match != nil {
		b.Lattice = latticeKey(match[1])
		if b.Target, _ = strconv.Atoi(match[3]); match[2] == "first line wins" {
			b.Target = 1
		}
		return b, true
	}
	for part := range strings.SplitSeq(label, " · ") {
		if !b.readLabelPart(part) {
			return Board{}, false
		}
	}
	return b, true
}

func (b *Board) readLabelPart(part string) bool {
	scans := func(format string, number *int) bool {
		_, err := fmt.Sscanf(part, format, number)
		return err == nil
	}
	var number int
	switch {
	case part == "Endless":
		b.Mode = "endless"
	case part == "30 Moves":
		b.Mode = "moves"
	case scans("Timed %d s", &number):
		b.Mode, b.Seconds = "timed", number
	case scans("%d colours", &number):
		b.Colours = number
	case part == "random":
		b.Random = true
	case part == "plain":
		b.Plain = true
	case part == "new tiles on the edge":
		b.Edge = true
	case part == "own":
		b.Own = true
	case part == "Hexagon":
		b.Hex, b.Size = true, game.Size{W: 5, H: 5, D: 1}
	default:
		part, b.Hex = strings.CutSuffix(part, " hex")
		return b.Size.UnmarshalText([]byte(part)) == nil
	}
	return true
}

// lacksSeats reports whether a line is that of a match, and has no "seat".
func lacksSeats(line []byte, scores []int) bool {
	var keys struct{ Seat *int }
	return len(scores) == 2 && json.Unmarshal(line, &keys) == nil && keys.Seat == nil
}

// seatingInHistory reads who played a game from its record, without opening the rest of it.
func (h *history) seatingInHistory(id string) (Seating, bool) {
	var record struct{ Players []game.Player }
	data, err := readLimited(h.home.Files, recordName(id))
	if err != nil || json.Unmarshal(data, &record) != nil {
		return Seating{}, false
	}
	return seatingOf(record.Players), true
}

func (h *history) migrateResult(line []byte, r Result) Result {
	if !lacksSeats(line, r.Scores) {
		return r
	}
	var found bool
	if r.Seating, found = h.seatingInHistory(r.ID); !found && (r.Winner == 1 || r.Winner == 2) && !r.Won && !r.Watched {
		// The record is gone, but only a win by the computer was not counted as won.
		r.Seat = 3 - r.Winner
	}
	return r
}

func (h *history) migrateEntry(line []byte, e Entry) Entry {
	if !lacksSeats(line, e.Scores) {
		return e
	}
	e.Seating, _ = h.seatingInHistory(e.ID)
	switch {
	case e.Over && e.Scores[0] > e.Scores[1]:
		e.Winner = 1
	case e.Over && e.Scores[1] > e.Scores[0]:
		e.Winner = 2
	}
	return e
}
