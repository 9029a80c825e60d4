package cascade

import (
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/internal/chance"
)

// With three colours on a large board most moves go on past their second wave.
func TestACascadeThatIsCutShortLeavesASettledBoard(t *testing.T) {
	for _, outline := range []game.Outline{game.Box, game.HexColumns} {
		board, err := game.NewBoard(outline, game.Size{W: 12, H: 12, D: 1})
		if err != nil {
			t.Fatal(err)
		}
		rules := NewRules(board, 3, true)
		rules.lastWave = 2
		f := rules.NewField(&Position{Cubes: make([]game.Piece, board.Len())}, chance.Deal(1))
		f.Narrate = true
		f.Deal()
		cutShort := 0
		for move := range 30 {
			shown := slices.Clone(f.Cubes)
			f.Play(slices.Collect(f.Swaps(f.Cubes))[0])
			game.Apply(shown, f.Steps)
			switch f.findRuns(); {
			case len(f.Waves) > rules.lastWave:
				t.Fatalf("move %d has %d waves", move, len(f.Waves))
			case len(f.runs) > 0 || !f.HasSwap(f.Cubes) || slices.Contains(f.Cubes, game.Piece{}):
				t.Fatalf("move %d leaves a run, a gap or no swap: %v", move, f.Cubes)
			case !slices.Equal(shown, f.Cubes):
				t.Fatalf("the steps of move %d lead to %v, not %v", move, shown, f.Cubes)
			}
			if slices.ContainsFunc(f.Steps, func(step game.Step) bool { return step.Kind == game.Shuffled }) {
				cutShort++
			}
		}
		if cutShort == 0 {
			t.Error("no cascade was cut short")
		}
	}
}
