package game_test

import (
	"slices"
	"testing"

	"tetrad/game"
)

func TestApply(t *testing.T) {
	one, two, four := game.Piece{Value: 1}, game.Piece{Value: 2}, game.Piece{Value: 4}
	for name, c := range map[string]struct {
		steps []game.Step
		want  []game.Piece
	}{
		"both halves of a swap happen at once": {
			[]game.Step{{Kind: game.Moved, From: 0, To: 1, Piece: one}, {Kind: game.Moved, From: 1, To: 0, Piece: two}},
			[]game.Piece{two, one, two},
		},
		"a merge uses up both pieces": {
			[]game.Step{
				{Kind: game.Merged, From: 1, To: 1, Piece: two}, {Kind: game.Merged, From: 2, To: 1, Piece: two},
				{Kind: game.Appeared, Beat: 1, To: 1, Piece: four},
			},
			[]game.Piece{one, four, {}},
		},
		"a later beat takes what an earlier one brought": {
			[]game.Step{
				{Kind: game.Went, From: 0, Piece: one},
				{Kind: game.Fell, Beat: 1, From: 1, To: 0, Piece: two}, {Kind: game.Dropped, Beat: 1, To: 1, Piece: four},
				{Kind: game.Went, Beat: 2, From: 0, Piece: two},
			},
			[]game.Piece{{}, four, two},
		},
		"announcements change nothing": {
			[]game.Step{{Kind: game.Fired, To: 1, Piece: four}, {Kind: game.Shuffled}, {Kind: game.Linked, To: 2}, {Kind: game.Scored}},
			[]game.Piece{one, two, two},
		},
	} {
		pieces := []game.Piece{one, two, two}
		if game.Apply(pieces, c.steps); !slices.Equal(pieces, c.want) {
			t.Errorf("%s: pieces = %v, want %v", name, pieces, c.want)
		}
	}
}

func TestCutBeatAndPoints(t *testing.T) {
	steps := []game.Step{{Beat: 2, Points: 3}, {Beat: 2, Points: 4}, {Beat: 3, Points: -1}}
	if beat, rest := game.CutBeat(steps); game.Points(beat) != 7 || game.Points(rest) != -1 {
		t.Errorf("cut into %v and %v", beat, rest)
	}
	if beat, rest := game.CutBeat(nil); len(beat)+len(rest) != 0 {
		t.Errorf("nothing was cut into %v and %v", beat, rest)
	}
}
