package match3_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

func TestStartMakesTheRecordWhole(t *testing.T) {
	for _, c := range []struct{ given, want game.Record }{
		{
			game.Record{Board: []string{"1121"}, Size: flat(9, 9), TimeLimit: 60},
			game.Record{Board: []string{"1 1 2 1"}, Size: flat(4, 3), Colours: 6, Mode: "endless"},
		},
		{
			game.Record{Board: []string{"88B28"}, Specials: true, Mode: " Timed"},
			game.Record{Board: []string{"8 8b 2 8"}, Size: flat(4, 3), Colours: 8, Specials: true, Mode: "timed", TimeLimit: 120},
		},
		{
			game.Record{Board: []string{"1 1 2 1"}, Colours: 3, Mode: "timed", TimeLimit: 60},
			game.Record{Board: []string{"1 1 2 1"}, Size: flat(4, 3), Colours: 3, Mode: "timed", TimeLimit: 60},
		},
	} {
		s, got := start(t, c.given)
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
		if _, limited := s.MovesLeft(); limited || s.Waves() == nil {
			t.Errorf("%+v opens with limited moves or nil waves", got)
		}
		start(t, got.Redealt(1))
	}
}

func TestOffersAreDealtAsOffered(t *testing.T) {
	for _, offer := range match3.Offers() {
		_, setup := start(t, offer)
		if !reflect.DeepEqual(setup.Redealt(0), offer) {
			t.Errorf("%+v was dealt as %+v", offer, setup)
		}
	}
}

func TestABoardWithNoSwapIsReshuffled(t *testing.T) {
	for _, board := range [][]string{{"123", "231", "312"}, {"1", "2", "3", "4"}, {"111", "111"}, {"...", "...", "1.."}} {
		s, _ := start(t, game.Record{Board: board})
		checkSettled(t, s)
	}
}

// Reshuffling tries until it has a swap, so it must never be given a board that cannot have one.
func TestSmallBoardsAreRefusedOrPlayable(t *testing.T) {
	for _, mesh := range []lattice.Mesh{lattice.Cubic, lattice.Hex} {
		for _, colours := range []int{match3.MinColours, match3.MaxColours} {
			for size := range 36 {
				board := slices.Repeat([]string{strings.Repeat("1", 1+size%6)}, 1+size/6)
				state, _, err := match3.Start(game.Record{Mesh: mesh, Colours: colours, Board: board})
				if err == nil {
					checkSettled(t, state.(*match3.State))
				} else if !strings.Contains(err.Error(), "too small") {
					t.Errorf("%v %q: %v", mesh, board, err)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, record := range map[string]game.Record{
		"board row 2: it has 2 cells, but should have 3":     {Board: []string{"1 2 3", "1 2"}},
		`board row 2: column 3: unknown mark "0"`:            {Board: []string{"123", "120"}},
		`board row 1: column 1: unknown mark "1q"`:           {Board: []string{"1q 2 3"}},
		`board row 1: column 2: unknown mark "é"`:            {Board: []string{"1 é 3"}},
		"board row 1: the cube at 1,1 floats":                {Board: []string{"123", "1.3"}},
		"board row 2: the cube at 2,0 has colour 5":          {Board: []string{"123", "125"}, Colours: 4},
		`board row 1: "2b" is a special cube`:                {Board: []string{"12b3", "123"}},
		`board row 1: "2z" clears a third axis`:              {Board: []string{"12z3", "123"}, Specials: true},
		"a board of 2x2 is too small":                        {Board: []string{"12", "21"}},
		"a board of 6x1 is too small":                        {Board: []string{"112112"}, Mesh: lattice.Hex}, // the row zigzags
		"a board of 3x1 is too small":                        {Board: []string{"121"}},
		"no cubic board of 21x1; it offers":                  {Board: []string{strings.Repeat("1", 21)}},
		"no cubic board of 2x8; it offers":                   {Size: flat(2, 8)},
		"no cubic board of 4x4x4; it offers":                 {Size: game.Size{W: 4, H: 4, D: 4}},
		"no kepler board of 8x8; it offers flat boards from": {Mesh: lattice.Kepler},
		"from 3 to 9 colours, not 2":                         {Colours: 2},
		"from 3 to 9 colours, not 10":                        {Colours: 10},
		`unknown mode "zen"`:                                 {Mode: "zen"},
		"the time limit is negative":                         {Mode: "timed", TimeLimit: -1},
		`match3 has no option "spawn"`:                       {Spawn: "edge"},
	} {
		if _, _, err := match3.Start(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzBoard(f *testing.F) {
	f.Add("1 1 . 1\n2 2 3 2", "2,0 3,0", false, uint8(0))
	f.Add("34563\n51b2x45\n1r2y563", "1,1 2,1", false, uint8(6))
	f.Add("1z23\n231\n312", "0,0 0,1", true, uint8(3))
	f.Fuzz(func(t *testing.T, text, move string, hex bool, colours uint8) {
		record := game.Record{Board: strings.Split(text, "\n"), Specials: true, Colours: int(colours % 11)}
		if hex {
			record.Mesh = lattice.Hex
		}
		state, setup, err := match3.Start(record)
		if err != nil {
			return
		}
		s := state.(*match3.State)
		if again, _ := start(t, setup); !slices.Equal(cubesOf(again), cubesOf(s)) {
			t.Fatalf("%q reads back as %q", setup.Board, again.Rows())
		}
		if _, _, err := s.Play(game.Move(move)); err != nil {
			move = string(s.Moves()[0])
		}
		if next := checkMove(t, s, game.Move(move)); len(inRuns(next.Board(), cubesOf(next))) > 0 || len(next.Moves()) == 0 {
			t.Fatalf("%s leaves %q unsettled", move, next.Rows())
		}
	})
}
