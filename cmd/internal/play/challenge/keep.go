package challenge

import (
	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/store"
)

// KeptPack is the English name of the pack of puzzles that a player has kept from reviews.
const KeptPack = "From your games"

// KeepPuzzle adds a challenge from the player's own game to their folder. Each has a file
// of its own, named by its ID, so that two copies of the program cannot lose one another's.
func KeepPuzzle(files *store.Store, c challengefile.Challenge) error {
	text, err := challengefile.Pack{Game: c.Record.Game, Name: KeptPack, Challenges: []challengefile.Challenge{c}}.TOML()
	if err != nil {
		return err
	}
	return files.SaveChallenges(c.ID()+".toml", text)
}
