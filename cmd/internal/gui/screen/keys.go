package screen

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
)

// ShowKeys opens the list of keys: those of the board, if one is on show, and those of the commands on offer.
// With howToPlay it also leads there.
func (d *Director) ShowKeys(howToPlay func()) {
	var rows []view.KeyHelp
	d.Show(func(c *widget.Context) {
		board, width := d.Commands.Board, float32(752)
		if len(board) == 0 {
			d.Commands.Mention(command.NextControl, command.Press, command.Adjust, command.Scroll)
			width = 560
		}
		rows = d.Commands.KeyRows(rows[:0])
		content := c.Dialog(c.T("Keys"), width, float32(max(len(board), len(rows))*view.KeyRow)+130)
		buttons := content.CutBottom(widget.RowHeight)
		if len(board) > 0 {
			view.DrawKeys(c, content.Column(0, 2, widget.Pad), board)
			content = content.Column(1, 2, widget.Pad)
		}
		view.DrawKeys(c, content, rows)

		count := 1 + int(widget.OneIf(howToPlay != nil))
		if c.Button(buttons.Column(0, count, widget.Pad), widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) || c.Pressed(command.Keys.Key) {
			d.Dismiss(c)
		}
		if howToPlay != nil && c.Button(buttons.Column(1, count, widget.Pad), d.Commands.Button(c, command.HowToPlay, true)) {
			howToPlay()
		}
	})
}
