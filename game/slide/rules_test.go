package slide_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
)

func rows(board string) []string { return strings.Split(board, "/") }

func TestSlides(t *testing.T) {
	const (
		cube    = ". . . | . . . | . . ./. . . | . 2 . | . . ./. . . | . . . | . . ."
		hexagon = ". . ./. . . ./. . 2 . ./. . . ./. . ."
	)
	for _, c := range []struct {
		mesh        lattice.Mesh
		board, move string
		want        string
		points      int
	}{
		{lattice.Cubic, ". . . ./4 4 4 .", "right", ". . . ./. . 4 8", 8},
		{lattice.Cubic, "2 2 4 8/2 2 2 2", " LEFT ", "4 4 8 ./4 4 . .", 12},
		{lattice.Cubic, "2 ./. 4/2 8", "up", "4 4/. 8/. .", 4},
		{lattice.Cubic, "65536 ./65536 .", "down", ". ./131072 .", 131072},
		{lattice.Cubic, cube, "in", ". . . | . . . | . . ./. . . | . . . | . 2 ./. . . | . . . | . . .", 0},
		{lattice.Cubic, cube, "out", ". . . | . . . | . . ./. 2 . | . . . | . . ./. . . | . . . | . . .", 0},
		{lattice.Hex, hexagon, "left", ". . ./. . . ./2 . . . ./. . . ./. . .", 0},
		{lattice.Hex, hexagon, "up-left", "2 . ./. . . ./. . . . ./. . . ./. . .", 0},
		{lattice.Hex, hexagon, "up-right", ". . 2/. . . ./. . . . ./. . . ./. . .", 0},
		{lattice.Hex, hexagon, "down-left", ". . ./. . . ./. . . . ./. . . ./2 . .", 0},
		{lattice.Hex, hexagon, "down-right", ". . ./. . . ./. . . . ./. . . ./. . 2", 0},
	} {
		s, _ := start(t, game.Record{Mesh: c.mesh, Board: rows(c.board)})
		next, steps := play(t, s, game.Move(c.move))
		tiles := tilesOf(next)
		for _, step := range spawned(steps) {
			tiles[step.To] = game.Piece{}
		}
		notation := game.Notation{Write: func(tile game.Piece) string { return strconv.Itoa(tile.Value) }}
		if got := notation.Format(s.Board(), tiles); !slices.Equal(got, rows(c.want)) || next.Scores()[0] != c.points {
			t.Errorf("%s on %s gives %q for %v, want %s for %d", c.move, c.board, got, next.Scores(), c.want, c.points)
		}
	}
}

func TestBothHalvesOfAMergeTravel(t *testing.T) {
	s, _ := start(t, game.Record{Board: rows("16 32/8 8")})
	_, steps := play(t, s, "left")
	eight, sixteen := game.Piece{Value: 8}, game.Piece{Value: 16}
	want := []game.Step{
		{Kind: game.Merged, From: 0, To: 0, Piece: eight},
		{Kind: game.Merged, From: 1, To: 0, Piece: eight},
		{Kind: game.Appeared, Beat: 1, Piece: sixteen},
		{Kind: game.Scored, Beat: 1, Piece: sixteen, Points: 16},
		{Kind: game.Appeared, Beat: 1, From: 1, To: 1, Piece: steps[len(steps)-1].Piece}, // on the last empty cell
	}
	if !slices.Equal(steps, want) {
		t.Errorf("got %+v, want %+v", steps, want)
	}
}

func TestWinningOnTheLastPossibleMove(t *testing.T) {
	s, _ := start(t, game.Record{Board: rows("16 32/1024 1024")})
	next, _ := play(t, s, "left")
	if s.Won() || !next.Won() || !next.Over() || next.Best() != 2048 {
		t.Errorf("%q: won %v, over %v", next.Rows(), next.Won(), next.Over())
	}
	if _, _, err := next.Play("right"); !errors.Is(err, game.ErrOver) {
		t.Errorf("a move after the end: %v", err)
	}
}

func TestPlayGoesOnAfterAWin(t *testing.T) {
	s, _ := start(t, game.Record{Board: rows(". . ./2048 . 2048")})
	if next, _ := play(t, s, "left"); !next.Won() || next.Over() {
		t.Errorf("%q: won %v, over %v", next.Rows(), next.Won(), next.Over())
	}
}

func TestEdgeSpawnsGoInsideWhenTheEdgeIsFull(t *testing.T) {
	s, _ := start(t, game.Record{Mesh: lattice.Hex, Spawn: slide.SpawnEdge, Board: rows("8 16 32/16 32 64 8/8 . . . 16/16 32 64 8/8 16 32")})
	next, _ := play(t, s, "left")
	if row := strings.Fields(next.Rows()[2]); row[4] == "." || (row[2] == ".") == (row[3] == ".") {
		t.Errorf("the middle row is %q; want one new tile on the edge and one inside", row)
	}
}

func TestIllegalMoves(t *testing.T) {
	s, _ := start(t, game.Record{Board: rows("2 ./4 .")})
	for move, want := range map[game.Move]string{
		"left": "no tile can move left",
		"in":   "(choices: left, right, up, down)",
		"":     "unknown direction",
	} {
		if _, _, err := s.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", move, err, want)
		}
	}
}

func TestStartMakesTheRecordWhole(t *testing.T) {
	_, got := start(t, game.Record{Board: rows(" 2  . ./. . 4"), Size: flat(8, 8), Spawn: "Edge"})
	if want := (game.Record{Board: rows("2 . ./. . 4"), Size: flat(3, 2), Spawn: "edge"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for _, offer := range slide.Offers() {
		if _, setup := start(t, offer); !reflect.DeepEqual(setup.Redealt(0), offer) {
			t.Errorf("%+v was dealt as %+v", offer, setup)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, record := range map[string]game.Record{
		"board row 2: it has 1 cells, but should have 2":            {Board: rows("2 2/2")},
		"board row 2: column 1: the tile 6 is not a power of two":   {Board: rows("2 2/6 2")},
		"board row 1: column 2: the tile 1 is not a power of two":   {Board: rows("2 1/2 2")},
		`board row 1: column 1: unknown mark "-2"`:                  {Board: rows("-2 2/2 2")},
		"the tile 2147483648 is past the limit of 1073741824":       {Board: rows("2147483648 2/2 2")},
		"the tile 99999999999999999999 is past the limit":           {Board: rows("99999999999999999999 2/2 2")},
		"the board has no tile":                                     {Board: rows(". ./. .")},
		"no cubic board of 9x2; it offers":                          {Board: rows("2 . . . . . . . ./. . . . . . . . .")},
		"no cubic board of 1x4; it offers flat boards from 2x2 to ": {Size: flat(1, 4)},
		"no cubic board of 5x5x5":                                   {Size: game.Size{W: 5, H: 5, D: 5}},
		"no hex board of 4x4":                                       {Mesh: lattice.Hex, Size: flat(4, 4)},
		"no kepler board":                                           {Mesh: lattice.Kepler},
		`unknown spawn "corner"`:                                    {Spawn: "corner"},
		`2048 has no option "colours"`:                              {Colours: 5},
	} {
		if _, _, err := slide.Start(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// cycle takes the legal moves in turn.
func cycle(t testing.TB, s *slide.State, limit int, visit func(*slide.State, game.Move)) *slide.State {
	for i := 0; i < limit && !s.Over(); i++ {
		moves := s.Moves()
		visit(s, moves[i%len(moves)])
		s, _ = play(t, s, moves[i%len(moves)])
	}
	return s
}

// A seed must replay alike for ever: never change these figures.
func TestSeedsAreFrozen(t *testing.T) {
	for _, c := range []struct {
		record game.Record
		want   string
	}{
		{game.Record{}, "scores 772, 3b830753"},
		{game.Record{Size: flat(5, 4), Spawn: slide.SpawnEdge}, "scores 752, 6a3aa798"},
		{game.Record{Size: game.Size{W: 3, H: 3, D: 3}}, "scores 1692, 14a329e5"},
		{game.Record{Size: game.Size{W: 4, H: 4, D: 4}}, "scores 8492, 5cb53ba5"},
		{game.Record{Mesh: lattice.Hex}, "scores 2312, e59b8c96"},
	} {
		s, _ := start(t, c.record.Redealt(7))
		history := crc32.NewIEEE()
		s = cycle(t, s, 100, func(s *slide.State, _ game.Move) { _, _ = fmt.Fprint(history, s.Rows()) })
		if got := fmt.Sprintf("scores %d, %08x", s.Scores()[0], history.Sum32()); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func FuzzBoard(f *testing.F) {
	f.Add(". . . ./4 4 4 .", "right", false)
	f.Add("2 . .|. . .|. . 4/. . .|. 2 .|. . ./8 . .|. . .|. . 8", "in", false)
	f.Add("2 . ./. . . ./. . 2 . ./. . . ./. . 1024", "up-left", true)
	f.Fuzz(func(t *testing.T, text, move string, hex bool) {
		record := game.Record{Board: rows(text), Spawn: slide.SpawnEdge}
		if hex {
			record.Mesh = lattice.Hex
		}
		state, setup, err := slide.Start(record)
		if err != nil {
			return
		}
		s := state.(*slide.State)
		if again, _ := start(t, setup); !slices.Equal(tilesOf(again), tilesOf(s)) {
			t.Fatalf("%q reads back as %q", setup.Board, again.Rows())
		}
		if next, _, err := s.Play(game.Move(move)); err == nil {
			s = next.(*slide.State)
		}
		checkMoves(t, s, setup.Spawn)
	})
}

func BenchmarkOpenLongGame(b *testing.B) {
	const length = 20000
	s, record := start(b, game.Record{Size: flat(8, 8)})
	cycle(b, s, length, func(_ *slide.State, move game.Move) { record.Moves = append(record.Moves, move) })
	for b.Loop() {
		if session, err := game.Open(slide.Start, record); err != nil || session.Played() != length {
			b.Fatalf("the game of %d moves did not open at move %d: %v", len(record.Moves), length, err)
		}
	}
}
