package games

import (
	"tetrad/cmd/internal/format/challengefile"
	"tetrad/lattice/usererr"
)

// Challenges says how a game's challenges are played.
type Challenges struct {
	// Puzzles says that they are proved puzzles, whose hints come in steps, and not levels.
	Puzzles bool
	// Journey says that the built-in ones lie on a map, and that each opens the next.
	Journey bool
	// Finale says that a win ends in a show, which the player may skip.
	Finale bool
	// StarScores says that a challenge's Stars are scores to reach. Otherwise they are moves to stay within.
	StarScores bool
}

// CheckChallenge says why a challenge cannot be started, if it cannot.
func CheckChallenge(c challengefile.Challenge) error {
	g, err := Find(c.Record.Game)
	if err != nil {
		return usererr.New("%s: %w", c.Place, err)
	}
	_, err = c.Open(g.Rules)
	return err
}
