package screen

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Export writes a game to a file, and says where.
func (d *Director) Export(record game.Record) {
	d.Background(func() func() {
		path, err := d.Store.Export(record)
		if err != nil {
			return func() { d.Warn(i18n.Msg("Cannot export the game: {error}", i18n.Err("error", err))) }
		}
		return func() { d.Notify(i18n.Msg("Exported to {path}", i18n.Text("path", path))) }
	})
}
