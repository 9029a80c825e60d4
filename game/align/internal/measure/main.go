// Measure plays the matches behind the opening books and the figures in the manual, and prints those as its tables.
// Every search has a budget of nodes, so the figures do not depend on the machine's speed.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/search"
)

// options are those of every command.
type options struct {
	Games  int      `default:"200" help:"Games for each figure."`
	Nodes  int64    `default:"3000" help:"The budget of a move at max."`
	Seed   uint64   `default:"1" help:"The source of all chance."`
	Boards []string `help:"Built-in boards to play on. Without it, books and fairness take all, and the rest one of each mesh."`
}

var oneOfEachMesh = []string{"cube-5", "hex-wide", "kepler-large"}

func main() {
	var line struct {
		Options  options         `embed:""`
		Book     bookCommand     `cmd:"" help:"Self-play from every first sphere of the built-in boards."`
		Fairness fairnessCommand `cmd:"" help:"Self-play with both openings."`
		Setups   setupsCommand   `cmd:"" help:"The fairest set-up of each built-in board."`
		Levels   levelsCommand   `cmd:"" help:"Each level against the one below."`
		Ladder   ladderCommand   `cmd:"" help:"Each rung against the one below, and against scripts that never block."`
		Scripts  scriptsCommand  `cmd:"" help:"The plane-filling scripts against hard and max."`
	}
	parsed := kong.Parse(&line)
	parsed.FatalIfErrorf(parsed.Run(line.Options))
}

// computer returns the adviser as a player.
func computer(budget game.Budget) arena.Player {
	return func(state *align.State, seed uint64) game.Move {
		// It fails only after the end, or when cancelled.
		advice, _ := search.New(game.Record{Seed: seed}).Advise(context.Background(), state, budget)
		return advice.Move
	}
}

// starts returns the empty board of a match to the default target on each of the boards.
// If none were named, it takes the usual ones.
func (o *options) starts(usual []string) ([]*align.State, error) {
	if len(o.Boards) == 0 {
		o.Boards = usual
	}
	starts := make([]*align.State, len(o.Boards))
	for i, name := range o.Boards {
		var err error
		if starts[i], err = arena.Start(name, align.Defaults()); err != nil {
			return nil, err
		}
	}
	return starts, nil
}

// updateByBoard gives some boards new values in a file that holds a JSON object with a key for each board.
func updateByBoard[Value any](path string, boards []string, values []Value) error {
	return updateFile(path, func(table map[string]Value) {
		for i, name := range boards {
			table[name] = values[i]
		}
	})
}

func updateFile[Value any](path string, change func(table map[string]Value)) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	table := map[string]Value{}
	if err := json.Unmarshal(text, &table); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	change(table)
	if text, err = json.MarshalIndent(table, "", "\t"); err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func printHeader(cells ...string) {
	printRow(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func percent(value float64) string { return fmt.Sprintf("%.0f%%", value) }
