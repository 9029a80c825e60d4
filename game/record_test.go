package game_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/lattice"
)

func readRecord(text string) (game.Record, error) {
	record, _, err := game.ReadRecord("save.json", strings.NewReader(text))
	return record, err
}

// fullRecord sets every field but the lattice.
func fullRecord() game.Record {
	return game.Record{
		Format: 3, Game: "match3", Target: 20, Opening: "swap", Rule: "follow", Clock: game.Clock{Days: 3}, Challenge: &game.Challenge{Goal: "win"},
		Players: []game.Player{{Name: `Zoë "Z"`, Colour: 2, Wins: 3}, {Computer: game.Hard}},
		Seed:    math.MaxUint64, Mesh: lattice.Hex, Size: game.Size{W: 2, H: 3, D: 4}, Colours: 6,
		Deal: "random", Specials: true, Mode: "timed", Spawn: "edge",
		Board: []string{"1 2", ". 4"}, Solution: []game.Move{"0,0"},
		ID: "abc", Daily: "2026-01-02", TimeLimit: 120, Elapsed: 1e-7, UsedUndo: true, UsedHint: true,
		Moves: []game.Move{"0,0 0,1", "<\t>"}, Redo: []game.Move{"left"},
	}
}

func TestEveryFieldSurvivesAFile(t *testing.T) {
	want := fullRecord()
	for field, value := range reflect.ValueOf(want).Fields() {
		if value.IsZero() && field.Name != "Lattice" {
			t.Errorf("fullRecord does not set %s", field.Name)
		}
	}
	standard, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range [][]byte{want.JSON(), standard} {
		if got, err := readRecord(string(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nreads as %+v, %v", text, got, err)
		}
	}
}

func TestJSONLayout(t *testing.T) {
	puzzle := game.Record{Format: 1, Game: "drain", Board: []string{"1 2", "1 3"}, Redo: []game.Move{}}
	want := `{
  "format": 1,
  "game": "drain",
  "seed": 0,
  "board": [
    "1 2",
    "1 3"
  ],
  "moves": []
}
`
	if got := string(puzzle.JSON()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	match, err := readRecord(`{"format": 1, "game": "align", "lattice": "cube-4"}`)
	if err != nil {
		t.Fatal(err)
	}
	match.Moves = slices.Repeat([]game.Move{"1,2,3"}, 50)
	text := string(match.JSON())
	if !strings.Contains(text, `"target": 0`) || !strings.Contains(text, `"size": [4, 4, 4]`) || strings.Contains(text, "seed") || strings.Count(text, "\n") != 13 {
		t.Errorf("got\n%s", text)
	}
}

func TestATimeThatIsNoNumberDoesNotLoseTheGame(t *testing.T) {
	record := game.Record{Format: 1, Game: "match3", Elapsed: math.NaN(), Moves: []game.Move{"a"}}
	if got, err := readRecord(string(record.JSON())); err != nil || got.Elapsed != 0 || len(got.Moves) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	const clean = `{"format": 1, "game": "drain", "seed": 9007199254740993, "colours": 3, "moves": ["1,0"]}`
	want := game.Record{Format: 1, Game: "drain", Seed: 1<<53 + 1, Colours: 3, Moves: []game.Move{"1,0"}}
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff\r\n" + strings.ReplaceAll(clean, ", ", ",\r\n\t"),
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"letter case":  strings.ToUpper(clean),
		"3.0":          strings.NewReplacer("3,", "3.0,", " 1,", " 1.00,").Replace(clean),
		"escapes":      strings.Replace(clean, "1,0", `\u0031,0`, 1),
		"null":         `{"lattice": null, "board": null, "size": null, ` + clean[1:],
		"later keys":   `{"name": "mine", "note": "", "date": 1, "stars": {"moves": [3]}, ` + clean[1:],
	} {
		if got, err := readRecord(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadRecords(t *testing.T) {
	with := func(keys string) string { return `{"format": 1, "game": "align",` + "\n" + keys + "}" }
	for _, c := range []struct{ text, want string }{
		{" \n", "the file is empty"},
		{`[1]`, "line 1, column 1: a record must be an object in braces, not a list"},
		{`{"format": 1, "ga`, "line 1, column 17: the file stops here"},
		{with(`"moves": ["a",]`), "line 2, column 15: JSON allows no comma before a closing bracket"},
		{with(`"moves": []`) + "{}", "line 2, column 13: this is not valid JSON"},
		{`{"game": "align"}`, `the key "format" is missing`},
		{`{"format": 0}`, "line 1, column 12: format must be 1, 2 or 3, not 0"},
		{`{"format": "1"}`, `line 1, column 12: format must be 1, 2 or 3, not "1"`},
		{`{"format": 1}`, `the key "game" is missing`},
		{`{"format": 1, "game": 2048}`, "line 1, column 23: game must be text in quotes, not 2048"},
		{with(`"move": []`), `line 2, column 9: unknown key "move": did you mean "moves"?`},
		{with(`"colors": 3`), `line 2, column 11: unknown key "colors": did you mean "colours"?`},
		{with(`"GAME": "drain"`), `line 2, column 9: the key "game" is given twice`},
		{with(`"moves": "a"`), "line 2, column 10: moves must be a list"},
		{with(`"moves": ["a", [1,2,3]]`), "line 2, column 16: item 2 of moves must be text in quotes, not a list"},
		{with(`"target": -1`), "line 2, column 11: target must be a whole number, 0 or more, not -1"},
		{with(`"target": 1.5`), "line 2, column 11: target must be a whole number"},
		{with(`"target": 9223372036854775808`), "line 2, column 11: target is too large"},
		{with(`"seed": 18446744073709551616`), "line 2, column 9: seed is too large; the limit is 18446744073709551615"},
		{with(`"elapsed": -1`), "line 2, column 12: elapsed must be a number of seconds"},
		{with(`"time_limit": 1e300`), "line 2, column 15: time_limit must be a number of seconds"},
		{with(`"specials": {}`), "line 2, column 13: specials must be true or false, not an object"},
		{with(`"size": [4, 4]`), "line 2, column 9: size must be text in quotes"},
		{with(`"mesh": "hx"`), `line 2, column 9: unknown mesh "hx": did you mean "hex"?`},
		{with(`"lattice": "cube5"`), `line 2, column 12: lattice: unknown lattice "cube5": did you mean "cube-5"?`},
		{with(`"lattice": {"mesh": "hex"}`), "line 2, column 12: lattice: the board has no cell"},
		{with(`"players": {}`), "line 2, column 12: players must be a list"},
		{with(`"players": ["a"]`), "line 2, column 13: a player must be an object"},
		{with(`"players": [{},{},{}]`), "line 2, column 19: there are too many players; the limit is 2"},
		{with(`"players": [{"colour": 3}]`), "line 2, column 13: player 1: the colour is 3"},
		{with(`"players": [{"wins": 1000000001}]`), "line 2, column 13: player 1: wins is"},
		{with(`"players": [{"computer": "herd"}]`), `line 2, column 26: unknown level "herd"`},
		{with(`"players": [{"name": "` + strings.Repeat("é", 65) + `"}]`), "line 2, column 22: name has 65 characters; the limit is 64"},
		{with(strings.Repeat(`"x":0,`, 100) + `"x":0`), "line 2, column 593: there are too many keys"},
		{with(`"x": ` + strings.Repeat("[", 20_000)), "line 2, column 10005: lists and objects are nested too deeply"},
		{strings.Repeat(" ", 16<<20+1), "the file is too large; the limit is 16 MiB"},
	} {
		if _, err := readRecord(c.text); err == nil || !strings.HasPrefix(err.Error(), "save.json: "+c.want) || errors.Is(err, game.ErrNewerFormat) {
			t.Errorf("%.80s:\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

func TestANewerFormatIsRecognisedWhateverElseChanged(t *testing.T) {
	if _, err := readRecord(`{"moves": 7, "colors": 1, "lattice": [], "format": 4}`); !errors.Is(err, game.ErrNewerFormat) {
		t.Errorf("error = %v", err)
	}
}

func TestANameCannotHoldATerminalEscape(t *testing.T) {
	record, err := readRecord(`{"format": 1, "game": "align", "players": [{"name": "a\u001b[2J"}]}`)
	if err != nil || record.Players[0].Name != "a\ufffd[2J" {
		t.Errorf("got %+v, %v", record.Players, err)
	}
}

func TestRestartedAndRedealt(t *testing.T) {
	want := fullRecord()
	want.ID, want.Elapsed, want.UsedUndo, want.UsedHint, want.Moves, want.Redo = "", 0, false, false, nil, nil
	if got := fullRecord().Restarted(); !reflect.DeepEqual(got, want) {
		t.Errorf("restarted: %+v", got)
	}
	want.Seed, want.Board, want.Solution, want.Daily = 5, nil, nil, ""
	if got := fullRecord().Redealt(5); !reflect.DeepEqual(got, want) {
		t.Errorf("redealt: %+v", got)
	}
}

// largestMatch has every cell of a board at the limit played, with the longest coordinates and no shape to abbreviate them.
func largestMatch(t testing.TB) game.Record {
	record := game.Record{Format: 1, Game: "align"}
	design := lattice.Design{Name: "far", Align: 4}
	for i := range lattice.MaxCells {
		c := lattice.Cell{X: i%64 - 1000, Y: i/64%32 - 1000, Z: i/2048 - 1000}
		design.Cells = append(design.Cells, c)
		record.Moves = append(record.Moves, game.Move(c.String()))
	}
	var err error
	if record.Lattice, err = lattice.New(design); err != nil {
		t.Fatal(err)
	}
	return record
}

func TestTheLargestMatchFitsInARecord(t *testing.T) {
	want := largestMatch(t)
	got, err := readRecord(string(want.JSON()))
	if err != nil || !slices.Equal(got.Moves, want.Moves) || !reflect.DeepEqual(got.Lattice.Design(), want.Lattice.Design()) {
		t.Errorf("it reads otherwise (%v)", err)
	}
}

func BenchmarkLargestRecord(b *testing.B) {
	record := largestMatch(b)
	text := string(record.JSON())
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			record.JSON()
		}
		b.ReportMetric(float64(len(text))/(1<<20), "MiB")
	})
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			if _, err := readRecord(text); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestUnknownKeysAreWarnedOfAtAnyDepth(t *testing.T) {
	_, warnings, err := game.ReadRecord("f", strings.NewReader(`{"Format": 2, "game": "align", "note": 1, "players": [{"nam": "A", "name": "B"}],
		"challenge": {"xx": 1, "level": {"yy": 1}}, "zz": 1, "one too many": 1}`))
	want := `the key "note" is unknown, and is not used
the key "nam" is unknown, and is not used; did you mean "name"?
the key "xx" is unknown, and is not used
the key "yy" is unknown, and is not used
the key "zz" is unknown, and is not used`
	if got := fmt.Sprint(errors.Join(warnings...)); err != nil || got != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}
