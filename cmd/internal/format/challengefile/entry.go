package challengefile

import (
	"cmp"
	"reflect"
	"strings"
	"sync"
	"unicode/utf8"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// maxText is the most characters in a pack's "about" or a challenge's "text".
const maxText = 400

const maxDifficulty = 10

// file is a challenge file. One that holds a single challenge may give its keys at the top.
type file struct {
	Game  string `toml:"game"`
	Pack  string `toml:"pack,omitempty"`
	About string `toml:"about,omitempty"`
	entry
	Entries []entry `toml:"challenge,omitempty"`
}

// entry is a challenge as a file gives it: the keys of a record and of its challenge, side by side.
type entry struct {
	ID     string `toml:"id,omitempty"`
	Name   string `toml:"name,omitempty"`
	Text   string `toml:"text,omitempty"`
	Goal   string `toml:"goal,omitempty"`
	Hard   bool   `toml:"hard,omitempty"`
	Within int    `toml:"within,omitempty"`
	Points int    `toml:"points,omitempty"`
	Tile   int    `toml:"tile,omitempty"`
	Free   int    `toml:"free,omitempty"`
	Stars  []int  `toml:"stars,omitempty"`

	Difficulty float64 `toml:"difficulty,omitempty"`

	position

	Collect  []int    `toml:"collect,omitempty"`
	Lines    int      `toml:"lines,omitempty"`
	Bombs    int      `toml:"bombs,omitempty"`
	Rainbows int      `toml:"rainbows,omitempty"`
	Clear    []string `toml:"clear,omitempty"`
	Layout   string   `toml:"layout,omitempty,multiline"`

	Solution []game.Move `toml:"solution,omitempty"`
}

// position is the keys that set a board up, for a challenge or a step of a lesson.
type position struct {
	// Lattice is the name of a built-in board or of the player's own, or a table with a lattice file's keys.
	Lattice any `toml:"lattice,omitempty,inline"`
	Target  int `toml:"target,omitempty"`
	// Target1 and Target2 are a handicap.
	Target1 int         `toml:"target1,omitempty"`
	Target2 int         `toml:"target2,omitempty"`
	Opening string      `toml:"opening,omitempty"`
	Rule    string      `toml:"rule,omitempty"`
	Start   []game.Move `toml:"start,omitempty"`

	Mesh     string `toml:"mesh,omitempty"`
	Size     string `toml:"size,omitempty"`
	Colours  int    `toml:"colours,omitempty"`
	Specials bool   `toml:"specials,omitempty"`
	Spawn    string `toml:"spawn,omitempty"`
	Seed     uint64 `toml:"seed,omitempty"`
	Board    string `toml:"board,omitempty,multiline"`
}

// record returns the set-up without Start, which a challenge and a lesson play in different ways.
func (p position) record(gameName string, b board) (record game.Record, err error) {
	record = game.Record{
		Format: game.Format, Game: gameName, Lattice: b.builtin, Target: p.Target, Opening: p.Opening, Rule: p.Rule,
		Colours: p.Colours, Specials: p.Specials, Spawn: p.Spawn, Seed: p.Seed, Board: rowsOf(p.Board),
	}
	if p.Target1 != 0 || p.Target2 != 0 {
		record.Players = []game.Player{{Target: p.Target1}, {Target: p.Target2}}
	}
	if p.Mesh != "" {
		err = record.Mesh.UnmarshalText([]byte(p.Mesh))
	}
	if err == nil && p.Size != "" {
		err = record.Size.UnmarshalText([]byte(p.Size))
	}
	return record, err
}

// challenge makes the record that an entry describes. The rules check the rest.
func (e entry) challenge(gameName string, boards boards) (Challenge, error) {
	level := e.level()
	if e.Goal == "" && level == nil {
		return Challenge{}, usererr.New(`the key "goal" is missing, or in Match-3 "layout"`)
	}
	b, err := boards.find(e.Lattice)
	if err != nil {
		return Challenge{}, err
	}
	record, err := e.record(gameName, b)
	record.Challenge = &game.Challenge{
		ID: cleaned(e.ID), Name: cleaned(e.Name), Goal: strings.ToLower(cleaned(e.Goal)),
		Within: e.Within, Points: e.Points, Stars: e.Stars, Start: e.Start, Tile: e.Tile, Free: e.Free, Level: level,
	}
	err = cmp.Or(
		checkLength("id", e.ID, game.MaxPlayerName), checkLength("name", e.Name, game.MaxPlayerName),
		checkLength("text", e.Text, maxText), e.checkNumbers(), err,
	)
	return Challenge{
		Record: record, Text: cleaned(e.Text), Difficulty: e.Difficulty, Hard: e.Hard, Solution: e.Solution,
		build: b.build, hash: sync.OnceValue(func() string { return e.hash(gameName, b.key) }),
	}, err
}

// level returns nil if the entry has none of Match-3's keys.
func (e entry) level() *game.Match3Level {
	level := game.Match3Level{Layout: rowsOf(e.Layout), Collect: e.Collect, Lines: e.Lines, Bombs: e.Bombs, Rainbows: e.Rainbows, Clear: e.Clear}
	if reflect.ValueOf(level).IsZero() {
		return nil
	}
	return &level
}

// checkNumbers refuses what a saved record could not hold.
func (e entry) checkNumbers() error {
	for _, number := range append(append([]int{e.Within, e.Points, e.Tile, e.Free, e.Target, e.Target1, e.Target2, e.Colours, e.Lines, e.Bombs, e.Rainbows}, e.Stars...), e.Collect...) {
		if number < 0 {
			return usererr.New("%d is negative; a challenge's numbers are 0 or more", number)
		}
	}
	if d := e.Difficulty; d != 0 && !(d >= 1 && d <= maxDifficulty) { // also true of NaN
		return usererr.New("the difficulty is %v; it goes from 1 to 10", d)
	}
	return nil
}

func entryOf(c Challenge) (entry, error) {
	r, err := c.Setup()
	if err != nil {
		return entry{}, err
	}
	goal := r.Challenge
	e := entry{
		ID: goal.ID, Name: goal.Name, Text: c.Text, Hard: c.Hard, Goal: goal.Goal,
		Within: goal.Within, Points: goal.Points, Tile: goal.Tile, Free: goal.Free, Stars: goal.Stars, Difficulty: c.Difficulty,
		position: position{
			Target: r.Target, Opening: r.Opening, Rule: r.Rule, Start: goal.Start,
			Colours: r.Colours, Specials: r.Specials, Spawn: r.Spawn, Seed: r.Seed, Board: textOf(r.Board),
		},
		Solution: c.Solution,
	}
	if len(r.Players) == 2 {
		e.Target1, e.Target2 = r.Players[0].Target, r.Players[1].Target
	}
	if r.Mesh != 0 {
		e.Mesh = r.Mesh.String()
	}
	if r.Board == nil && r.Size != (game.Size{}) {
		e.Size = r.Size.String()
	}
	if level := goal.Level; level != nil {
		e.Layout, e.Collect, e.Clear = textOf(level.Layout), level.Collect, level.Clear
		e.Lines, e.Bombs, e.Rainbows = level.Lines, level.Bombs, level.Rainbows
	}
	if r.Lattice != nil {
		e.Lattice, err = latticeValue(r.Lattice)
	}
	return e, err
}

func cleaned(text string) string { return strings.TrimSpace(textfile.Printable(text)) }

func checkLength(key, text string, limit int) error {
	if length := utf8.RuneCountInString(text); length > limit {
		return usererr.New("%s has %d characters; the limit is %d", key, length, limit)
	}
	return nil
}

// rowsOf returns the lines of a board that are not blank.
func rowsOf(text string) []string {
	var rows []string
	for line := range strings.Lines(text) {
		if row := strings.TrimSpace(line); row != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

func textOf(rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	return strings.Join(rows, "\n") + "\n"
}
