package screen

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Export writes a game to a file, and says where.
func (d *Director) Export(record game.Record) {
	if path, err := d.Store.Export(record); err != nil {
		d.Warn(i18n.Msg("Cannot export the game: {error}", i18n.Err("error", err)))
	} else {
		d.Notify(i18n.Msg("Exported to {path}", i18n.Text("path", path)))
	}
}
