package lattice_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

// roundTrip checks that both written forms of a board load to the same design.
func roundTrip(l *lattice.Lattice) error {
	fromTOML, err := lattice.Read("", bytes.NewReader(l.TOML()))
	if err != nil || !reflect.DeepEqual(fromTOML.Design(), l.Design()) {
		return fmt.Errorf("this loads otherwise (%w):\n%s", err, l.TOML())
	}
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	var fromJSON lattice.Lattice
	if err := json.Unmarshal(text, &fromJSON); err != nil || !reflect.DeepEqual(fromJSON.Design(), l.Design()) {
		return fmt.Errorf("this loads otherwise (%w):\n%s", err, text)
	}
	return nil
}

func TestWrittenBoardsLoadAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if err := roundTrip(drawBoard(t)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAwkwardBoardsLoadAlike(t *testing.T) {
	for _, file := range []string{
		`name='"Q" \ #1 <é> 😀'; mesh="hex"; add=[[-1000,1000,-1000],[1000,1000,1000]]`,
		`mesh="hex"; shape="prism"; radius=0; height=1001`,
		`mesh="hex"; shape="prism"; radius=1; height=1; add=[[0,0,1000],[1,0,1000],[0,1,1000],[-1,0,1000]]`,
		`mesh="kepler"; shape="box"; size=[1001,1,1]`,
	} {
		if err := roundTrip(mustRead(t, file)); err != nil {
			t.Error(err)
		}
	}
}

func TestTOMLIsTheShortestForm(t *testing.T) {
	for _, c := range []struct{ mesh, keys string }{
		{"cubic", `shape = "box"; size = [5, 4, 3]`},
		{"cubic", `shape = "box"; size = [5, 5, 5]; add = [[-1, 0, 0], [2, 2, 5]]; remove = [[2, 2, 2]]`},
		{"cubic", `shape = "ball"; radius = 2.3`},
		{"hex", `shape = "prism"; radius = 3; height = 4; add = [[0, 0, 4]]`},
		{"kepler", `shape = "cuboctahedron"; radius = 2`},
		{"kepler", `shape = "ball"; radius = 2.7; remove = [[0, 0, 0]]`},
		{"kepler", `shape = "pyramid"; height = 7; remove = [[0, 0, 6]]`},
		{"cubic", `layers = ["""; o . o .; . . . .; . o . o; """, """; . o . o; o o . .; o . o .; """]; add = [[-1, 0, 0]]`},
		{"hex", `add = [[-5, 0, 0], [900, 900, 900]]`},
	} {
		file := fmt.Sprintf(`name = "n"; mesh = %q; align = 4; diagonals = true; %s; `, c.mesh, c.keys)
		if got, want := string(mustRead(t, file).TOML()), strings.ReplaceAll(file, "; ", "\n"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestJSONHoldsTheWholeBoardEvenIfBuiltIn(t *testing.T) {
	l, err := lattice.Builtin("cube-4")
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"name": "cube-4", "mesh": "cubic", "align": 4, "diagonals": true, "shape": "box", "size": [4, 4, 4]}`
	for range 2 {
		text, err := l.MarshalJSON()
		if err != nil || string(text) != want {
			t.Errorf("JSON = %s, %v", text, err)
		}
		clear(text) // the caller's copy is its own
	}
}

func FuzzLattice(f *testing.F) {
	f.Add([]byte(everyKey))
	f.Add([]byte("mesh='fcc'\nshape='pyramid'\nheight=3.0"))
	f.Add([]byte("mesh='hex'\nshape='ball'\nradius=1.8\nremove=[[0,0,0]]"))
	for _, mesh := range meshes {
		f.Add(lattice.Starter(mesh))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		l, err := lattice.Read("fuzz.toml", bytes.NewReader(file))
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "fuzz.toml: ") || textfile.Printable(message) != message || len(message) > 1000 {
				t.Fatalf("unfit message %q", message)
			}
			return
		}
		if l.Len() > 1000 {
			return // slow, and no different
		}
		l.Figures().Warnings()
		if err := roundTrip(l); err != nil {
			t.Fatal(err)
		}
	})
}
