package slide

// flatGoals gives the goal of flat boards with up to so many cells.
var flatGoals = []struct{ cells, tile int }{{4, 16}, {6, 64}, {8, 128}, {10, 256}, {12, 512}, {15, 1024}, {25, 2048}, {36, 4096}}

// largestGoal takes about 3,700 moves. On the roomiest boards a larger one would only try the player's patience.
const largestGoal = 8192

// Goal returns the tile to aim for in free play. It is harder to make on a board smaller
// than 4×4 than 2048 is there, and easier on a larger one. Won still speaks of 2048 on every board.
func (s *State) Goal() int {
	switch size := s.Board().Size(); {
	case size == smallCube:
		return winningTile
	case s.layout.Spawns > 1: // the hexagon and the large cube
		return 2 * winningTile
	}
	for _, goal := range flatGoals {
		if s.Board().Len() <= goal.cells {
			return goal.tile
		}
	}
	return largestGoal
}
