package align_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

func TestDefaultsAreFirstTo20OnCube5(t *testing.T) {
	state, _, err := align.Start(align.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	if s := state.(*align.State); s.Lattice().Name() != "cube-5" || s.Target() != 20 {
		t.Errorf("got %s to %d", s.Lattice().Name(), s.Target())
	}
}

func TestStartFillsInThePlayers(t *testing.T) {
	amber, sky := game.Player{Name: "Amber", Colour: 1}, game.Player{Name: "Sky", Colour: 2}
	for _, test := range []struct{ given, want []game.Player }{
		{nil, []game.Player{amber, sky}},
		{[]game.Player{{Colour: 2}}, []game.Player{sky, amber}},
		{[]game.Player{{Name: " "}, {Colour: 1}}, []game.Player{sky, amber}},
		{
			[]game.Player{{}, {Name: "Guest", Computer: game.Hard, Wins: 2}},
			[]game.Player{amber, {Name: "Guest", Computer: game.Hard, Colour: 2, Wins: 2}},
		},
	} {
		given := slices.Clone(test.given)
		_, setup, err := align.Start(game.Record{Seed: 7, Players: given})
		if err != nil || !slices.Equal(setup.Players, test.want) {
			t.Errorf("%+v became %+v, %v", test.given, setup.Players, err)
		}
		if !slices.Equal(given, test.given) {
			t.Errorf("Start changed its caller's %+v", test.given)
		}
	}
}

func TestStartRefusesWithTheReason(t *testing.T) {
	for want, record := range map[string]game.Record{
		"no line of 4":       {Lattice: row(t, 3)},
		"target is -1":       {Target: -1},
		`option "size"`:      {Size: game.Size{W: 4, H: 4, D: 1}},
		`option "mesh"`:      {Mesh: lattice.Hex},
		`option "colours"`:   {Colours: 5},
		`option "board"`:     {Board: []string{"1 1"}},
		`option "mode"`:      {Mode: "timed"},
		"two players, not 3": {Players: make([]game.Player, 3)},
		"both players":       {Players: []game.Player{{Colour: 2}, {Colour: 2}}},
		"2: the colour is 3": {Players: []game.Player{{}, {Colour: 3}}},
		"limit is 64":        {Players: []game.Player{{Name: strings.Repeat("x", 65)}}},
		"negative":           {Players: []game.Player{{Wins: -1}}},
	} {
		if _, _, err := align.Start(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
