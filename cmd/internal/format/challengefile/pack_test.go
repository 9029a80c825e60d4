package challengefile

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/lattice"
)

func TestAPackSurvivesItsFile(t *testing.T) {
	cube, _ := lattice.Builtin("cube-4")
	own, err := lattice.Read("row", strings.NewReader("mesh = 'hex'\nalign = 3\nlayers = ['o o o . o']"))
	if err != nil {
		t.Fatal(err)
	}
	want := Pack{ID: "mixed", Game: "any", Name: "A little of all", About: "It's a test.", Own: true}
	for _, record := range []game.Record{
		{Lattice: cube, Target: 1, Opening: "swap", Challenge: &game.Challenge{ID: "a", Goal: "win", Within: 2, Start: []game.Move{"0,0,0"}}},
		{Lattice: own, Challenge: &game.Challenge{ID: "b", Name: "Row", Goal: "score", Points: 2, Stars: []int{3, 4}}},
		{Board: []string{"2 .", "4 4"}, Spawn: "edge", Seed: 7, Challenge: &game.Challenge{ID: "c", Goal: "tile", Tile: 8, Free: 1}},
		{Mesh: lattice.Hex, Size: game.Size{W: 5, H: 5, D: 1}, Colours: 4, Specials: true, Challenge: &game.Challenge{
			ID: "d", Goal: "level", Level: &game.Match3Level{Layout: []string{"o o", "o o"}, Collect: []int{0, 9}},
		}},
	} {
		record.Game = want.Game
		want.Challenges = append(want.Challenges, Challenge{Record: record, Text: "Try.", Solution: []game.Move{"1,1,1"}})
	}
	text, err := want.TOML()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read("packs/07-mixed.toml", bytes.NewReader(text), nil)
	if err != nil || len(got.Challenges) != len(want.Challenges) {
		t.Fatalf("%v in\n%s", err, text)
	}
	for i, c := range got.Challenges {
		w := want.Challenges[i]
		if c, err = c.Built(); err != nil || !bytes.Equal(c.Record.JSON(), w.Record.JSON()) || c.Text != w.Text || !reflect.DeepEqual(c.Solution, w.Solution) {
			t.Errorf("got %s, want %s", c.Record.JSON(), w.Record.JSON())
		}
	}
	if got.Challenges, want.Challenges = nil, nil; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOneChallengeMayStandAtTheTop(t *testing.T) {
	p, err := Read("Mine.toml", strings.NewReader("\ufeffGame = 'Drain'\r\nGOAL = 'Clear'\r\nboard = '''\r\n\r\n  1 1\r\n  2 2\r\n'''"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if r := p.Challenges[0].Record; r.Game != "drain" || p.Challenges[0].Handle() != "Mine" || r.Challenge.Goal != "clear" || !reflect.DeepEqual(r.Board, []string{"1 1", "2 2"}) {
		t.Errorf("got %s", r.JSON())
	}
}

func TestABadFileGetsItsLineAndCause(t *testing.T) {
	const head = "game = 'drain'\n[[challenge]]\ngoal = 'clear'\n"
	for text, want := range map[string]string{
		"":                                  `the key "game" is missing`,
		"game = 'drain'":                    "the file holds no challenge",
		head + "withn = 3":                  `line 4: unknown key "withn": did you mean "within"?`,
		head + "within = 'three'":           "line 4: within must be a whole number",
		head + "within = -3":                "line 2: -3 is negative",
		head + "board = ['1 1']":            "line 4: board must be rows of text",
		head + "name = “Mine”":              "line 4: this line has a curly quote",
		head + "\n[[challenge]]\n":          `line 5: the key "goal" is missing`,
		head + "lattice = 'cub-5'":          `line 2: lattice: unknown lattice "cub-5"`,
		"name = 'x'\n" + head:               `only "game", "pack" and "about"`,
		head + strings.Repeat("#\n", 1<<19): "the file is too large; the limit is 1 MiB",
	} {
		if _, err := Read("bad.toml", strings.NewReader(text), nil); err == nil || !strings.HasPrefix(err.Error(), "bad.toml: "+want) {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("game = 'align'\n[[challenge]]\ngoal = 'win'\nlattice = {mesh = 'hex', layers = ['oooo']}\nstart = ['0,0,0']")
	f.Add("game = '2048'\ngoal = 'tile'\ntile = 8\nboard = '''\n4 4\n. .'''")
	f.Fuzz(func(t *testing.T, text string) {
		p, _ := Read("f.toml", strings.NewReader(text), nil)
		for _, c := range p.Challenges {
			if c.Record.Challenge == nil || !strings.HasPrefix(c.Place, "f.toml") {
				t.Errorf("got %+v", c)
			}
		}
	})
}
