package drain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tetrad/game"
	"tetrad/game/drain"
)

var goodBoards = map[string][]string{
	"\n12\n\n  34  \n":                    {"1 2", "3 4"},
	"1 . .\r\n9\t2 .":                     {"1 . .", "9 2 ."},
	"1.|..\n12|3.":                        {"1 . | . .", "1 2 | 3 ."},
	"4x3c3s2:1,3,3,2,3,2,1,2,3,2,3,3\n":   {"1 3 3 2", "3 2 1 2", "3 2 3 3"},
	"\n 2X2C4S1R:1, 0,\n4, 2":             {"1 .", "4 2"},
	"1x2:9,8":                             {"9", "8"},
	strings.Repeat("1", 64) + "\n\n\n\n ": {strings.Repeat("1 ", 63) + "1"},
}

var badBoards = map[string]string{
	" \n":                     "no rows",
	"123\n12":                 "row 2: it has 2 cells, but should have 3",
	"12\n1?":                  `row 2: column 2: unknown mark "?"`,
	"10\n11":                  `row 1: column 2: unknown mark "0"`,
	"1 22\n1 1":               `row 1: column 2: unknown mark "22"`,
	"1\x1b":                   `unknown mark "\x1b"`,
	"..\n12\n1.":              "row 2: column 2: the brick is floating",
	"11|1.\n11|..":            "row 1: slice 2, column 1: the brick is floating",
	"1..\n1.2":                "row 2: column 3: the brick has an empty column to its left",
	"11|.1":                   "row 1: slice 2, column 2: the brick has an empty column",
	"11|11\n11":               "row 2: it has 1 slices",
	"123456789|123456789":     "9x1x2; the limit for a deep one is 8",
	"1|1|1|1|1|1|1|1|1":       "row 1: it is past the limit of 64 cells, or 8 slices",
	strings.Repeat("1", 65):   "row 1: it is past the limit of 64 cells",
	strings.Repeat("1\n", 65): "row 65: the limit is 64 rows",

	"2x2c3s2:1,2,3":            "lists 3 cells, but 2x2 needs 4",
	"2x2c3s2:1,2,4,3":          `row 2: column 1: "4" is not a colour from 1 to 3`,
	"2x1c3s2:1,":               `row 1: column 2: "" is not a colour`,
	"1x2c3s2:1,0":              "row 1: column 1: the brick is floating",
	"2x2c3s2#12345":            "random seed",
	"2x1c10:1,1":               "10 colours; the limit is 1 to 9",
	"2x1q:1,1":                 `not "2x1q"`,
	"0x1:":                     "the limit is 1 to 64",
	"99999999999999999999x2:1": "the limit is 1 to 64",
}

func TestReadBoard(t *testing.T) {
	for text, want := range goodBoards {
		if got, err := drain.ReadBoard(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q and %v, want %q", text, got, err, want)
		}
	}
	for text, want := range badBoards {
		if _, err := drain.ReadBoard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestARecordsBoardIsCheckedToo(t *testing.T) {
	for _, rows := range [][]string{{}, {""}, {"1", "."}, {".1"}, slices.Repeat([]string{"1"}, 65)} {
		if _, _, err := drain.Start(game.Record{Board: rows}); err == nil {
			t.Errorf("%q was accepted", rows)
		}
	}
}

func FuzzBoard(f *testing.F) {
	for text := range goodBoards {
		f.Add(text)
	}
	for text := range badBoards {
		f.Add(text)
	}
	f.Fuzz(checkBoardText)
}

func FuzzGameID(f *testing.F) {
	f.Add(4, 3, "c3s2", "1,3,3,2,3,2,1,2,3,2,3,3")
	f.Add(2, 2, "c9s1r", "1,0,9,9")
	f.Add(1, 1, "", "0")
	f.Fuzz(func(t *testing.T, width, height int, options, cells string) {
		checkBoardText(t, fmt.Sprintf("%dx%d%s:%s", width, height, options, cells))
	})
}

// checkBoardText wants a short, printable error, or a board that reads back the same and can be played.
func checkBoardText(t *testing.T, text string) {
	rows, err := drain.ReadBoard(text)
	if err != nil {
		if len(err.Error()) > 500 || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("the error is %q", err)
		}
		return
	}
	if again, err := drain.ReadBoard(strings.Join(rows, "\n")); err != nil || !slices.Equal(again, rows) {
		t.Fatalf("%q read back as %q (%v)", rows, again, err)
	}
	if state, _ := start(t, game.Record{Board: rows}); !state.Over() {
		next, _, err := state.Play(state.Moves()[0])
		if err != nil {
			t.Fatal(err)
		}
		start(t, game.Record{Board: next.(game.Puzzle).Rows()})
	}
}
