package cli

import (
	"fmt"
	"strconv"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
)

type scoresCommand struct {
	Game string `arg:"" optional:"" predictor:"game" help:"One of ${games} (default: all)."`
	JSON bool   `help:"Print the tables as JSON."`
}

// scoreTable is one table, as --json prints it.
type scoreTable struct {
	Game   string  `json:"game"`
	Board  string  `json:"board"`
	Label  string  `json:"label"`
	Played int     `json:"played"`
	Wins   int     `json:"wins"`
	Mean   float64 `json:"mean"`
	Best   int     `json:"best"`
	// BestUnaided is null if the computer helped in every game.
	BestUnaided *int `json:"best_unaided"`
}

func (c *scoresCommand) Run(w *world) error {
	names := games.Names()
	if c.Game != "" {
		g, err := games.Find(c.Game)
		if err != nil {
			return err
		}
		names = []string{g.Name}
	}
	files := store.Open(w.home, nil)
	tables := scoreTables(files, names)
	w.closeStore(files)
	if c.JSON {
		return w.printJSON(tables)
	}
	if len(tables) == 0 {
		return w.printLines([]string{"No game has been finished yet."})
	}
	const row = "%-7s %6v %6v %9v %9v %9v  %s"
	lines := []string{fmt.Sprintf(row, "game", "played", "wins", "mean", "best", "unaided", "board")}
	for _, t := range tables {
		unaided := "-"
		if t.BestUnaided != nil {
			unaided = strconv.Itoa(*t.BestUnaided)
		}
		lines = append(lines, fmt.Sprintf(row, t.Game, t.Played, t.Wins, fmt.Sprintf("%.1f", t.Mean), t.Best, unaided, t.Label))
	}
	return w.printLines(lines)
}

func scoreTables(files *store.Store, gameNames []string) []scoreTable {
	tables, english := []scoreTable{}, i18n.NewPrinter(i18n.English())
	for _, name := range gameNames {
		for _, s := range store.ByBoard(files.Results(name)) {
			table := scoreTable{
				Game: name, Board: s.Board.Key(), Label: wording.Board(english, s.Board),
				Played: s.Played, Wins: s.Wins, Mean: s.Mean, Best: s.Best,
			}
			if s.BestUnaided != nil {
				table.BestUnaided = new(s.BestUnaided.Score())
			}
			tables = append(tables, table)
		}
	}
	return tables
}
