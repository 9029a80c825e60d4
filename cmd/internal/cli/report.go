package cli

import (
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
)

// report describes the position that a session has reached, as "replay --json" prints it.
// The keys that a game does not have stay nil.
type report struct {
	Over   bool  `json:"over"`
	Scores []int `json:"scores"`
	Points []int `json:"points"` // what each move earned
	Legal  int   `json:"legal"`

	Winner    *int     `json:"winner,omitzero"` // 1 or 2; 0 during play and for a draw
	Board     []string `json:"board,omitzero"`
	Remaining *int     `json:"remaining,omitzero"`
	Waves     []int    `json:"waves,omitzero"`
	Won       *bool    `json:"won,omitzero"`

	Goal  game.GoalStatus `json:"goal,omitzero"`
	Stars *int            `json:"stars,omitzero"`
}

func newReport(session *game.Session) report {
	state := session.State()
	r := report{Over: session.Over(), Scores: state.Scores(), Points: session.Points()}
	if !r.Over {
		r.Legal = len(state.Moves())
	}
	switch s := state.(type) {
	case *align.State:
		r.Winner = new(s.Winner())
	case *drain.State:
		r.Board, r.Remaining = s.Rows(), new(s.Remaining())
	case *match3.State:
		r.Board, r.Waves = s.Rows(), s.Waves()
	case *slide.State:
		r.Board, r.Won = s.Rows(), new(s.Won())
	}
	if progress, ok := session.Progress(); ok {
		r.Goal, r.Stars = progress.Status, &progress.Stars
	}
	return r
}
