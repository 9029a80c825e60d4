package match3

import (
	"regexp"
	"strconv"
	"strings"

	"tetrad/game"
	"tetrad/lattice/usererr"
)

var notation = game.Notation{Read: readCube, Write: writeCube, Packed: true}

// powers holds the letter that follows a special cube's colour. Lines along the
// first, second and third of Board.Axes are x, y and z.
var powers = map[string]game.Piece{
	"":  {},
	"x": {Power: game.Line},
	"y": {Power: game.Line, Axis: 1},
	"z": {Power: game.Line, Axis: 2},
	"b": {Power: game.Bomb},
	"r": {Power: game.Rainbow},
}

var spacedComma = regexp.MustCompile(`\s*,\s*`)

// Swap writes the move that swaps the cubes on two cells.
func (s *State) Swap(a, b int) game.Move {
	return game.Move(s.Board().CellName(a) + " " + s.Board().CellName(b))
}

// Spell returns a move as records write it. A swap is written as Moves lists it.
func (s *State) Spell(move game.Move) game.Move {
	a, b, err := s.Cells(move)
	if err != nil {
		return move
	}
	return s.Swap(min(a, b), max(a, b))
}

// Cells reads the two cells of a move, which may also be four numbers with no
// comma at all. It does not ask whether the move is legal.
func (s *State) Cells(move game.Move) (a, b int, err error) {
	names := strings.Fields(spacedComma.ReplaceAllString(string(move), ","))
	if len(names) == 4 && !strings.Contains(string(move), ",") {
		names = []string{names[0] + " " + names[1], names[2] + " " + names[3]}
	}
	if len(names) != 2 {
		return 0, 0, usererr.New("a swap is written \"x,y x,y\", not %.40q", move)
	}
	if a, err = s.Board().FindCell(names[0]); err != nil {
		return 0, 0, err
	}
	b, err = s.Board().FindCell(names[1])
	return a, b, err
}

func readCube(mark string) (game.Piece, error) {
	cube, known := powers[mark[1:]]
	if !known || mark[0] < '1' || mark[0] > '9' {
		return game.Piece{}, usererr.New("unknown mark %.40q: a cube is a colour from 1 to 9, then x, y, z, b or r if it is special", mark)
	}
	cube.Value = int(mark[0] - '0')
	return cube, nil
}

func writeCube(cube game.Piece) string {
	mark := strconv.Itoa(cube.Value)
	if cube.Value == dealt {
		mark = dealtMark
	}
	for letter, power := range powers {
		if power.Power == cube.Power && power.Axis == cube.Axis {
			mark += letter
		}
	}
	return mark
}
