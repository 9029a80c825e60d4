package lesson

import (
	"path"
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
)

// Tactics are the facts of a match just after the player's move. challengefile.Answer says what the figures mean.
type Tactics struct {
	Threats, Allows          int
	AllowsFork, PreparesFork bool
	// Reply is the opponent's obvious move, if there is one: a score, or else a block, or else a fork.
	Reply game.Move
	// Rows are the threats that Reply blocks or makes.
	Rows [][]int
}

// Coach returns the tactics of a position in which the opponent is to move.
type Coach func(game.State) Tactics

// Facts are what the rules say about one move of the player's.
type Facts struct {
	Move   game.Move
	Points int
	Tactics
}

// Examine returns the facts of a move, or why it is illegal. A game for one has a nil coach.
func Examine(state game.State, move game.Move, coach Coach) (Facts, error) {
	next, steps, err := state.Play(move)
	if err != nil {
		return Facts{}, err
	}
	facts := Facts{Move: state.Spell(move), Points: game.Points(steps)}
	if coach != nil {
		facts.Tactics = coach(next)
	}
	return facts, nil
}

// Fit reports whether the move meets all the conditions of an answer.
func (f Facts) Fit(a challengefile.Answer) bool {
	listed := slices.ContainsFunc(a.Moves, func(pattern string) bool {
		matched, _ := path.Match(pattern, string(f.Move)) // a bad pattern matches nothing, which a test finds
		return matched
	})
	return (listed || a.Moves == nil) && meets(a.Points, f.Points) && meets(a.Threats, f.Threats) && meets(a.Allows, f.Allows) &&
		meets(a.AllowsFork, f.AllowsFork) && meets(a.PreparesFork, f.PreparesFork)
}

// AnswerIn returns the place of the first answer that fits, or of the last. A test shows that one always fits.
func (f Facts) AnswerIn(step challengefile.Step) int {
	if i := slices.IndexFunc(step.Answers, f.Fit); i >= 0 {
		return i
	}
	return len(step.Answers) - 1
}

func meets[T comparable](condition *T, value T) bool { return condition == nil || *condition == value }
