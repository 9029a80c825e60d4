// Package challengefile reads and writes challenge files, and reads lessons. It knows no game's rules.
package challengefile

import (
	"tetrad/game"
	"tetrad/lattice/usererr"
)

// Pack is the challenges of one file, in playing order.
type Pack struct {
	// ID is the file's name without its number and extension.
	ID   string
	Game string
	// Name and About are English, or in the player's own file, their own words.
	Name, About string
	Challenges  []Challenge
	// Own marks a pack that is not built in.
	Own bool
}

// Challenge is one item of a pack.
type Challenge struct {
	// Record sets the challenge up. Its Challenge is not nil, and it has no moves.
	Record game.Record
	// Text is a line for the player, such as what the level teaches.
	Text string
	// Solution meets the goal under the record's seed. A player's own challenge may have none.
	Solution []game.Move
	// Steps make it a lesson. Record then only names it, and each step has its own goal.
	Steps []Step
	// Place is the file and line where the challenge begins, for messages.
	Place string
}

// ID returns the name under which the challenge is started and its progress is kept.
func (c Challenge) ID() string { return c.Record.Challenge.ID }

// Open starts the challenge by its game's rules. An error names its place in the file.
func (c Challenge) Open(rules game.Rules) (*game.Session, error) {
	session, err := game.Open(rules, c.Record)
	if err != nil {
		return nil, usererr.New("%s: %w", c.Place, err)
	}
	return session, nil
}

// Solved plays the stored solution, and fails unless that meets the goal.
func (c Challenge) Solved(rules game.Rules) (*game.Session, error) {
	c.Record.Moves = c.Solution
	session, err := c.Open(rules)
	if err != nil {
		return nil, err
	}
	if progress, _ := session.Progress(); progress.Status != game.Met {
		return nil, usererr.New("%s: the solution does not meet the goal", c.Place)
	}
	return session, nil
}
