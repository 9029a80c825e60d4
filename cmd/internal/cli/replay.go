package cli

import (
	"fmt"
	"strconv"
	"strings"

	"tetrad/game"
)

type replayCommand struct {
	File string `arg:"" help:"A record, - for standard input."`
	JSON bool   `help:"Print the position as JSON."`
}

func (c *replayCommand) Run(w *world) error {
	session, g, err := w.openRecord(c.File)
	if err != nil {
		return err
	}
	report := newReport(session)
	if c.JSON {
		return w.printJSON(report)
	}
	lines := []string{fmt.Sprintf("%s after %s", g.EnglishTitle, count(session.Played(), "move")), ""}
	if position, ok := session.State().(spheres); ok {
		lines = append(lines, drawLayers(position)...)
	}
	lines = append(lines, alignColumns(report.Board)...)
	lines = append(lines, "")
	return w.printLines(append(lines, describe(session, report)...))
}

// describe puts a report into words.
func describe(session *game.Session, report report) []string {
	players := session.Setup().Players
	var lines []string
	for seat, score := range report.Scores {
		label := "Score"
		if seat < len(players) {
			label = fmt.Sprintf("%s (%d)", players[seat].Name, seat+1)
		}
		lines = append(lines, fmt.Sprintf("%s: %d", label, score))
	}
	if report.Remaining != nil {
		lines = append(lines, fmt.Sprintf("Remaining: %d", *report.Remaining))
	}
	if report.Won != nil && *report.Won {
		lines = append(lines, "The game is won.")
	}
	legal := fmt.Sprintf("Legal moves: %d", report.Legal)
	switch {
	case report.Winner == nil && report.Over:
		return append(lines, "The game is over.")
	case report.Winner == nil:
		return append(lines, legal)
	case !report.Over:
		return append(lines, legal, players[session.State().Turn()].Name+" is to move.")
	case *report.Winner == 0:
		return append(lines, "The game is over: a draw.")
	default:
		return append(lines, "The game is over: "+players[*report.Winner-1].Name+" wins.")
	}
}

// alignColumns pads a puzzle's marks to one width, and centres the short rows of a hexagon.
func alignColumns(rows []string) []string {
	width, longest := 0, 0
	for _, row := range rows {
		marks := strings.Fields(row)
		longest = max(longest, len(marks))
		for _, mark := range marks {
			width = max(width, len(mark))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		marks := strings.Fields(row)
		lines[i] = strings.Repeat(" ", (longest-len(marks))*(width+1)/2)
		for _, mark := range marks {
			lines[i] += fmt.Sprintf("%*s ", width, mark)
		}
	}
	return lines
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
