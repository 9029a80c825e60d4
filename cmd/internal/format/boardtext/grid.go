package boardtext

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

// maxLines is far past any board, and keeps the work small whatever the text.
const maxLines = 1000

// grid is a board's marks, top row first. A blank cell of a table is "", and the bar between two slices is a mark.
type grid struct {
	kind     Kind
	rows     [][]string
	warnings []error
}

var (
	comment = regexp.MustCompile("(#|//|```).*")
	// sheetError is a spreadsheet's cell such as #REF!, which is no comment.
	sheetError = regexp.MustCompile(`#([A-Z/0]+[!?]|N/A)`)
	// groupedTile is a tile such as 2,048, whose last three digits are no tile.
	groupedTile = regexp.MustCompile(`\b(\d{1,3})[,. \x{202f}](024|048|096|192|384|768|536|072)\b`)
	// ruling is a line drawn across a table.
	ruling = regexp.MustCompile(`^[\s|+:\x{2500}-\x{257f}=-]*(---|===|-\+|\+-|─|═)[\s|+:\x{2500}-\x{257f}=-]*$`)
	// title is a line with a word in it.
	title      = regexp.MustCompile(`\pL{3}|\p{Han}`)
	size       = regexp.MustCompile(`^(\d+)(?:[x×]| [x×] )(\d+)$`)
	word       = regexp.MustCompile(`\p{Ll}{3}`)
	numbers    = regexp.MustCompile(`(?i)^(\PL*\d[xyzbr]?)+\PL*$`)
	letters    = regexp.MustCompile(`^(\W*\pL\b)+\W*$|^[\s.]*([A-Z][A-Z.]*|[a-z][a-z.]*)\s*$`)
	packedMark = regexp.MustCompile(`\d[xyzbrXYZBR]?|.`)
	listRow    = regexp.MustCompile(`\[[^][]*\]`)
	plain      = strings.NewReplacer("\u00a0", " ", "null", empty, "None", empty, "│", "|", "║", "|", `"`, "", "'", "", "“", "", "”", "", "‘", "", "’", "")
)

func readGrid(text string, kind Kind) (*grid, error) {
	if strings.Count(strings.TrimSpace(text), "\n") >= maxLines {
		return nil, usererr.New("the file is too long for a board; the limit is %d lines", maxLines)
	}
	g := &grid{kind: kind}
	text = plain.Replace(comment.ReplaceAllString(sheetError.ReplaceAllString(text, "$1"), "#"))
	if kind == Tiles {
		text = groupedTile.ReplaceAllString(text, "$1$2")
	}
	lines := strings.Split(text, "\n")
	if lists := slices.DeleteFunc(listRow.FindAllString(text, maxLines), word.MatchString); len(lists) > 0 && !hasRowsOutside(text) {
		lines = g.linesOfLists(lists)
	}
	lines = g.withoutTitles(lines)
	blocks := 1
	for i, line := range lines {
		if line = strings.TrimSuffix(line, "#"); strings.Trim(line, " ") == "" && lines[i] == line {
			blocks += oneIf(strings.TrimSpace(lines[i-1]) != "")
		} else if row := g.split(line); len(row) > 0 && !ruling.MatchString(line) {
			g.rows = append(g.rows, row)
		}
	}
	if len(g.rows) == 0 {
		return nil, usererr.New("the board has no rows")
	}
	if g.dropSizeLine() && strings.TrimSpace(lines[1]) == "" {
		blocks--
	}
	if blocks > 1 && blocks < len(g.rows) {
		g.warnings = append(g.warnings, usererr.New("this may be two boards; it was read as one"))
	}
	g.unpack()
	return g, nil
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// hasRowsOutside tells a title with brackets in it from a board that is a list.
func hasRowsOutside(text string) bool {
	return slices.ContainsFunc(strings.Split(text[strings.LastIndex(text, "]")+1:], "\n"), numbers.MatchString)
}

// linesOfLists returns a line for each innermost list. A lone list holds whole rows, or the cells of a square.
func (g *grid) linesOfLists(lists []string) (lines []string) {
	for _, list := range lists {
		lines = append(lines, strings.Trim(strings.Join(strings.Fields(list[1:len(list)-1]), " "), ", "))
	}
	if len(lines) > 1 {
		return lines
	}
	items := g.split(lines[0])
	if len(items) > 0 && (strings.Contains(items[0], " ") || g.kind != Tiles && len(packedMark.FindAllString(items[0], 2)) > 1) {
		return items
	}
	if rows := square(items); rows != nil {
		lines = nil
		for _, row := range rows {
			lines = append(lines, strings.Join(row, ","))
		}
	}
	return lines
}

// square returns nil unless the cells fill a square.
func square(cells []string) [][]string {
	side := int(math.Sqrt(float64(len(cells))))
	if side < 2 || side*side != len(cells) {
		return nil
	}
	return slices.Collect(slices.Chunk(cells, side))
}

// withoutTitles drops the words and empty lines above and below the board.
func (g *grid) withoutTitles(lines []string) []string {
	inLetters := !slices.ContainsFunc(lines, func(line string) bool { return numbers.MatchString(line) && !title.MatchString(line) })
	isTitle := func(line string) bool {
		switch line = strings.TrimSuffix(line, "#"); {
		case strings.Trim(line, " ") == "":
			return true
		case letters.MatchString(line):
			return !inLetters
		default:
			return title.MatchString(line) && !isMostlyMarks(g.split(line))
		}
	}
	for len(lines) > 0 && isTitle(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isTitle(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// isMostlyMarks tells a row with a slip in it from a title.
func isMostlyMarks(cells []string) bool {
	marks := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.Trim(cell, ".0123456789") != "" })
	return 2*len(marks) > len(cells) && strings.Join(marks, "") != ""
}

// split returns a line's cells, by the separator that it has.
func (g *grid) split(line string) (cells []string) {
	trimmed := strings.TrimSpace(line)
	switch {
	case strings.HasPrefix(trimmed, "|"):
		cells = strings.Split(strings.TrimSuffix(trimmed[1:], "|"), "|")
	case strings.Contains(line, "|"): // between the slices of a deep board, unless each is one tile wide
		if cells = strings.Split(line, "|"); g.kind != Tiles || len(strings.Fields(cells[0])) > 1 {
			return strings.Fields(strings.Join(cells, " | "))
		}
	case strings.Contains(line, ";"):
		cells = strings.Split(line, ";")
	case strings.Contains(line, ","):
		cells = strings.Split(line, ",")
	case strings.Contains(line, "\t") && !slices.ContainsFunc(strings.Split(line, "\t"), hasTwoWords):
		cells = strings.Split(line, "\t")
	default:
		cells = strings.Fields(line)
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func hasTwoWords(text string) bool { return len(strings.Fields(text)) > 1 }

// dropSizeLine drops a first row that gives the board's size, perhaps with its number of colours.
func (g *grid) dropSizeLine() bool {
	first := slices.DeleteFunc(slices.Clone(g.rows[0]), isBlank)
	if len(g.rows) < 3 || len(first) == 0 || len(first) > 3 {
		return false
	}
	height, width := strconv.Itoa(len(g.rows)-1), strconv.Itoa(len(g.marksOf(g.rows[1])))
	sides := []string{first[0], first[min(1, len(first)-1)]}
	if match := size.FindStringSubmatch(strings.Join(first, " ")); match != nil {
		sides = match[1:]
	}
	if !slices.Equal(sides, []string{height, width}) && !slices.Equal(sides, []string{width, height}) {
		return false
	}
	if len(g.marksOf(first)) == len(g.marksOf(g.rows[1])) {
		g.warnings = append(g.warnings, usererr.New("the first line may give the size; it was read as a row"))
		return false
	}
	g.rows = g.rows[1:]
	return true
}

// marksOf splits a row of colours that was written without spaces.
func (g *grid) marksOf(row []string) (marks []string) {
	if g.kind == Tiles || slices.Contains(row, sliceBar) {
		return row
	}
	if written := slices.DeleteFunc(slices.Clone(row), isBlank); len(written) == 1 {
		if marks = packedMark.FindAllString(written[0], -1); len(marks) > 1 {
			return marks
		}
	}
	return row
}

func (g *grid) unpack() {
	if rows := square(g.rows[0]); g.kind == Tiles && len(g.rows) == 1 && len(rows) > 2 {
		g.rows = rows
	}
	for i, row := range g.rows {
		g.rows[i] = g.marksOf(row)
	}
}
