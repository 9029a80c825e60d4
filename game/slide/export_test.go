package slide

import "tetrad/game/internal/chance"

// Reseeded returns a position with the chance of another seed, far faster than Start can.
func Reseeded(s *State, seed uint64) *State {
	twin := *s
	twin.source = chance.Play(seed)
	return &twin
}
