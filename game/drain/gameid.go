package drain

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

// gameIDOptions matches width, height and colours, then the scoring system and
// the "random deal" flag, which have no bearing on the board.
var gameIDOptions = regexp.MustCompile(`^(?i)(\d+)x(\d+)(?:c(\d+))?(?:s\d+)?r?$`)

// looksLikeGameID reports whether text begins with a number and an x, as no row does.
func looksLikeGameID(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	rest := strings.TrimLeft(first, "0123456789")
	return rest != first && strings.IndexAny(rest, "xX") == 0 && strings.ContainsAny(rest, ":#")
}

// gameIDRows reads a Same Game ID: options, a colon, and the cells row by row
// from the top, with 0 for an empty one.
func gameIDRows(text string) ([]string, error) {
	options, list, found := strings.Cut(strings.TrimSpace(text), ":")
	if !found {
		return nil, usererr.New("game ID: it holds a random seed, not a board; copy the ID with a colon (Game, Specific)")
	}
	match := gameIDOptions.FindStringSubmatch(fmt.Sprintf("%.40s", options))
	if match == nil || match[0] != options {
		return nil, usererr.New("game ID: it should begin like 4x3c3s2, not %.40q", options)
	}
	// A number too large for an int comes back as the largest, which the limits refuse.
	width, _ := strconv.Atoi(match[1])
	height, _ := strconv.Atoi(match[2])
	colours, _ := strconv.Atoi(cmp.Or(match[3], strconv.Itoa(maxColours)))
	switch count := strings.Count(list, ",") + 1; {
	case min(width, height) < 1 || max(width, height) > maxFlatSide:
		return nil, usererr.New("game ID: the size is %sx%s; the limit is 1 to %d cells a side", match[1], match[2], maxFlatSide)
	case colours < 1 || colours > maxColours:
		return nil, usererr.New("game ID: it has %s colours; the limit is 1 to %d", match[3], maxColours)
	case count != width*height:
		return nil, usererr.New("game ID: it lists %d cells, but %dx%d needs %d", count, width, height, width*height)
	}
	rows := make([]string, height)
	for i, field := range strings.Split(list, ",") {
		colour, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil || colour < 0 || colour > colours {
			return nil, usererr.New("game ID: board row %d: column %d: %.10q is not a colour from 1 to %d",
				i/width+1, i%width+1, field, colours)
		}
		rows[i/width] += ".123456789"[colour : colour+1]
	}
	return rows, nil
}
