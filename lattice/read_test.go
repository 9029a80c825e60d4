package lattice_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tetrad/lattice"
)

const everyKey = `name = "Café"
mesh = "kepler"
align = 3
diagonals = false
shape = "box"
size = [2, 1, 1]
layers = ["""
. . o

o
""", "", ".o"]
add = [[0, 0, -1], [0, 0, 0]]
remove = [[1, 0, 0], [7, 7, 7]]
`

func TestEveryKey(t *testing.T) {
	got := fmt.Sprint(mustRead(t, everyKey).Design())
	if want := "{Café kepler 3 false [0,0,-1 0,0,0 2,0,0 0,1,0 1,0,2]}"; got != want {
		t.Errorf("design = %s, want %s", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(everyKey)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(everyKey) }
	want := mustRead(t, everyKey).Design()
	for name, file := range map[string]string{
		"BOM":          "\ufeff" + everyKey,
		"CRLF":         edit("\n", "\r\n"),
		"UTF-16":       encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1252": encode(charmap.Windows1252),
		"letter case":  edit("mesh", "MESH", "add", "Add", "kepler", "Kepler", "box", "BOX", ".o", ".O"),
		"fcc":          edit("kepler", "FCC"),
		"3.0":          edit("3", "3.0", "[2,", "[2e0,", "-1", "-1.0"),
		"other digits": edit("3", "0x3", "[2,", "[+2,", "7, 7", "1_0, 0b1"),
		"tabs":         edit(" ", "\t"),
		"quoted keys":  edit("align", `"align"`, `"box"`, `' box '`),
	} {
		if l, err := read(file); err != nil || !reflect.DeepEqual(l.Design(), want) {
			t.Errorf("%s: read otherwise (%v)", name, err)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	const cubic, hex = `mesh="cubic"; `, `mesh="hex"; `
	for _, c := range []struct{ file, want string }{
		{` `, `the file is empty`},
		{`align=3`, `the key "mesh" is missing`},
		{cubic, `the board has no cell`},
		{`# note; mesh="cubik"`, `line 2: unknown mesh "cubik": did you mean "cubic"?`},
		{`mesh=3`, `line 1: mesh must be a name in quotes, not 3`},
		{cubic + `aling=4`, `line 2: unknown key "aling": did you mean "align"?`},
		{cubic + `ad=[; [1,1,1],; ]`, `line 2: unknown key "ad": did you mean "add"?`},
		{cubic + `MESH="hex"`, `line 2: the key "mesh" is given twice`},
		{cubic + `[board]`, `line 2: "board" starts a table`},
		{cubic + `size.x=1`, `line 2: "size" starts a table`},
		{cubic + `name=5`, `line 2: name must be text in quotes, not 5`},
		{cubic + `name="` + strings.Repeat("n", 256) + `"`, `line 2: the name has 256 characters; the limit is 255`},
		{cubic + `align=2`, `line 2: align must be a whole number from 3 to 8, not 2`},
		{cubic + `align=3.5`, `line 2: align must be a whole number from 3 to 8, not 3.5`},
		{cubic + `diagonals="yes"`, `line 2: diagonals must be true or false, not the text "yes"`},
		{cubic + `diagonals=True`, `line 2, column 11: write true in lower case`},
		{cubic + `shape=box`, `line 2, column 7: text goes in quotes, as in "box"`},
		{cubic + `name=“x”`, `line 2, column 6: “ is a curly quote`},
		{cubic + "align\u00a0= 3", `line 2, column 6: this is a no-break space`},
		{cubic + `radius=2,5`, `line 2, column 9: unexpected comma`},
		{cubic + `size=[1,2`, `line 2, column 9: array is incomplete`},
		{cubic + `shape="bal"`, `line 2: unknown shape "bal": did you mean "ball"?`},
		{cubic + `shape="prism"`, `line 2: the shape "prism" does not suit the cubic mesh`},
		{cubic + `shape="box"`, `line 2: a box needs the key "size"`},
		{cubic + `shape="box"; size=[2,2,2]; radius=1`, `line 4: the key "radius" does not apply to a box, which takes size`},
		{cubic + `add=[[0,0,0]]; height=1`, `line 3: the key "height" does not apply to a board without a shape`},
		{cubic + `shape="box"; size=[2,2]`, `line 3: size must be three numbers`},
		{cubic + `shape="box"; size=[2,0,2]`, `line 3: size must be 1 or more on every side`},
		{cubic + `shape="ball"; radius=-1`, `line 3: radius must be 0 or more, not -1`},
		{cubic + `shape="ball"; radius=-nan`, `line 3: radius must be 0 or more, not NaN`},
		{cubic + `shape="ball"; radius=2020-01-01`, `line 3: radius must be a number`},
		{hex + `shape="prism"; radius=1.5; height=1`, `line 3: the radius of a prism must be a whole number`},
		{hex + `shape="prism"; radius=1; height=0`, `line 4: height must be 1 or more`},
		{cubic + `add=[1,2,3]`, `line 2: add must be a list of cells in two pairs of brackets`},
		{cubic + `add=[; [1,2,3],; [1,2],; ]`, `line 4: a cell of add must be three numbers`},
		{cubic + `add=[[1,2,0.5]]`, `line 2: a number in a cell of add must be a whole number, not 0.5`},
		{cubic + `add=[[0,0,0]]; remove=[[0,0,0]]`, `line 3: the board has no cell left`},
		{cubic + `layers="oo"`, `line 2: layers must be a list`},
		{cubic + `layers=[1]`, `line 2: each of the layers must be text`},
		{cubic + `layers=["""; oo; """, """; oo; ; o x; """]`, `line 7: layers: unknown mark "x" at 1,1,1`},
		{cubic + `layers=["oo\n\u001b"]`, `line 2: layers: unknown mark "\x1b" at 0,1,0`},
	} {
		if _, err := read(c.file); err == nil || !strings.HasPrefix(err.Error(), "board.toml: "+c.want) {
			t.Errorf("%s:\n got %v\nwant %s", c.file, err, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	const box = `shape="box"; size=`
	for _, c := range []struct{ keys, want string }{
		{box + `[64,32,32]`, ""},
		{box + `[64,32,32]; add=[[-1,0,0]]`, "line 4: the board has too many cells; the limit is 65,536"},
		{box + `[64,32,32]; add=[[-1,0,0]]; remove=[[0,0,0]]`, ""},
		{box + `[41,40,40]; remove=[[-1,0,0]]`, "65,536"},
		{box + `[1000,1000,1000]`, "line 3: the box has too many cells; the limit is 65,536"},
		{box + `[2147483647,2147483647,2147483647]`, "65,536"},
		{box + `[9223372036854775807,2,1e300]`, "65,536"},
		{`shape="ball"; radius=inf`, "65,536"},
		{box + `[1001,1,1]; add=[[-1000,-1000,1000]]`, ""},
		{box + `[1002,1,1]`, "line 3: cell 1001,0,0 is too far out; the limit for coordinates is ±1,000"},
		{`add=[[0,0,-1001]]`, "±1,000"},
		{`layers=["` + strings.Repeat("o", 1002) + `"]`, "±1,000"},
		{`layers=["` + strings.Repeat(strings.Repeat("o", 300)+`\n`, 300) + `"]`, "65,536"},
		{`add=[[[0]]]`, "line 2: lists are nested too deeply; the limit is 2"},
		{`add=` + strings.Repeat("[", 1<<20), "nested"},
		{`add=[` + strings.Repeat("[0,0,0],", 200_000) + `]`, "the limit is 500,000 values"},
		{`add=[[0,0,0]] #` + strings.Repeat(",", 600_000), ""},
		{strings.Repeat("#", 16<<20), "the limit is 16 MiB"},
	} {
		_, err := read(`mesh="cubic"; ` + c.keys + `; diagonals=false`)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60s: error = %v, want %q", c.keys, err, c.want)
		}
	}
}

func TestABoardTakesItsFilesName(t *testing.T) {
	l, err := lattice.Read(filepath.Join("boards", "my first board.toml"), strings.NewReader("mesh='hex'\nadd=[[0,0,0]]"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(l.Design()); got != "{my first board hex 4 true [0,0,0]}" {
		t.Errorf("defaults = %s", got)
	}
}

func TestANameCannotHoldATerminalEscape(t *testing.T) {
	if got := mustRead(t, `name="a\u001b[2J\nb"; mesh="hex"; add=[[0,0,0]]`).Name(); got != "a\ufffd[2J b" {
		t.Errorf("name = %q", got)
	}
}

func TestJSONReadsAsTheFileDoes(t *testing.T) {
	for text, want := range map[string]string{
		`"Cube-4"`: "cube-4 has 64",
		`{"MESH": "Hex", "shape": "prism", "radius": 1.0, "height": 2, "diagonals": false}`: "custom has 14",
		`"cube4"`:                           `did you mean "cube-4"?`,
		`4`:                                 "must be the name of a built-in board",
		`{"mesh": "hex", "sise": [1]}`:      `did you mean "size"?`,
		`{"mesh": "hex", "mesh": "hex"}`:    "given twice",
		`{"mesh": null}`:                    "mesh must be a name",
		`{"mesh": "hex", "size": {"x": 1}}`: "takes an object",
		`{"mesh": "hex", "add": [[[]]]}`:    "nested too deeply",
		`{"mesh": "hex", "add": [` + strings.Repeat("0,", 500_000) + `0]}`: "500,000",
	} {
		var l lattice.Lattice
		got := fmt.Sprint(json.Unmarshal([]byte(text), &l), " ", l.Name(), " has ", l.Len())
		if !strings.Contains(got, want) {
			t.Errorf("%.80s: got %s, want %s", text, got, want)
		}
	}
}
