package challengefile

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"tetrad/cmd/internal/i18n"
)

// keptName is the pack of the puzzles that a player has kept from reviews.
const keptName i18n.Phrase = "From your games"

// AddKept writes a challenge from the player's own game into their folder. Each has a file
// of its own, named by its ID, so that two copies of the program cannot lose one another's.
func AddKept(dir string, c Challenge) error {
	text, err := Pack{Game: c.Record.Game, Name: string(keptName), Challenges: []Challenge{c}}.TOML()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, c.ID()+".toml"), bytes.NewReader(text))
}
