package store

import (
	"fmt"
	"strings"

	"tetrad/lattice/textfile"
)

// Label words the board for the player.
func (b Board) Label() string {
	switch {
	case b.unknown != "":
		return textfile.Printable(b.unknown)
	case b.Challenge != "":
		return textfile.Printable(b.Challenge)
	case b.Lattice != "":
		return latticeTitle(textfile.Printable(b.Lattice)) + " · " + b.matchRule()
	}
	var facts []string
	add := func(applies bool, text string) {
		if applies {
			facts = append(facts, text)
		}
	}
	add(b.Mode == "endless", "Endless")
	add(b.Mode == "moves", "30 Moves")
	add(b.Mode == "timed", fmt.Sprintf("Timed %d s", b.Seconds))
	add(b.Size.W > 0, b.shape())
	add(b.Colours > 0, fmt.Sprintf("%d colours", b.Colours))
	add(b.Random, "random")
	add(b.Plain, "plain")
	add(b.Edge, "new tiles on the edge")
	add(b.Own, "own")
	return strings.Join(facts, " · ")
}

func (b Board) matchRule() string {
	switch {
	case b.Handicap:
		return "with a handicap"
	case b.Target == 0:
		return "played out"
	case b.Target == 1:
		return "first line wins"
	default:
		return fmt.Sprintf("first to %d", b.Target)
	}
}

func (b Board) shape() string {
	size := strings.ReplaceAll(b.Size.String(), "x", " × ")
	switch {
	case b.Hex && b.Mode == "":
		return "Hexagon"
	case b.Hex:
		return size + " hex"
	default:
		return size
	}
}
