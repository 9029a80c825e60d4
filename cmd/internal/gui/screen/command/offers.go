package command

import (
	"cmp"
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Offers are the commands that a screen has offered in this pass.
type Offers struct {
	// Board is the keys of the board on show, if there is one. They head the list of keys.
	Board []view.KeyHelp

	offered []*Command
	// items are the menu's rows.
	items []widget.MenuItem
	// chosen names the one that was picked, which is done in the pass after the menu has closed.
	chosen string
}

// Begin starts a pass.
func (o *Offers) Begin() {
	o.Board, o.offered, o.items = o.Board[:0], o.offered[:0], o.items[:0]
}

// Has reports whether a command is on offer.
func (o *Offers) Has(command *Command) bool { return slices.Contains(o.offered, command) }

// Mention offers commands whose keys are taken elsewhere.
func (o *Offers) Mention(commands ...*Command) { o.offered = append(o.offered, commands...) }

// Key offers a command by its key alone, and reports whether that was pressed.
func (o *Offers) Key(c *widget.Context, command *Command, enabled bool) bool {
	o.Mention(command)
	return enabled && command.Key != 0 && c.Pressed(command.Key)
}

// Button offers a command as a button, for the screen to place.
func (o *Offers) Button(c *widget.Context, command *Command, enabled bool) widget.Button {
	o.Mention(command)
	return widget.Button{Name: command.Name, Label: c.T(command.Label), Icon: command.Icon, Key: command.Key, Disabled: !enabled}
}

// Item offers a command in the menu and by its key, and reports whether it was asked for.
// A compact menu lists only what can be done now.
func (o *Offers) Item(c *widget.Context, command *Command, enabled bool) bool {
	o.Mention(command)
	return (enabled || !c.Compact) && o.list(c, command, widget.MenuItem{Disabled: !enabled})
}

// Switch is Item for something that is on or off.
func (o *Offers) Switch(c *widget.Context, command *Command, on bool) bool {
	return o.list(c, command, widget.MenuItem{Toggles: true, On: on})
}

func (o *Offers) list(c *widget.Context, command *Command, item widget.MenuItem) bool {
	item.Name, item.Label, item.Key, item.Apart = command.Name, c.T(command.Label), command.Key, command.Apart
	o.items = append(o.items, item)
	chosen := o.chosen == item.Name
	if chosen {
		o.chosen = ""
	}
	return !item.Disabled && (chosen || item.Key != 0 && c.Pressed(item.Key))
}

// Redo is Tooltip.Button for Redo, which has a second key.
func (o *Offers) Redo(c *widget.Context, tip *widget.Tooltip, r scene.Rect, enabled bool) bool {
	return tip.Button(c, r, o.Button(c, Redo, enabled)) || enabled && c.Pressed(Undo.Key|widget.Shift)
}

// OnBoard lists the keys of a board: its own, its switches and the camera's.
func (o *Offers) OnBoard(own []view.KeyHelp, switches []view.Switch) {
	o.Mention(LeaveBoard)
	o.Board = append(o.Board, own...)
	for _, s := range switches {
		o.Board = append(o.Board, view.KeyHelp{Key: s.Key, Does: s.Label})
	}
	o.Board = append(o.Board, view.CameraKeys...)
}

// FrameMenu lays out the menu on an anchor, and reports whether it should close.
func (o *Offers) FrameMenu(c *widget.Context, anchor scene.Rect) (closed bool) {
	picked, closed := c.Menu(anchor, o.items)
	for i, item := range o.items {
		if i == picked || item.Key != 0 && !item.Disabled && c.Pressed(item.Key) {
			o.chosen, closed = item.Name, true
		}
	}
	return closed || c.Pressed(Menu.Key)
}

// KeyRows appends a row for each command on offer that has a key.
func (o *Offers) KeyRows(rows []view.KeyHelp) []view.KeyHelp {
	for _, command := range table {
		if (command.Key != 0 || command.Keys != "") && command != Keys && o.Has(command) {
			rows = append(rows, view.KeyHelp{Key: command.Key, Keys: command.Keys, Does: cmp.Or(command.Does, command.Label)})
		}
	}
	return rows
}
