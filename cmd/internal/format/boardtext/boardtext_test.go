package boardtext

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
)

var puzzles = map[string]struct {
	kind  Kind
	rules game.Rules
}{"drain": {Bricks, drain.Start}, "match3": {Cubes, match3.Start}, "2048": {Tiles, slide.Start}}

func read(name, text string) (game.Record, []error, error) {
	return Read(text, puzzles[name].kind, puzzles[name].rules, game.Record{Game: name, Specials: name == "match3"})
}

type example struct {
	Game, What, Text string
	Board            []string
	Error, Warning   string
}

var (
	bricks = []string{"1 2 2", "1 1 3"}
	tiles  = []string{"2 .", "1024 4"}
)

var moreExamples = []example{
	{Game: "drain", What: "comments and a fence", Text: "```text\n# 3 colours\n122 // top\n# next\n113\n```\n", Board: bricks},
	{Game: "drain", What: "a size, and words below", Text: "3x2\n122\n113\n\nBest score: 1,002", Board: bricks},
	{Game: "drain", What: "a size line above packed rows", Text: "3 2\n\n122\n113", Board: bricks},
	{Game: "drain", What: "column names and margins", Text: "a;b;c;\n\"1\";\"2\";\"2\";\n1;1;3;\n;;;\n", Board: bricks},
	{Game: "drain", What: "code", Text: "board = np.array([[0, 1, 1],\n  [0, 0, 2]])", Board: bricks},
	{Game: "drain", What: "a list of rows", Text: `["122", "113"]`, Board: bricks},
	{Game: "drain", What: "letters under a title", Text: "Level 3 [hard]\nr g g\nr r b", Board: bricks},
	{Game: "drain", What: "blank cells", Text: "1\t\t\n1\t2\t2", Board: []string{"1 . .", "1 2 2"}},
	{Game: "drain", What: "a slip in the first row", Text: "1 o 2\n1 1 3", Error: `row 1: column 2: unknown mark "o"`},
	{Game: "drain", What: "a first row like a size", Text: "2 3 3\n1 2 2\n1 1 3", Warning: "may give the size"},
	{Game: "drain", What: "ten colours", Text: "01234\n56709", Error: "limit is 9 colours"},
	{Game: "drain", What: "a save file", Text: "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", Error: "saved game of Same Game"},
	{Game: "drain", What: "a contest's file", Text: `{"columns": 2, "rows": 1, "board": [[0], [0]]}`, Error: "another program's JSON"},
	{Game: "match3", What: "specials from 0", Text: "0,1x,0\n1,0,2\n0,2,1", Board: []string{"1 2x 1", "2 1 3", "1 3 2"}},
	{Game: "2048", What: "a word in the first row", Text: "NaN,0,0\n2,2,0\n0,0,0", Error: "row 1: column 1"},
	{Game: "2048", What: "an error in the first row", Text: "#REF!,0,0\n2,2,0\n0,0,0", Error: "row 1: column 1"},
	{Game: "2048", What: "grouped digits, and a blank row under a title", Text: "Mine\t\t\n\t\t\n2\t\t\n1,024\t4\t\n", Board: []string{". . .", "2 . .", "1024 4 ."}},
	{Game: "2048", What: "a separator after each row", Text: "2,,\n1024,4,", Board: tiles},
	{Game: "2048", What: "a record", Text: `{"format": 1, "game": "2048"}`, Error: "game record"},
	{Game: "2048", What: "Markdown", Text: "| A | B |\n|:-:|---|\n| 2 | - |\n| 1024 | 4 |", Board: tiles},
	{Game: "2048", What: "a drawn box", Text: "┌─┬─┐\n│2│ │\n├─┼─┤\n│1024│4│\n└─┴─┘", Board: tiles},
	{Game: "2048", What: "tabs that only line up", Text: "\t2\t\t.\n\t1024\t4", Board: tiles},
	{Game: "2048", What: "JSON with null", Text: "[[2, null], [1024.0, 4]]", Board: tiles},
	{Game: "2048", What: "a spreadsheet that is not square", Text: "2,,\n4,8,2", Board: []string{"2 . .", "4 8 2"}, Warning: "3x2"},
	{Game: "2048", What: "a blank column beside zeros", Text: "2,0,\n0,4,\n8,8,", Board: []string{"2 .", ". 4", "8 8"}, Warning: "2x3"},
	{Game: "2048", What: "a spreadsheet without its last tabs", Text: "2\t\t\t4\n\t8\t2", Warning: "blank ones were skipped"},
}

func examples(t testing.TB) []example {
	data, err := os.ReadFile("testdata/boards.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Clone(moreExamples)
	for line := range strings.Lines(string(data)) {
		var e example
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatal(err)
		}
		all = append(all, e)
	}
	return all
}

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	says := func(err error, want string) bool {
		return (err != nil) == (want != "") && strings.Contains(fmt.Sprint(err), want)
	}
	for _, e := range examples(t) {
		record, warnings, err := read(e.Game, e.Text)
		if !says(err, e.Error) || !says(errors.Join(warnings...), e.Warning) || e.Board != nil && !slices.Equal(record.Board, e.Board) {
			t.Errorf("%s: got %q, the warnings %q and the error %v", e.What, record.Board, warnings, err)
		}
	}
}

func TestColoursThatTheBoardOverridesAreReported(t *testing.T) {
	for colours, want := range map[int]int{0: 0, 2: 1, 3: 0, 5: 1} {
		if _, warnings, _ := Read("122\n113", Bricks, drain.Start, game.Record{Colours: colours}); len(warnings) != want {
			t.Errorf("with %d colours the warnings are %q", colours, warnings)
		}
	}
}

// The rules' own notation is the slow, obvious reader.
func TestWhatTheRulesReadIsReadTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"drain", "match3", "2048"}).Draw(t, "game")
		marks := map[string][]string{"drain": {"1", "2", "3", "."}, "match3": {"1", "2", "3", "2x", "1B"}, "2048": {"2", "4", "16", "."}}[name]
		gap := rapid.SampledFrom([]string{"", " ", "  ", "\t", " \t"}).Draw(t, "gap")
		margin := rapid.SampledFrom([]string{"", " ", "\n"}).Draw(t, "margin")
		width := rapid.IntRange(1, 4).Draw(t, "width")
		var rows []string
		for range rapid.IntRange(1, 4).Draw(t, "height") {
			rows = append(rows, strings.Join(rapid.SliceOfN(rapid.SampledFrom(marks), width, width).Draw(t, "row"), gap))
		}
		_, want, err := puzzles[name].rules(game.Record{Game: name, Specials: name == "match3", Board: rows})
		if err != nil {
			return
		}
		text := margin + strings.Join(rows, "\n"+margin)
		if got, _, err := read(name, text); err != nil || !slices.Equal(got.Board, want.Board) {
			t.Fatalf("%q was read as %q (%v), want %q", text, got.Board, err, want.Board)
		}
	})
}

// Whatever is read gives a short error, or a board that reads back the same.
func FuzzRead(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for name := range puzzles {
			record, _, err := read(name, text)
			if err != nil {
				if len(err.Error()) > 500 {
					t.Fatalf("the error is %q", err)
				}
				continue
			}
			if again, _, err := read(name, strings.Join(record.Board, "\n")); err != nil || !slices.Equal(again.Board, record.Board) {
				t.Fatalf("%s: %q read back as %q (%v)", name, record.Board, again.Board, err)
			}
		}
	})
}
