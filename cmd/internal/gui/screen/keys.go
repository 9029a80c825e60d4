package screen

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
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
		var help widget.Button
		if howToPlay != nil {
			help = d.Commands.Button(c, command.HowToPlay, true)
		}
		var pressed string
		c.Sheet(c.T("Keys"), width, func(column *scene.Rect) {
			left, right := column, column
			if len(board) > 0 && !c.Compact {
				first, second := column.Column(0, 2, widget.Pad), column.Column(1, 2, widget.Pad)
				left, right = &first, &second
			}
			view.DrawKeys(c, left, board)
			view.DrawKeys(c, right, rows)
			column.CutTop(max(left.Y, right.Y) - column.Y + widget.Pad)
			pressed = c.Buttons(column, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}, help)
		})
		if pressed == command.HowToPlay.Name {
			howToPlay()
		} else if pressed != "" || c.Pressed(command.Keys.Key) {
			d.Dismiss(c)
		}
	})
}
