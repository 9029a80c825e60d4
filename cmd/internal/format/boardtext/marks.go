package boardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/lattice/usererr"
)

const (
	empty      = "."
	sliceBar   = "|"
	maxColours = 9
)

var emptyMarks = []string{empty, "-", "_", "·", "-1"}

func isBlank(mark string) bool { return mark == "" }

func (g *grid) isEmpty(mark string) bool {
	return slices.Contains(emptyMarks, mark) || g.kind == Tiles && mark == "0"
}

func (g *grid) has(wanted func(mark string) bool) bool {
	return slices.ContainsFunc(g.rows, func(row []string) bool { return slices.ContainsFunc(row, wanted) })
}

// resolveBlanks decides whether the blank cells of a table are empty cells of the board, or only its margins and padding.
func (g *grid) resolveBlanks() {
	if !g.has(isBlank) {
		return
	}
	width := len(g.rows[0])
	ragged := slices.ContainsFunc(g.rows, func(row []string) bool { return len(row) != width })
	var written, trimmed [][]string // without any blank, and without the entirely blank rows and columns
	for _, row := range g.rows {
		if marks := slices.DeleteFunc(slices.Clone(row), isBlank); len(marks) > 0 {
			written, trimmed = append(written, marks), append(trimmed, row)
		}
	}
	if written == nil {
		return
	}
	if !ragged {
		// Most boards of tiles are square, so a reading that is comes first.
		readings := [][][]string{g.rows, trimmed, withoutBlankColumns(g.rows), withoutBlankColumns(trimmed)}
		if i := slices.IndexFunc(readings, isSquare); i >= 0 && g.kind == Tiles && !g.has(g.isEmpty) {
			g.rows = readings[i]
			return
		}
		trimmed = readings[3]
	}
	onlyMargins := slices.EqualFunc(written, trimmed, slices.Equal)
	switch {
	case ragged || g.has(g.isEmpty) && (onlyMargins || isEven(written)):
		if !g.has(g.isEmpty) && slices.ContainsFunc(g.rows, hasInnerBlank) {
			g.warnings = append(g.warnings, usererr.New(`the rows have different numbers of cells, so blank ones were skipped; write "." for an empty cell`))
		}
		if g.kind == Tiles && !ragged && isSquare(g.rows) && !isSquare(written) {
			g.warnings = append(g.warnings, usererr.New(`blank cells were skipped, which makes the board %dx%d; write "." for an empty cell`, len(written[0]), len(written)))
		}
		g.rows = written
	case g.kind != Tiles || onlyMargins && width != len(g.rows):
		g.rows = trimmed
	case width != len(g.rows):
		g.warnings = append(g.warnings, usererr.New("blank cells were read as empty, which makes the board %dx%d", width, len(g.rows)))
	}
}

func isSquare(rows [][]string) bool { return len(rows) == len(rows[0]) }

func isEven(rows [][]string) bool {
	return !slices.ContainsFunc(rows, func(row []string) bool { return len(row) != len(rows[0]) })
}

func hasInnerBlank(row []string) bool {
	return strings.Contains(strings.Trim(strings.Join(row, "\t"), "\t"), "\t\t")
}

func withoutBlankColumns(rows [][]string) [][]string {
	kept := make([][]string, len(rows))
	for column := range rows[0] {
		if slices.ContainsFunc(rows, func(row []string) bool { return row[column] != "" }) {
			for i, row := range rows {
				kept[i] = append(kept[i], row[column])
			}
		}
	}
	return kept
}

// renameMarks writes empty cells and colours as records do.
func (g *grid) renameMarks() error {
	g.rename(func(mark string) string {
		if mark = strings.TrimSuffix(mark, ".0"); isBlank(mark) || g.isEmpty(mark) {
			return empty
		}
		return mark
	})
	switch {
	case g.kind == Tiles:
		return nil
	case !g.has(func(mark string) bool { return mark != empty && mark != sliceBar && !isLetter(mark) }):
		return g.numberLetters()
	case g.has(func(mark string) bool { return mark == "0" }):
		return g.countFromOne()
	default:
		return nil
	}
}

func (g *grid) rename(to func(mark string) string) {
	for _, row := range g.rows {
		for i, mark := range row {
			row[i] = to(mark)
		}
	}
}

func isLetter(mark string) bool {
	letter, size := utf8.DecodeRuneInString(mark)
	return size == len(mark) && unicode.IsLetter(letter)
}

// numberLetters numbers colours that are letters in the order in which they first appear.
func (g *grid) numberLetters() error {
	numbers := map[string]string{empty: empty, sliceBar: sliceBar}
	colours := 0
	g.rename(func(mark string) string {
		if numbers[mark] == "" {
			colours++
			numbers[mark] = strconv.Itoa(colours)
		}
		return numbers[mark]
	})
	if colours > maxColours {
		return usererr.New("the board has %d different letters; the limit is %d colours", colours, maxColours)
	}
	return nil
}

// countFromOne renumbers colours that count from 0, unless the zeros stand where empty cells could.
func (g *grid) countFromOne() error {
	if !g.has(func(mark string) bool { return mark == empty }) && !g.hasBuriedZero() {
		return usererr.New(`0 could be a colour or an empty cell; write "." for an empty cell, and colours from 1`)
	}
	if g.has(func(mark string) bool { return strings.HasPrefix(mark, "9") }) {
		return usererr.New("the colours go from 0 to 9; the limit is %d colours", maxColours)
	}
	g.rename(func(mark string) string {
		if mark[0] >= '0' && mark[0] <= '8' {
			return string(mark[0]+1) + mark[1:]
		}
		return mark
	})
	return nil
}

func (g *grid) hasBuriedZero() bool {
	for i, row := range g.rows[1:] {
		for column, mark := range row[:min(len(row), len(g.rows[i]))] {
			if mark == "0" && g.rows[i][column] != "0" {
				return true
			}
		}
	}
	return false
}
