package screen

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
)

// Copy puts a game on the clipboard, and says so.
func (d *Director) Copy(c *ui.Context, record game.Record) {
	if c.Clipboard != nil {
		c.Clipboard.SetText(string(record.JSON()))
		d.Notify(words.Msg("The game is on the clipboard. Paste it into Tetrad to open it."))
	}
}

// Export writes a game to a file, and says where.
func (d *Director) Export(record game.Record) {
	if path, err := d.Store.Export(record); err != nil {
		d.Warn(words.Msg("Cannot export the game: {error}", words.Err("error", err)))
	} else {
		d.Notify(words.Msg("Exported to {path}", words.Text("path", path)))
	}
}
