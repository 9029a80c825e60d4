package match3_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

// firstWave draws the board after the first wave, before anything falls: "."
// where a cube went, the mark's letter for a new special cube, and "o" elsewhere.
func firstWave(s *match3.State, steps []game.Step) string {
	cubes := cubesOf(s)
	for cell := range cubes {
		cubes[cell].Power = game.Plain
	}
	for _, step := range steps {
		switch {
		case step.Wave == 1 && step.Kind == game.Went:
			cubes[step.From] = game.Piece{}
		case step.Wave == 1 && step.Kind == game.Appeared:
			cubes[step.To] = step.Piece
		}
	}
	sketch := game.Notation{Write: func(cube game.Piece) string {
		return [...]string{game.Plain: "o", game.Line: "xyz"[cube.Axis:][:1], game.Bomb: "b", game.Rainbow: "r"}[cube.Power]
	}}
	return strings.ReplaceAll(strings.Join(sketch.Format(s.Board(), cubes), "/"), " ", "")
}

func TestFirstWave(t *testing.T) {
	plain, special, hex := game.Record{}, game.Record{Specials: true}, game.Record{Specials: true, Mesh: lattice.Hex}
	for _, c := range []struct {
		what        string
		record      game.Record
		board, move string
		want        string
	}{
		{"a gap breaks a run", plain, "1.1121/234345", "4,1 5,1", "o....o/oooooo"},
		{"both halves of a swap count", plain, "112/221", "2,0 2,1", ".../..."},
		{"both arms of an L", plain, "3145/4156/1211", "0,0 1,0", "o.oo/o.oo/o..."},
		{"both arms of a T", plain, "314/516/121/314", "1,0 1,1", "o.o/o.o/.../ooo"},
		{"a run that stood from the start", plain, "4445/1121", "2,0 3,0", "...o/...o"},
		{"four without specials", plain, "3415/1121", "2,0 2,1", "oooo/...."},

		{"four in a row", special, "3415/1121", "2,0 2,1", "oooo/..x."},
		{"four in a column", special, "13/21/14/15", "0,2 1,2", ".o/yo/.o/.o"},
		{"an L", special, "3145/4156/1211", "0,0 1,0", "o.oo/o.oo/ob.."},
		{"five", special, "34156/11211", "2,0 2,1", "ooooo/..r.."},
		{"a line", special, "345/456/1y13/561", "2,0 2,1", ".oo/.oo/.../.oo"},
		{"a bomb", special, "34534/45645/211b32/56316/34534", "3,1 3,2", "oo.oo/o...o/...../o...o/oo.oo"},
		{"a chain", special, "23453/45234/1x1216y", "2,0 3,0", "oooo./oooo./....."},
		{"a rainbow and a plain cube", special, "2343/1r324", "0,0 1,0", "o.o./..oo"},
		{"a rainbow in a blast", special, "23435/45654/1x1213r", "2,0 3,0", "o.o.o/ooooo/....."},
		{"a rainbow is in no run", special, "3453/1r121", "0,0 0,1", ".oo./.ooo"},
		{"two lines", special, "3456/41x2x3/5634", "1,1 2,1", "o..o/..../o..o"},
		{"a line and a bomb", special, "34563/45634/51b2x45/34563/45634", "1,2 2,2", "o...o/...../...../...../o...o"},
		{"two bombs", special, "34563/45634/56345/1b2b456", "0,0 1,0", "..ooo/...oo/....o/....."},
		{"a rainbow and a line", special, "3452/4534/5345/1r2x53", "0,0 1,0", "ooo./ooo./ooo./...."},
		{"two rainbows", special, "345/1r2r3", "0,0 1,0", ".../..."},

		{"hex: four rising to the right", hex, "4561/2312/1145", "3,1 3,2", "oooo/oo.x/..oo"},
		{"hex: a line along the third axis", hex, "1z562/3416/4135/5623", "1,2 1,1", ".ooo/o..o/ooo./oooo"},
		{"hex: two lines", hex, "34563/45634/561x45/342x63/45634", "2,1 2,2", "oo.oo/.o.o./...../...../....."},
	} {
		t.Run(c.what, func(t *testing.T) {
			c.record.Board = strings.Split(c.board, "/")
			s, _ := start(t, c.record)
			_, steps := play(t, s, game.Move(c.move))
			if got := firstWave(s, steps); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			checkMove(t, s, game.Move(c.move))
		})
	}
}

func TestIllegalMoves(t *testing.T) {
	s, _ := start(t, game.Record{Board: []string{"1 1 . 1", "2 2 3 2"}})
	for move, want := range map[game.Move]string{
		"0,0 0,1":     "makes no run",
		"0,0 1,0":     "makes no run",
		"2,1 3,1":     "empty cell",
		"0,0 1,1":     "do not share a side",
		"0,0 0,0":     "do not share a side",
		"3,0 4,0":     "off the board",
		"2,0":         "a swap is written",
		"2,0 3,0 3,1": "a swap is written",
		"a,b c,d":     "is written x,y",
	} {
		if _, _, err := s.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", move, err, want)
		}
	}
	if next := checkMove(t, s, " 3, 0   2 ,0 "); slices.Contains(cubesOf(next), game.Piece{}) {
		t.Errorf("the first move left a gap: %q", next.Rows())
	}
}

func TestMovesModeEndsAfterThirty(t *testing.T) {
	s, _ := start(t, game.Record{Mode: match3.ModeMoves})
	last := s.Moves()[0]
	for want := 30; want > 0; want-- {
		if left, limited := s.MovesLeft(); left != want || !limited || s.Over() {
			t.Fatalf("%d moves are left, want %d", left, want)
		}
		s, _ = play(t, s, s.Moves()[0])
	}
	if _, _, err := s.Play(last); !errors.Is(err, game.ErrOver) || !s.Over() || s.Moves() != nil {
		t.Errorf("after the last move: %v, %q", err, s.Moves())
	}
}

// A seed must replay alike for ever: never change these figures.
func TestSeedsAreFrozen(t *testing.T) {
	for _, c := range []struct {
		record game.Record
		want   string
	}{
		{game.Record{}, "2 5 1 3 3 4 3 4 scores 5690, ec21936b"},
		{game.Record{Specials: true}, "2 5 1 3 3 4 3 4 scores 10930, 29860f3d"},
		{game.Record{Specials: true, Mesh: lattice.Hex}, "2 6 7 6 4 6 6 scores 8990, e82a13a0"},
		{game.Record{Size: flat(4, 4), Colours: 9}, "2 9 3 5 scores 3760, 53db6c31"},
		{game.Record{Size: flat(8, 8), Colours: 3, Specials: true, Mesh: lattice.Hex}, "2 3 2 1 2 3 3 1 scores 11195650, 84039d4b"},
		{game.Record{Board: []string{"1 2 3", "2 3 1", "3 1 2"}}, "3 3 1 scores 3520, 86f8b860"},
	} {
		c.record.Seed = 7
		s, setup := start(t, c.record)
		history := crc32.NewIEEE()
		for i := range 100 {
			_, _ = fmt.Fprint(history, s.Rows())
			moves := s.Moves()
			s, _ = play(t, s, moves[i%len(moves)])
		}
		if got := fmt.Sprintf("%s scores %d, %08x", setup.Board[0], s.Scores()[0], history.Sum32()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
