package editor

import (
	"path/filepath"
	"strings"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var nameID = widget.ID{Name: "name"}

// frameHeader takes the title, the name and the board's rules from the top of a panel, and returns the place of Back.
func (e *editor) frameHeader(c *widget.Context, panel *scene.Rect) (back scene.Rect) {
	title := panel.CutTop(parts.IconSize)
	panel.CutTop(controlGap)
	back = title.CutLeft(parts.IconSize)
	title.CutLeft(widget.Gap + 2)
	c.Text(title, c.T("Editor"), widget.Title, c.Theme.Text)

	if c.Focused() == nameID && (c.Pressed(widget.Escape) || c.Pressed(widget.Enter)) {
		c.Focus(view.BoardID)
	}
	if e.name.Placeholder = c.T("Name"); c.Field(nameID.Name, cutRow(c, panel), &e.name) {
		e.sketch.Rename(e.name.Text)
		e.changed()
	}

	design, rules := e.sketch.Design(), cutRow(c, panel)
	diagonals := rules.CutRight(90)
	rules.CutRight(controlGap)
	align := c.Stepper("align", rules, c.N("{n} in a row", "{n} in a row", design.Align), design.Align, lattice.MinAlign, lattice.MaxAlign)
	flip := c.Button(diagonals, widget.Button{Name: "Diagonals", Label: c.T("Diagonals"), On: design.Diagonals})
	if flip || align != design.Align {
		design.Align, design.Diagonals = align, design.Diagonals != flip
		e.finish(e.sketch.Change(design), sound.Tap)
	}
	return back
}

func (e *editor) framePanel(c *widget.Context, panel scene.Rect) {
	const rows, tallestCards = 2, 470
	buttons := panel.CutBottom(rows*(controlHeight(c)+controlGap) - controlGap)
	panel.CutBottom(controlGap)
	panel.H = min(panel.H, tallestCards)
	fairness := panel.CutBottom(fairnessHeight(c))
	panel.CutBottom(controlGap)
	e.frameLines(c, panel)
	e.frameFairness(c, fairness)

	top, bottom := buttons.Row(0, rows, controlGap), buttons.Row(1, rows, controlGap)
	if c.Button(top.Column(0, 2, controlGap), widget.Button{Name: "Play", Label: c.T("Play"), Key: widget.Ctrl | 'P', Primary: e.sketch.Figures().Lines > 0}) {
		e.play()
	}
	if c.Button(top.Column(1, 2, controlGap), widget.Button{Name: "Save", Label: c.T("Save"), Key: widget.Ctrl | 'S'}) {
		e.save(nil)
	}
	e.frameIcons(c, bottom.Column(0, 2, controlGap))
	if c.Button(bottom.Column(1, 2, controlGap), widget.Button{Name: "open", Label: c.T("New, open"), Key: 'N'}) || c.Pressed(widget.Ctrl|'O') {
		e.choose()
	}
	e.pressShortcuts(c)
}

// frameIcons lays out the menu, undo and redo.
func (e *editor) frameIcons(c *widget.Context, row scene.Rect) {
	press := func(i int, b widget.Button) bool { return e.tooltip.Button(c, row.Column(i, 3, controlGap-2), b) }
	if press(0, widget.Button{Name: "menu", Label: c.T("Menu"), Icon: sprite.IconMenu}) {
		e.dialog = func(c *widget.Context) { e.frameMenu(c, row) }
	}
	if press(1, widget.Button{Name: "Undo", Label: c.T("Undo"), Icon: sprite.IconUndo, Key: widget.Ctrl | 'Z', Disabled: !e.sketch.CanUndo() && e.restore == nil}) {
		e.undo()
	}
	canRedo := e.sketch.CanRedo()
	if press(2, widget.Button{Name: "Redo", Label: c.T("Redo"), Icon: sprite.IconRedo, Key: widget.Ctrl | 'Y', Disabled: !canRedo}) || canRedo && c.Pressed(widget.Ctrl|widget.Shift|'Z') {
		e.sketch.Redo()
		e.finish(nil, sound.Undo)
	}
}

// The items of the menu, in order.
const (
	copyItem = iota
	exportItem
	deleteItem
	keysItem
)

func (e *editor) frameMenu(c *widget.Context, anchor scene.Rect) {
	items := [...]widget.MenuItem{
		copyItem:   {Name: "copy", Label: c.T("Copy the board"), Key: widget.Ctrl | 'C'},
		exportItem: {Name: "export", Label: c.T("Export the board"), Key: widget.Ctrl | 'E'},
		deleteItem: {Name: "delete", Label: c.T("Delete from your boards"), Disabled: !e.canDelete()},
		keysItem:   {Name: "keys", Label: c.T("Keys"), Key: widget.F1, Apart: true},
	}
	chosen, closed := c.Menu(anchor, items[:])
	for i, item := range items {
		if item.Key != 0 && c.Pressed(item.Key) {
			chosen, closed = i, true
		}
	}
	if closed {
		e.closeDialog(c)
	}
	switch chosen {
	case copyItem:
		e.copy(c)
	case exportItem:
		e.export()
	case deleteItem:
		e.delete()
	case keysItem:
		e.dialog = e.frameKeys
	}
}

// pressShortcuts acts on the keys of the menu's items while it is closed.
func (e *editor) pressShortcuts(c *widget.Context) {
	switch {
	case c.Pressed(widget.Ctrl | 'C'):
		e.copy(c)
	case c.Pressed(widget.Ctrl | 'E'):
		e.export()
	case c.Pressed(widget.F1):
		e.dialog = e.frameKeys
	}
}

// frameBack comes last in a pass, so that Escape first ends a stroke, the cursor or a test.
func (e *editor) frameBack(c *widget.Context, place scene.Rect) {
	if e.fairness.Running() && c.Pressed(widget.Escape) {
		e.fairness.Stop()
	}
	if e.tooltip.Button(c, place, widget.Button{Name: "Back", Label: c.T("Back"), Icon: sprite.IconLeft, Key: widget.Escape}) {
		e.d.Pop()
		if e.unsaved {
			e.d.Notify(i18n.Msg("Your unsaved board will be waiting in the editor."))
		}
	}
}

// frameToolbar lays out the row over the board: whether and where it is saved, and the view's icons.
func (e *editor) frameToolbar(c *widget.Context, row scene.Rect) {
	spread := e.stack.Spread
	if parts.ViewControls(c, e.d, &e.tooltip, &row, e); e.stack.Spread != spread {
		e.orbit.Home = e.stack.Home()
	}
	status, ink := e.status(c.Theme)
	row.CutLeft(c.Text(row, c.T(status), widget.Caption, ink) + widget.Gap)
	// A long path loses its first folders, not the file's name.
	path, text := e.path, c.Verbatim(e.path)
	for c.Width(text, widget.Caption) > row.W {
		var found bool
		if _, path, found = strings.Cut(path, string(filepath.Separator)); !found {
			return
		}
		text = c.T("…/{path}", i18n.Text("path", path))
	}
	c.Text(row, text, widget.Caption, c.Theme.Muted)
}

// Orbit and Switches make the editor a view.Controls.
func (e *editor) Orbit() *view.Orbit { return &e.orbit }

func (e *editor) Switches() []view.Switch {
	e.switches = [...]view.Switch{
		{Label: "Spread", Icon: sprite.IconSpread, Key: 'E', On: &e.stack.Spread},
		{Label: "One layer", Icon: sprite.IconOneLayer, Key: 'L', On: &e.solo},
	}
	return e.switches[:]
}
