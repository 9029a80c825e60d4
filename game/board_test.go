package game_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/lattice"
)

var boardCases = []struct {
	outline     game.Outline
	size        game.Size
	cells, axes int
}{
	{game.Box, game.Size{W: 1, H: 1, D: 1}, 1, 2},
	{game.Box, game.Size{W: 5, H: 3, D: 1}, 15, 2},
	{game.Box, game.Size{W: 2, H: 3, D: 4}, 24, 3},
	{game.Hexagon, game.Size{W: 5, H: 5, D: 1}, 19, 3},
	{game.HexColumns, game.Size{W: 5, H: 4, D: 1}, 20, 3},
}

func forEachBoard(t *testing.T, check func(t *testing.T, b *game.Board)) {
	for _, c := range boardCases {
		t.Run(fmt.Sprint(c.outline, " ", c.size), func(t *testing.T) {
			b, err := game.NewBoard(c.outline, c.size)
			if err != nil {
				t.Fatal(err)
			}
			if b.Len() != c.cells || len(b.Axes()) != c.axes || b.Size() != c.size || b.Outline() != c.outline {
				t.Fatalf("%d cells and axes %v", b.Len(), b.Axes())
			}
			check(t, b)
		})
	}
}

func TestNeighboursAreTheCellsOneUnitAway(t *testing.T) {
	forEachBoard(t, func(t *testing.T, b *game.Board) {
		for cell := range b.Len() {
			var want []int
			for other := range b.Len() {
				p, q := b.Place(b.Cell(cell)), b.Place(b.Cell(other))
				if math.Abs(math.Hypot(math.Hypot(p[0]-q[0], p[1]-q[1]), p[2]-q[2])-1) < 1e-9 {
					want = append(want, other)
				}
			}
			if got := slices.Sorted(slices.Values(b.Neighbours(cell))); !slices.Equal(got, want) {
				t.Errorf("neighbours of %s: %v, want %v", b.CellName(cell), got, want)
			}
		}
	})
}

func TestColumnsStandUprightWhereThingsFall(t *testing.T) {
	forEachBoard(t, func(t *testing.T, b *game.Board) {
		if up := b.Place(lattice.Cell{Y: 1}); b.Outline() != game.Hexagon && up != [3]float64{0, 1, 0} {
			t.Errorf("up is %v", up)
		}
	})
}

var numbers = game.Notation{
	Read: func(mark string) (game.Piece, error) {
		digits, bomb := strings.CutSuffix(mark, "b")
		n, err := strconv.Atoi(digits)
		if err != nil {
			return game.Piece{}, fmt.Errorf("bad mark %q", mark)
		}
		if bomb {
			return game.Piece{Value: n, Power: game.Bomb}, nil
		}
		return game.Piece{Value: n}, nil
	},
	Write: func(p game.Piece) string {
		if p.Power == game.Bomb {
			return strconv.Itoa(p.Value) + "b"
		}
		return strconv.Itoa(p.Value)
	},
}

func TestNamesAndTextAgree(t *testing.T) {
	forEachBoard(t, func(t *testing.T, b *game.Board) {
		pieces := make([]game.Piece, b.Len())
		for cell := range pieces {
			pieces[cell].Value = cell + 1
		}
		rows := numbers.Format(b, pieces)
		if again, got, err := numbers.Parse(b.Outline(), rows); err != nil || again.Size() != b.Size() || !slices.Equal(got, pieces) {
			t.Fatalf("%q reads as %v, %v", rows, got, err)
		}
		for cell := range b.Len() {
			name := b.CellName(cell)
			if found, err := b.FindCell(name); found != cell || err != nil {
				t.Errorf("%s is cell %d, not %d (%v)", name, cell, found, err)
			}
			var x, y, z int
			if _, err := fmt.Sscanf(name+",0", "%d,%d,%d", &x, &y, &z); err != nil {
				t.Fatal(err)
			}
			row := len(rows) - 1 - y
			if mark := strings.Fields(strings.Split(rows[row], "|")[z])[x]; mark != strconv.Itoa(cell+1) || b.TextRow(cell) != row+1 {
				t.Errorf("%s is not at its place in %q", name, rows)
			}
		}
	})
}

func TestFindCellRefusesOtherNames(t *testing.T) {
	forEachBoard(t, func(t *testing.T, b *game.Board) {
		var found []string
		for x := -3; x < 9; x++ {
			for y := -3; y < 9; y++ {
				for _, z := range []string{"", ",-1", ",0", ",1", ",2", ",3", ",4", ",0,0"} {
					name := fmt.Sprint(x, ",", y, z)
					if _, err := b.FindCell(name); err == nil {
						found = append(found, name)
					}
				}
			}
		}
		if len(found) != b.Len() {
			t.Errorf("%d cells have the names %q", b.Len(), found)
		}
	})
}

func TestPackedRows(t *testing.T) {
	packed := numbers
	packed.Packed = true
	b, pieces, err := packed.Parse(game.Box, []string{".2B3", " 1  2\t3 "})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := packed.Format(b, pieces), []string{". 2b 3", "1 2 3"}; !slices.Equal(got, want) {
		t.Errorf("rows = %q, want %q", got, want)
	}
}

func TestBadBoardText(t *testing.T) {
	for _, c := range []struct {
		outline game.Outline
		rows    []string
		want    string
	}{
		{game.Box, nil, "no rows"},
		{game.Box, []string{""}, "no cell"},
		{game.Box, []string{"1 2", "1"}, "board row 2: it has 1 cells, but should have 2"},
		{game.Box, []string{"1 2", "1 2 3"}, "board row 2: it has 3 cells"},
		{game.Box, []string{"1 2", "1 x"}, `board row 2: column 2: bad mark "x"`},
		{game.Box, []string{"1 | 2", "1"}, "board row 2: it has 1 slices"},
		{game.Box, []string{strings.Repeat("1 ", 1001)}, "1,000"},
		{game.Box, slices.Repeat([]string{strings.Repeat("1 ", 257)}, 256), "65,536"},
		{game.Hexagon, []string{"1", "1"}, "odd number of rows"},
		{game.HexColumns, []string{"1 | 1"}, "flat"},
	} {
		if _, _, err := numbers.Parse(c.outline, c.rows); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want %q", err, c.want)
		}
	}
}

func TestSizeText(t *testing.T) {
	for text, want := range map[string]string{"4x5": "4x5", "4 X 5": "4x5", "4×5×6": "4x5x6", "4x5x1": "4x5"} {
		var size game.Size
		if err := size.UnmarshalText([]byte(text)); err != nil || size.String() != want || size.D < 1 {
			t.Errorf("%q is %+v, %v", text, size, err)
		}
	}
	for _, text := range []string{"", "4", "4x", "0x4", "4x-1", "1x2x3x4", "4.5x4", "4x99999999999999999999"} {
		if new(game.Size).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
