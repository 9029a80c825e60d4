package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/format/boardtext"
	"tetrad/cmd/internal/play/games"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

const (
	setupGroup    = "setup"
	boardLimitMiB = 1
)

// setup holds the options of a new game. The catalog says which of them a game takes.
type setup struct {
	Lattice     string       `placeholder:"NAME|FILE" help:"Align's board (default cube-5)."`
	Target      *natural     `placeholder:"N" help:"Align's winning score (default 20); 1 is first line wins, 0 plays out."`
	Target1     positive     `name:"target1" placeholder:"N" help:"A handicap: the first player's own winning score."`
	Target2     positive     `name:"target2" placeholder:"N" help:"The second player's own winning score."`
	Opening     string       `placeholder:"KIND" help:"Align's opening: plain (default), or swap, in which the second player may take the first sphere."`
	Rule        string       `placeholder:"RULE" help:"Align's rule: free (default), or follow, in which a sphere must be in line with the last."`
	Recommended bool         `help:"The target and opening that make Align fairest on its board and under its rule."`
	Player1     string       `name:"player1" placeholder:"NAME" help:"Who moves first in Align."`
	Player2     string       `name:"player2" placeholder:"NAME" help:"Who moves second."`
	Computer1   level        `name:"computer1" placeholder:"LEVEL" help:"The computer moves first: easy, normal, hard, max, or 1 to 8 on the ladder."`
	Computer2   level        `name:"computer2" placeholder:"LEVEL" help:"The computer moves second."`
	Size        game.Size    `placeholder:"WxH[xD]" help:"A puzzle's size."`
	Mesh        lattice.Mesh `placeholder:"M" help:"A puzzle's mesh: cubic, or for Match-3 and 2048, hex."`
	Colours     positive     `placeholder:"N" aliases:"colors" help:"How many colours Drain or Match-3 has."`
	Seed        *seed        `placeholder:"N" help:"The source of all chance (default: a fresh one)."`
	Board       string       `placeholder:"FILE" help:"A puzzle's starting board as rows of text, CSV, a list or a table; for Drain also a Same Game ID."`
	Deal        string       `placeholder:"KIND" help:"Drain's deal: clearable (default) or random."`
	Mode        string       `placeholder:"MODE" help:"Match-3's mode: endless (default), moves or timed."`
	TimeLimit   duration     `placeholder:"D" help:"The length of a timed Match-3 game (default 2m)."`
	Specials    *bool        `negatable:"" help:"Match-3's special cubes (default on)."`
	Spawn       string       `placeholder:"WHERE" help:"Where 2048's tiles appear: anywhere (default) or edge."`
	Challenge   string       `placeholder:"ID|FILE" help:"A puzzle or level; only --seed, which varies its refills, goes with it."`
	Daily       bool         `help:"Today's deal of a puzzle, the same for everyone."`
}

// setupOptions returns the names of the setup options on a command line.
func setupOptions(line *kong.Context) []string {
	var names []string
	for _, step := range line.Path {
		if flag := step.Flag; flag != nil && flag.Group != nil && flag.Group.Key == setupGroup {
			names = append(names, flag.Name)
		}
	}
	return names
}

func gameNames() string { return strings.Join(games.Names(), ", ") }

// deal returns the normalised record of a new game, given the names of the options that were set.
func (s *setup) deal(w *world, g games.Game, given []string) (game.Record, error) {
	if err := checkOptions(g, given); err != nil {
		return game.Record{}, err
	}
	if slices.Contains(given, "challenge") {
		return s.dealChallenge(w, g)
	}
	record := s.options(g)
	var err error
	if slices.Contains(given, "lattice") {
		if record.Lattice, _, err = w.findLattice(s.Lattice); err != nil {
			return record, err
		}
	}
	_, dealt, err := g.Rules(record)
	switch {
	case err != nil:
		return record, err
	case record.TimeLimit != 0 && dealt.TimeLimit == 0:
		return record, errors.New("--time-limit needs --mode timed")
	case s.Recommended:
		return recommend(w, dealt)
	case !slices.Contains(given, "board"):
		return dealt, nil
	}
	// The options are sound, so any fault from here on is the board file's.
	record.Colours = int(s.Colours) // if not given, they follow from the board
	return read(w, s.Board, func(name string, file io.Reader) (game.Record, error) {
		text, err := textfile.Read(file, boardLimitMiB)
		if err != nil {
			return record, textfile.WithFileName(name, err)
		}
		normalised, warnings, err := boardtext.Read(text, g.BoardFile, g.Rules, record)
		w.warn(name, warnings)
		return normalised, textfile.WithFileName(name, err)
	})
}

func checkOptions(g games.Game, given []string) error {
	for _, name := range given {
		switch {
		case name != "challenge" && name != "seed" && slices.Contains(given, "challenge"):
			return errors.New("--challenge sets the whole game up, so it cannot take --" + name)
		case !slices.Contains(g.Options, name):
			return fmt.Errorf("--%s does not apply to %s, which takes --%s", name, g.EnglishTitle, strings.Join(g.Options, ", --"))
		case name != "daily" && slices.Contains(given, "daily"):
			return fmt.Errorf("--daily is the same game for everyone, so it cannot take --%s", name)
		case slices.Contains([]string{"target", "target1", "target2", "opening"}, name) && slices.Contains(given, "recommended"):
			return errors.New("--recommended chooses the targets and the opening, so it cannot take --" + name)
		case (name == "size" || name == "deal") && slices.Contains(given, "board"):
			return errors.New("--board gives the whole board, so it cannot take --" + name)
		}
	}
	return nil
}

// options returns the game's defaults, changed by every option that names no file.
func (s *setup) options(g games.Game) game.Record {
	if s.Daily {
		return games.Daily(g, time.Now())
	}
	r := g.DefaultsFor(s.Mesh, s.Size)
	r.Seed = games.FreshSeed()
	if s.Seed != nil {
		r.Seed = uint64(*s.Seed)
	}
	if s.Target != nil {
		r.Target = int(*s.Target)
	}
	if s.Specials != nil {
		r.Specials = *s.Specials
	}
	players := [...]game.Player{
		{Name: textfile.Printable(s.Player1), Computer: s.Computer1.strength(), Rung: s.Computer1.rung(), Target: int(s.Target1)},
		{Name: textfile.Printable(s.Player2), Computer: s.Computer2.strength(), Rung: s.Computer2.rung(), Target: int(s.Target2)},
	}
	if players != [2]game.Player{} {
		r.Players = players[:]
	}
	r.Colours = cmp.Or(int(s.Colours), r.Colours)
	r.TimeLimit = time.Duration(s.TimeLimit).Seconds()
	r.Opening = cmp.Or(s.Opening, r.Opening)
	r.Rule = cmp.Or(s.Rule, r.Rule)
	r.Deal = cmp.Or(s.Deal, r.Deal)
	r.Mode = cmp.Or(s.Mode, r.Mode)
	r.Spawn = cmp.Or(s.Spawn, r.Spawn)
	return r
}

type newCommand struct {
	Game  string `arg:"" predictor:"game" help:"One of ${games}."`
	Setup setup  `embed:"" group:"setup"`
}

func (c *newCommand) Run(w *world, line *kong.Context) error {
	g, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	record, err := c.Setup.deal(w, g, setupOptions(line))
	if err != nil {
		return err
	}
	return w.print(record.JSON())
}
