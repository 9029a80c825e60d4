package editor

import (
	"path/filepath"
	"strings"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var nameID = ui.ID{Name: "name"}

// frameHeader takes the title, the name and the board's rules from the top of a panel, and returns the place of Back.
func (e *editor) frameHeader(c *ui.Context, panel *scene.Rect) (back scene.Rect) {
	title := panel.CutTop(parts.IconSize)
	panel.CutTop(controlGap)
	back = title.CutLeft(parts.IconSize)
	title.CutLeft(ui.Gap + 2)
	c.Text(title, c.T("Editor"), ui.Title, c.Theme.Text)

	if c.Focused() == nameID && (c.Pressed(ui.Escape) || c.Pressed(ui.Enter)) {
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
	flip := c.Button(diagonals, ui.Button{Name: "Diagonals", Label: c.T("Diagonals"), On: design.Diagonals})
	if flip || align != design.Align {
		design.Align, design.Diagonals = align, design.Diagonals != flip
		e.finish(e.sketch.Change(design), sound.Tap)
	}
	return back
}

func (e *editor) framePanel(c *ui.Context, panel scene.Rect) {
	const rows, tallestCards = 2, 470
	buttons := panel.CutBottom(rows*(controlHeight(c)+controlGap) - controlGap)
	panel.CutBottom(controlGap)
	panel.H = min(panel.H, tallestCards)
	fairness := panel.CutBottom(fairnessHeight(c))
	panel.CutBottom(controlGap)
	e.frameLines(c, panel)
	e.frameFairness(c, fairness)

	top, bottom := buttons.Row(0, rows, controlGap), buttons.Row(1, rows, controlGap)
	if c.Button(top.Column(0, 2, controlGap), ui.Button{Name: "Play", Label: c.T("Play"), Key: ui.Ctrl | 'P', Primary: e.sketch.Figures().Lines > 0}) {
		e.play()
	}
	if c.Button(top.Column(1, 2, controlGap), ui.Button{Name: "Save", Label: c.T("Save"), Key: ui.Ctrl | 'S'}) {
		e.save(nil)
	}
	e.frameIcons(c, bottom.Column(0, 2, controlGap))
	if c.Button(bottom.Column(1, 2, controlGap), ui.Button{Name: "open", Label: c.T("New, open"), Key: 'N'}) || c.Pressed(ui.Ctrl|'O') {
		e.choose()
	}
	e.pressShortcuts(c)
}

// frameIcons lays out the menu, undo and redo.
func (e *editor) frameIcons(c *ui.Context, row scene.Rect) {
	press := func(i int, b ui.Button) bool { return e.tooltip.Button(c, row.Column(i, 3, controlGap-2), b) }
	if press(0, ui.Button{Name: "menu", Label: c.T("Menu"), Icon: atlas.IconMenu}) {
		e.dialog = func(c *ui.Context) { e.frameMenu(c, row) }
	}
	if press(1, ui.Button{Name: "Undo", Label: c.T("Undo"), Icon: atlas.IconUndo, Key: ui.Ctrl | 'Z', Disabled: !e.sketch.CanUndo() && e.restore == nil}) {
		e.undo()
	}
	canRedo := e.sketch.CanRedo()
	if press(2, ui.Button{Name: "Redo", Label: c.T("Redo"), Icon: atlas.IconRedo, Key: ui.Ctrl | 'Y', Disabled: !canRedo}) || canRedo && c.Pressed(ui.Ctrl|ui.Shift|'Z') {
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

func (e *editor) frameMenu(c *ui.Context, anchor scene.Rect) {
	items := [...]ui.MenuItem{
		copyItem:   {Name: "copy", Label: c.T("Copy the board"), Key: ui.Ctrl | 'C'},
		exportItem: {Name: "export", Label: c.T("Export the board"), Key: ui.Ctrl | 'E'},
		deleteItem: {Name: "delete", Label: c.T("Delete from your boards"), Disabled: !e.canDelete()},
		keysItem:   {Name: "keys", Label: c.T("Keys"), Key: ui.F1, Apart: true},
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
func (e *editor) pressShortcuts(c *ui.Context) {
	switch {
	case c.Pressed(ui.Ctrl | 'C'):
		e.copy(c)
	case c.Pressed(ui.Ctrl | 'E'):
		e.export()
	case c.Pressed(ui.F1):
		e.dialog = e.frameKeys
	}
}

// frameBack comes last in a pass, so that Escape first ends a stroke, the cursor or a test.
func (e *editor) frameBack(c *ui.Context, place scene.Rect) {
	if e.fairness.Running() && c.Pressed(ui.Escape) {
		e.fairness.Stop()
	}
	if e.tooltip.Button(c, place, ui.Button{Name: "Back", Label: c.T("Back"), Icon: atlas.IconLeft, Key: ui.Escape}) {
		e.d.Pop()
		if e.unsaved {
			e.d.Notify(words.Msg("Your unsaved board will be waiting in the editor."))
		}
	}
}

// frameToolbar lays out the row over the board: whether and where it is saved, and the view's icons.
func (e *editor) frameToolbar(c *ui.Context, row scene.Rect) {
	spread := e.stack.Spread
	if parts.ViewControls(c, e.d, &e.tooltip, &row, e); e.stack.Spread != spread {
		e.orbit.Home = e.stack.Home()
	}
	status, ink := e.status(c.Theme)
	row.CutLeft(c.Text(row, c.T(status), ui.Caption, ink) + ui.Gap)
	// A long path loses its first folders, not the file's name.
	path, text := e.path, c.Verbatim(e.path)
	for c.Width(text, ui.Caption) > row.W {
		var found bool
		if _, path, found = strings.Cut(path, string(filepath.Separator)); !found {
			return
		}
		text = c.T("…/{path}", words.Text("path", path))
	}
	c.Text(row, text, ui.Caption, c.Theme.Muted)
}

// Orbit and Switches make the editor a view.Controls.
func (e *editor) Orbit() *view.Orbit { return &e.orbit }

func (e *editor) Switches() []view.Switch {
	e.switches = [...]view.Switch{
		{Label: "Spread", Icon: atlas.IconSpread, Key: 'E', On: &e.stack.Spread},
		{Label: "One layer", Icon: atlas.IconOneLayer, Key: 'L', On: &e.solo},
	}
	return e.switches[:]
}
