package game

// Challenge is a goal and a limit of moves. With the rest of its record's
// set-up, which gives the starting position, it needs no other file.
type Challenge struct {
	// ID names a challenge of a pack, under which progress is kept.
	ID   string `json:"id,omitzero"`
	Name string `json:"name,omitzero"`
	// Goal is one of the words that the game's rules know, such as "win" or "clear".
	Goal string `json:"goal,omitzero"`
	// Within limits the solver's own moves; 0 is no limit, where the rules allow that.
	Within int `json:"within,omitzero"`
	// Points is the score to reach, for a goal that has one.
	Points int `json:"points,omitzero"`
	// Stars are what a met goal needs for its second and third star. The rules say in what unit.
	Stars []int `json:"stars,omitempty"`

	// Start holds the moves of Align that lead to the position. The solver is then to move.
	Start []Move `json:"start,omitempty"`
	// Tile and Free are 2048's goals: the tile to make, and the number of cells to empty.
	Tile int `json:"tile,omitzero"`
	Free int `json:"free,omitzero"`
	// Level is Match-3's board and goals.
	Level *Match3Level `json:"level,omitzero"`
}

// MaxStars is the most that a challenge can earn.
const MaxStars = 3

// GoalStatus says whether a challenge is decided.
type GoalStatus string

// The statuses, as "replay --json" prints them.
const (
	Undecided GoalStatus = "open"
	Met       GoalStatus = "met"
	Failed    GoalStatus = "failed"
)

// Progress is how far a challenge has got.
type Progress struct {
	Status GoalStatus
	// Stars is 0 until the goal is met, and then from 1 to MaxStars.
	Stars int
	// MovesLeft counts the solver's own; it is 0 if there is no limit.
	MovesLeft int
	// Tasks are the parts of the goal that can be counted.
	Tasks []Task
}

// TaskKind names what a Task counts. Each game's rules declare their own.
type TaskKind string

// Task is something to count toward a goal, such as points or red cubes.
type Task struct {
	Kind TaskKind
	// Colour is that of the cubes to collect, or 0.
	Colour     int
	Done, Need int
}

// Progress is that of the current position, except that a pass with hints earns one star.
func (s *Session) Progress() (Progress, bool) {
	progress, ok := s.state.Progress()
	if s.setup.UsedHint {
		progress.Stars = min(progress.Stars, 1)
	}
	return progress, ok
}
