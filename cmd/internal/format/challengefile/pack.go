// Package challengefile reads and writes challenge files, and reads lessons. It knows no game's rules.
package challengefile

import (
	"cmp"

	"tetrad/game"
	"tetrad/lattice"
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
	// It lacks a lattice that is not built in: start a game from Setup.
	Record game.Record
	// Text is a line for the player, such as what the level teaches.
	Text string
	// Difficulty estimates how hard a puzzle is, from 1 to 10. It is 0 if there is no estimate.
	Difficulty float64
	// Solution meets the goal under the record's seed. A player's own challenge may have none.
	Solution []game.Move
	// Hard warns the player of a level that is harder than those around it.
	Hard bool
	// Steps make it a lesson. Record then only names it, and each step has its own goal.
	Steps []Step
	// Place is the file and line where the challenge begins, for messages.
	Place string
	// Alias is what commands call such a challenge: its file's name, and in a pack a number.
	Alias string

	build func() (*lattice.Lattice, error)
	hash  func() string // it is seldom needed, and dear for every level at each launch
}

// Hash names the position and the goal of a challenge that was read from a file. It is the ID of one that has none there.
func (c Challenge) Hash() string { return c.hash() }

// ID returns the name under which the challenge is started and its progress is kept.
func (c Challenge) ID() string { return c.Record.Challenge.ID }

// Handle returns the name to show for use in commands.
func (c Challenge) Handle() string { return cmp.Or(c.Alias, c.ID()) }

// Unbuilt reports whether Setup has a lattice to build, which may be slow.
func (c Challenge) Unbuilt() bool { return c.build != nil }

// Setup returns the record with its lattice. An error names its place in the file.
func (c Challenge) Setup() (record game.Record, err error) {
	if record = c.Record; c.Unbuilt() {
		if record.Lattice, err = c.build(); err != nil {
			return game.Record{}, usererr.New("%s: %w", c.Place, usererr.New("lattice: %w", err))
		}
	}
	return record, nil
}

// Built returns a copy that holds its lattice, for work that starts many games.
func (c Challenge) Built() (built Challenge, err error) {
	c.Record, err = c.Setup()
	c.build = nil
	return c, err
}

// Open starts the challenge by its game's rules. An error names its place in the file.
func (c Challenge) Open(rules game.Rules) (*game.Session, error) {
	record, err := c.Setup()
	if err != nil {
		return nil, err
	}
	session, err := game.Open(rules, record)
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
