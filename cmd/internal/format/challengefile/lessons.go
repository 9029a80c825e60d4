package challengefile

import (
	"cmp"
	"io"
	"reflect"

	"github.com/pelletier/go-toml/v2"

	"tetrad/game"
	"tetrad/lattice/usererr"
)

// Step is one move that a lesson asks of the player.
type Step struct {
	// Setup is the position, with the player to move. It is nil where play goes on from the step before.
	Setup *game.Record `toml:"-"`
	// Say sets the task.
	Say string `toml:"say"`
	// Show is what the board points out meanwhile. Each item is a row or a group: cells with spaces between them.
	Show []string `toml:"show"`
	// Answers are tried in order, and the first that fits the player's move is given.
	Answers []Answer `toml:"answer"`
}

// Answer is what a lesson says to some moves. A move fits if it meets every condition that is set.
type Answer struct {
	// Moves are patterns for path.Match, such as "2,2,*".
	Moves []string `toml:"moves"`
	// Points is what the move earns.
	Points *int `toml:"points"`
	// Threats counts the spheres on which the player could score next.
	Threats *int `toml:"threats"`
	// Allows is the most that the opponent can score in reply.
	Allows *int `toml:"allows"`
	// AllowsFork says whether the opponent can make two threats at once in reply.
	AllowsFork *bool `toml:"allows_fork"`
	// PreparesFork says whether the player can, once the opponent has replied.
	PreparesFork *bool `toml:"prepares_fork"`

	Right bool `toml:"right"`
	// Say is the praise, or why the move fails. A right move without it leads straight to the next step.
	Say string `toml:"say"`
	// Reply is the opponent's move, in place of the one that the rules suggest.
	Reply game.Move `toml:"reply"`
}

type lessonFile struct {
	Game    string `toml:"game"`
	Lessons []struct {
		ID    string `toml:"id"`
		Name  string `toml:"name"`
		Text  string `toml:"text"`
		Steps []struct {
			position
			Step
		} `toml:"step"`
	} `toml:"lesson"`
}

// ReadLessons reads one game's lessons, as a pack whose challenges have Steps.
func ReadLessons(path string, r io.Reader) (Pack, error) {
	var f lessonFile
	if err := toml.NewDecoder(r).DisallowUnknownFields().Decode(&f); err != nil {
		return Pack{}, usererr.New("%s: %w", path, err)
	}
	p, boards := Pack{ID: "lessons", Game: f.Game}, newBoards(nil)
	for _, given := range f.Lessons {
		lesson := Challenge{
			Record: game.Record{Game: f.Game, Challenge: &game.Challenge{ID: given.ID, Name: given.Name}},
			Text:   given.Text, Place: path + ": " + given.ID,
		}
		for _, step := range given.Steps {
			if !reflect.ValueOf(step.position).IsZero() {
				b, boardErr := boards.find(step.Lattice)
				setup, err := step.record(f.Game, b)
				if err == nil && b.build != nil {
					setup.Lattice, err = b.build()
				}
				if err = cmp.Or(boardErr, err); err != nil {
					return Pack{}, usererr.New("%s: %w", lesson.Place, err)
				}
				setup.Moves, step.Setup = step.Start, &setup
			}
			lesson.Steps = append(lesson.Steps, step.Step)
		}
		p.Challenges = append(p.Challenges, lesson)
	}
	return p, nil
}
