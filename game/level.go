package game

// Match3Level is what a challenge of Match-3 adds to the plain game.
type Match3Level struct {
	// Layout draws the board's holes and obstacles, top row first.
	Layout []string `json:"layout,omitempty"`
	// Collect says how many cubes of each colour must go, from colour 1 on.
	Collect []int `json:"collect,omitempty"`
}
