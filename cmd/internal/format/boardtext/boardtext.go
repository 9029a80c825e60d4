// Package boardtext reads a puzzle's starting board as people write it: rows of marks, CSV, lists,
// ruled tables and cells from a spreadsheet, with titles, comments and a line of sizes.
// It turns them into a record's rows, and leaves the checking of those to the game's rules.
package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// Kind says what stands on a game's board.
type Kind uint8

// The kinds. The zero Kind is that of a game without a board file.
const (
	// Bricks are colours, which a Same Game ID may also give.
	Bricks Kind = iota + 1
	// Cubes are colours, with a letter after a special one.
	Cubes
	// Tiles are numbers.
	Tiles
)

var (
	gameID     = regexp.MustCompile(`^(?i)\d+x\S*[:#]`)
	otherScore = regexp.MustCompile(`^(?i)\d+x\d+(c\d+)?s1r?:`)
	jsonObject = regexp.MustCompile(`^\{\s*"`)
)

// Read returns the record, normalised, with the board in a text. The warnings say where the text could mean something else.
func Read(text string, kind Kind, rules game.Rules, record game.Record) (normalised game.Record, warnings []error, err error) {
	if record.Board, warnings, err = readRows(text, kind); err != nil {
		return normalised, nil, err
	}
	if _, normalised, err = rules(record); err != nil {
		if kind == Tiles && record.Mesh != lattice.Hex && isHexagon(record.Board) {
			err = usererr.New("this looks like the hex board, which needs --mesh hex")
		}
		return normalised, nil, err
	}
	if kind == Cubes && squeezed(normalised.Board) != squeezed(record.Board) {
		warnings = append(warnings, usererr.New("the board has no swap, so it was reshuffled"))
	}
	if kind == Bricks && record.Colours != 0 && record.Colours != highestColour(normalised.Board) {
		warnings = append(warnings, usererr.New("the board has %d colours, so the %d that were asked for are not used", highestColour(normalised.Board), record.Colours))
	}
	return normalised, warnings, nil
}

func readRows(text string, kind Kind) (rows []string, warnings []error, err error) {
	switch start := strings.TrimSpace(text); {
	case strings.HasPrefix(start, "SAVEFILE:"):
		return nil, nil, usererr.New("this is a saved game of Same Game; open it there, and copy its ID (Game, Specific)")
	case jsonObject.MatchString(start) && strings.Contains(start, `"format"`):
		return nil, nil, usererr.New("this is a game record, not a board; open it with tetrad play")
	case jsonObject.MatchString(start):
		return nil, nil, usererr.New("this is another program's JSON, whose board may be by rows or by columns; give just the list of rows, top first")
	case gameID.MatchString(start) && kind != Bricks:
		return nil, nil, usererr.New("this is a Same Game ID, which is a board for Drain")
	case gameID.MatchString(start):
		if otherScore.MatchString(start) {
			warnings = append(warnings, usererr.New("the ID's scoring is not used"))
		}
		rows, err = drain.ReadBoard(text)
		return rows, warnings, err
	}
	g, err := readGrid(text, kind)
	if err != nil {
		return nil, nil, err
	}
	g.resolveBlanks()
	if err := g.renameMarks(); err != nil {
		return nil, nil, err
	}
	for _, row := range g.rows {
		rows = append(rows, strings.Join(row, " "))
	}
	return rows, g.warnings, nil
}

func isHexagon(rows []string) bool {
	lengths := make([]int, len(rows))
	for i, row := range rows {
		lengths[i] = len(strings.Fields(row))
	}
	return slices.Equal(lengths, []int{3, 4, 5, 4, 3})
}

func squeezed(rows []string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.Join(rows, "")), ""))
}

func highestColour(rows []string) (highest int) {
	for _, mark := range squeezed(rows) {
		if mark >= '1' && mark <= '9' {
			highest = max(highest, int(mark-'0'))
		}
	}
	return highest
}
