package match3

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/keys"
	"tetrad/game/match3/internal/cascade"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	maxLevelMoves = 200
	maxNeed       = 1_000_000
)

// level is the part of a State that a challenge adds, and that no move changes.
type level struct {
	// need is what each goal asked for at the start.
	need cascade.Tally
	// stars are the scores for the second and the third star.
	stars []int
}

// startLevel is Start for a record with a challenge. The record that it returns
// has every colour of the layout written out. The seed only draws the refills.
func startLevel(record game.Record) (game.State, game.Record, error) {
	if err := checkChallenge(record); err != nil {
		return nil, game.Record{}, err
	}
	board, position, err := parseLayout(record)
	if err != nil {
		return nil, game.Record{}, err
	}
	goals, err := setGoals(record.Challenge, position)
	if err != nil {
		return nil, game.Record{}, err
	}
	_, colours := usual(record.Mesh)
	record.Size, record.Colours, record.Specials = board.Size(), cmp.Or(record.Colours, colours), true
	rules := cascade.NewLevelRules(board, record.Colours, position.Cubes, goals)
	if err := checkLevel(optionsOf(record), rules, position); err != nil {
		return nil, game.Record{}, err
	}
	field, err := dealLevel(rules, position)
	if err != nil {
		return nil, game.Record{}, err
	}
	s := &State{
		rules: rules, position: field.Position, source: chance.Play(record.Seed),
		limit: record.Challenge.Within, level: &level{need: position.Left, stars: slices.Clone(record.Challenge.Stars)},
	}
	challenge, dealtLevel := *record.Challenge, *record.Challenge.Level
	dealtLevel.Layout, challenge.Level = s.Rows(), &dealtLevel
	record.Challenge = &challenge
	return s, record, nil
}

// checkChallenge checks what does not depend on the layout.
func checkChallenge(record game.Record) error {
	if err := keys.Only(record, name, "challenge", "mesh", "size", "colours", "specials"); err != nil {
		return err
	}
	switch c := record.Challenge; {
	case c.Level == nil:
		return usererr.New(`a challenge of match3 needs a "level" with a layout`)
	case c.Goal != "" || len(c.Start) > 0 || c.Tile != 0 || c.Free != 0:
		return usererr.New("a level of match3 takes no goal, start, tile or free; its goals are points, collect, lines, bombs, rainbows and clear")
	case c.Within < 1 || c.Within > maxLevelMoves:
		return usererr.New("within is %d; a level needs a limit of 1 to %d moves", c.Within, maxLevelMoves)
	case len(c.Stars) != 0 && (len(c.Stars) != game.MaxStars-1 || !slices.IsSorted(c.Stars)):
		return usererr.New("stars must be two scores, the lower one first: those for the second and the third star")
	case len(c.Level.Collect) > MaxColours:
		return usererr.New("collect has %d numbers, one for each colour; the limit is %d", len(c.Level.Collect), MaxColours)
	}
	return checkColours(record.Colours)
}

// setGoals fills in what is left to do in an opening position, and returns the counters that are goals.
func setGoals(c *game.Challenge, position *cascade.Position) ([]cascade.Counter, error) {
	var need cascade.Tally
	need[cascade.Points] = c.Points
	copy(need[1:], c.Level.Collect)
	need[cascade.Lines], need[cascade.Bombs], need[cascade.Rainbows] = c.Level.Lines, c.Level.Bombs, c.Level.Rainbows
	position.Left = position.Obstacles()
	clearable := []string{string(TaskFrost), string(TaskCrates), string(TaskChains), string(TaskMoss), string(TaskKeys)}
	for _, word := range c.Level.Clear {
		i, err := textfile.Choose("thing to clear", word, clearable)
		if err != nil {
			return nil, err
		}
		goal := cascade.CounterOf(game.Task{Kind: game.TaskKind(clearable[i])})
		if need[goal] = position.Left[goal]; need[goal] == 0 {
			return nil, usererr.New("clear names %q, but the layout has none", clearable[i])
		}
	}
	var goals []cascade.Counter
	for goal := range cascade.Counters {
		if need[goal] < 0 || need[goal] > maxNeed {
			return nil, usererr.New("the goal for %s is %d; it must be from 0 to 1,000,000", goal.Task().Kind, need[goal])
		}
		if need[goal] > 0 {
			goals, position.Left[goal] = append(goals, goal), need[goal]
		}
	}
	if len(goals) == 0 {
		return nil, usererr.New("the level has no goal: give it points, collect, lines, bombs, rainbows or clear")
	}
	return goals, nil
}

// checkLevel holds a layout and its goals to each other.
func checkLevel(o options, rules *cascade.Rules, position *cascade.Position) error {
	board := rules.Board
	for colour := o.colours + 1; colour <= MaxColours; colour++ {
		if position.Left[colour] > 0 {
			return usererr.New("collect asks for colour %d, but the game has %d colours", colour, o.colours)
		}
	}
	for cell, piece := range position.Cubes {
		err := checkCubeFits(o, board, piece, cell)
		switch {
		case piece.Kind != game.Key:
		case !slices.Contains(rules.Goals(), cascade.Keys):
			err = usererr.New(`there is a key at %s, but clear does not name "keys"`, board.CellName(cell))
		case rules.Exit(cell):
			err = usererr.New("the key at %s is at the bottom already", board.CellName(cell))
		}
		if err != nil {
			return inRow(board, cell, err)
		}
	}
	if cells := rules.Reachable(position); len(cells) > 0 {
		return inRow(board, cells[0], usererr.New("a cube would fall into the empty cell at %s; write ? for a cube or - for a hole", board.CellName(cells[0])))
	}
	return nil
}

// dealLevel colours the cubes that a layout leaves open. The layout is its own seed, so every attempt opens alike.
func dealLevel(rules *cascade.Rules, position *cascade.Position) (*cascade.Field, error) {
	seed := crc32.ChecksumIEEE([]byte(strings.Join(formatLayout(rules.Board, position), "\n")))
	field := rules.NewField(position, chance.Deal(uint64(seed)))
	var open []int
	for cell, piece := range field.Cubes {
		if piece.Value == dealt {
			open, field.Cubes[cell].Value = append(open, cell), 0
		}
	}
	if cell, found := field.FirstRun(); found {
		return nil, inRow(rules.Board, cell, usererr.New("the cube at %s stands in a run before the first move", rules.Board.CellName(cell)))
	}
	if !field.Recolour(open) {
		return nil, usererr.New("the layout leaves no swap that makes a run")
	}
	return field, nil
}

// inRow adds the row of a board's text that holds a cell to an error.
func inRow(board *game.Board, cell int, err error) error {
	return usererr.New("board row %d: %w", board.TextRow(cell), err)
}
