package screen

import (
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
)

// Export writes a game to a file, and says where.
func (d *Director) Export(record game.Record) {
	if path, err := d.Store.Export(record); err != nil {
		d.Warn(words.Msg("Cannot export the game: {error}", words.Err("error", err)))
	} else {
		d.Notify(words.Msg("Exported to {path}", words.Text("path", path)))
	}
}
