package lattice_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/lattice"
)

func TestBuiltinFiguresMatchTheWorkedCases(t *testing.T) {
	data, err := os.ReadFile("testdata/lattices.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases map[string]map[string]json.RawMessage
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for name, want := range cases {
		l, err := lattice.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		var got map[string]json.RawMessage
		if printed, err := json.Marshal(l.Figures()); err != nil || json.Unmarshal(printed, &got) != nil {
			t.Fatal(name, err)
		}
		for key := range want {
			if string(got[key]) != string(want[key]) {
				t.Errorf("%s: %s = %s, want %s", name, key, got[key], want[key])
			}
		}
	}
}

func TestBuiltinsAreNamedAfterTheirFilesAndPlayable(t *testing.T) {
	for _, name := range lattice.BuiltinNames() {
		l, err := lattice.Builtin(strings.ToUpper(name))
		if err != nil {
			t.Fatal(err)
		}
		if f := l.Figures(); f.Name != name || f.Lines == 0 || f.Dead > 0 && name != "kepler" {
			t.Errorf("%s: %+v", name, f)
		}
	}
	for _, name := range []string{"cube5", "../lattices/cube-5"} {
		if _, err := lattice.Builtin(name); err == nil || !strings.Contains(err.Error(), "did you mean") {
			t.Errorf("%s: error = %v", name, err)
		}
	}
}

func TestStartersLoadWithoutWarnings(t *testing.T) {
	for _, mesh := range meshes {
		l, err := lattice.Read("starter.toml", bytes.NewReader(lattice.Starter(mesh)))
		if err != nil {
			t.Fatal(err)
		}
		if f := l.Figures(); f.Mesh != mesh || f.Warnings() != nil {
			t.Errorf("%v: %+v, %q", mesh, f, f.Warnings())
		}
	}
}

// stepsByDistance finds the steps to a cell's neighbours from positions alone.
func stepsByDistance(mesh lattice.Mesh, diagonals bool) []lattice.Cell {
	return slices.DeleteFunc(block(2), func(c lattice.Cell) bool {
		is := func(length float64) bool { return math.Abs(distance(mesh.Position(c), [3]float64{})-length) < 1e-9 }
		neighbour := is(1) || diagonals && (is(math.Sqrt2) || mesh == lattice.Cubic && is(math.Sqrt(3)))
		return !neighbour
	})
}

func TestDirectionsFollowFromDistances(t *testing.T) {
	for _, mesh := range meshes {
		for _, diagonals := range []bool{false, true} {
			var got []lattice.Cell
			for _, step := range mesh.Directions(diagonals) {
				got = append(got, step, lattice.Cell{}.Sub(step))
			}
			if want := stepsByDistance(mesh, diagonals); !sameCells(got, want) {
				t.Errorf("%v, diagonals %v: steps %v, want %v", mesh, diagonals, got, want)
			}
		}
	}
}

// slowLines walks both ways from every cell, and keys each long row by its two ends.
func slowLines(d lattice.Design) map[[2]lattice.Cell][]lattice.Cell {
	has, lines := setOf(d.Cells), map[[2]lattice.Cell][]lattice.Cell{}
	for _, step := range d.Mesh.Directions(d.Diagonals) {
		for _, c := range d.Cells {
			for has[c.Sub(step)] {
				c = c.Sub(step)
			}
			var row []lattice.Cell
			for ; has[c]; c = c.Add(step) {
				row = append(row, c)
			}
			if len(row) >= d.Align {
				lines[[2]lattice.Cell{row[0], row[len(row)-1]}] = row
			}
		}
	}
	return lines
}

func TestLinesMatchASlowSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawBoard(t)
		got := map[[2]lattice.Cell][]lattice.Cell{}
		for number, line := range l.Lines() {
			ends := [2]lattice.Cell{l.Cell(line[0]), l.Cell(line[len(line)-1])}
			for at, i := range line {
				got[ends] = append(got[ends], l.Cell(i))
				if !slices.Contains(l.Crossings(i), lattice.Crossing{Line: int32(number), At: int32(at)}) {
					t.Fatalf("cell %v does not know of line %d", l.Cell(i), number)
				}
			}
		}
		if want := slowLines(l.Design()); !reflect.DeepEqual(got, want) {
			t.Fatalf("lines = %v, want %v", got, want)
		}
	})
}

func TestRowsCoverTheBoardAlongAnyStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, step := drawBoard(t), drawCell(t, 2)
		if step == (lattice.Cell{}) {
			step.Y = -1
		}
		has := setOf(l.Design().Cells)
		var covered []lattice.Cell
		for _, row := range l.Rows(step) {
			c := l.Cell(row[0])
			broken := has[c.Sub(step)]
			for _, i := range row {
				broken = broken || l.Cell(i) != c
				covered, c = append(covered, c), c.Add(step)
			}
			if broken || has[c] {
				t.Fatalf("%v is not a whole row along %v", row, step)
			}
		}
		if !sameCells(covered, l.Design().Cells) {
			t.Fatalf("the rows along %v cover %v", step, covered)
		}
	})
}

func TestFiguresMatchASlowCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawBoard(t)
		d := l.Design()
		want := lattice.Figures{
			Name: d.Name, Mesh: d.Mesh, Align: d.Align, Cells: len(d.Cells),
			Directions: len(stepsByDistance(d.Mesh, d.Diagonals)) / 2,
		}
		through := map[lattice.Cell]int{}
		for _, c := range d.Cells {
			through[c] = 0
		}
		for _, line := range slowLines(d) {
			want.Lines++
			for at, c := range line {
				through[c]++
				want.Segments += min(at, 1)
				if at+d.Align <= len(line) {
					want.Windows++
				}
			}
		}
		counts := slices.Sorted(maps.Values(through))
		want.MinLines, want.MaxLines = counts[0], counts[len(counts)-1]
		want.Histogram = make([]int, want.MaxLines+1)
		for _, n := range counts {
			want.Histogram[n]++
		}
		want.Dead = want.Histogram[0]
		if got := l.Figures(); !reflect.DeepEqual(got, want) || got.HighestScore() != want.Segments {
			t.Fatalf("figures = %+v, want %+v", got, want)
		}
	})
}

func TestWarnings(t *testing.T) {
	for file, want := range map[string][]string{
		`mesh="cubic"; shape="box"; size=[4,4,4]`:                nil,
		`mesh="cubic"; shape="box"; size=[3,3,3]`:                {"No line of 4 spheres fits, so no match can start on this board."},
		`mesh="cubic"; shape="box"; size=[4,4,4]; add=[[9,9,9]]`: {"1 sphere lies on no line and can never score."},
		`mesh="kepler"; shape="cuboctahedron"; radius=2`: {
			"6 spheres lie on no line and can never score.",
			"12 spheres lie on only one line, while the best is on 6.",
		},
	} {
		if got := mustRead(t, file).Figures().Warnings(); !slices.Equal(got, want) {
			t.Errorf("%s: warnings = %q, want %q", file, got, want)
		}
	}
}

func TestNewRefusesBadDesigns(t *testing.T) {
	one := []lattice.Cell{{}}
	for want, design := range map[string]lattice.Design{
		"no cell":        {Align: 4},
		"65,536":         {Align: 4, Cells: block(20)},
		"±1,000":         {Align: 4, Cells: []lattice.Cell{{Y: -1001}}},
		"from 3 to 8":    {Align: 9, Cells: one},
		"no mesh number": {Align: 4, Cells: one, Mesh: 3},
		"limit is 255":   {Align: 4, Cells: one, Name: strings.Repeat("é", 256)},
	} {
		if _, err := lattice.New(design); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func TestALatticeDoesNotShareItsCells(t *testing.T) {
	cells := []lattice.Cell{{X: 1}, {}, {X: 1}}
	l, err := lattice.New(lattice.Design{Align: 3, Cells: cells})
	if err != nil {
		t.Fatal(err)
	}
	cells[1].Z, l.Design().Cells[0].Z = 5, 5
	if got := fmt.Sprint(l.Design().Cells); got != "[0,0,0 1,0,0]" {
		t.Errorf("cells = %s", got)
	}
}

func TestParseCell(t *testing.T) {
	if c, err := lattice.ParseCell(" -1, 2 ,3 "); err != nil || c != (lattice.Cell{X: -1, Y: 2, Z: 3}) {
		t.Errorf("cell = %v, %v", c, err)
	}
	for _, text := range []string{"", "1,2", "1,2,3,4", "1,,3", "1,2,z", "1,2,99999999999999999999"} {
		if c, err := lattice.ParseCell(text); err == nil {
			t.Errorf("%q was read as %v", text, c)
		}
	}
}
