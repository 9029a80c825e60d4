package game_test

import (
	"testing"

	"tetrad/game"
)

func TestSpacesStandForCommasOnlyWhereThatIsClear(t *testing.T) {
	for _, c := range []struct {
		depth       int
		typed, want string
	}{
		{1, "3 4", "3,4"}, {1, " 3\t 4 ", "3,4"}, {1, "3, 4", "3,4"}, {2, "3 4 1", "3,4,1"},
		{1, "34", ""}, {1, "3 4 0", ""}, {1, "0 3,4", ""}, {2, "3 4", ""}, {2, "3 4,1", ""},
	} {
		board, err := game.NewBoard(game.Box, game.Size{W: 40, H: 5, D: c.depth})
		if err != nil {
			t.Fatal(err)
		}
		if cell, err := board.FindCell(c.typed); (err != nil) != (c.want == "") || err == nil && board.CellName(cell) != c.want {
			t.Errorf("%q at depth %d: got %s, %v; want %q", c.typed, c.depth, board.CellName(cell), err, c.want)
		}
	}
}
