package game

// Match3Level is what a challenge of Match-3 adds to the plain game. Its goals
// are these and the challenge's Points; all that are set must be met.
type Match3Level struct {
	// Layout draws the board with its cubes, holes and obstacles, top row first.
	Layout []string `json:"layout,omitempty"`
	// Collect says how many cubes of each colour must go, from colour 1 on.
	Collect []int `json:"collect,omitempty"`
	// Lines, Bombs and Rainbows say how many special cubes must go off.
	Lines    int `json:"lines,omitzero"`
	Bombs    int `json:"bombs,omitzero"`
	Rainbows int `json:"rainbows,omitzero"`
	// Clear names what must leave the board altogether: "frost", "crates", "chains", "moss" or "keys".
	Clear []string `json:"clear,omitempty"`
}
