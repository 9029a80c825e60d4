package arena

import (
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
)

// The scripts are a test of the computer only if they punish a player who does not see a cluster grow.
func TestScriptsBeatTheEasyLevelFromTheSecondSeat(t *testing.T) {
	start, err := Start("cube-5", align.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	easy := Engine(t.Context(), engine.Easy, game.Budget{})
	for _, script := range Scripts {
		seats, lost := [2]Player{easy, script.On(start.Lattice())}, 0.0
		for seed := range uint64(10) {
			lost += Play(start, seats, seed)
		}
		if lost > 3 {
			t.Errorf("%s lost %v games of 10", script.Name, lost)
		}
	}
}
