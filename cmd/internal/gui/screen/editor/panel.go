package editor

import (
	"strings"

	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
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
	title := panel.CutTop(c.Tool)
	panel.CutTop(controlGap)
	back = title.CutLeft(c.Tool)
	title.CutLeft(widget.Gap + 2)
	c.Heading(title, c.T("Editor"), widget.Title, c.Theme.Text)

	e.frameName(c, cutRow(c, panel))
	design, rules := e.sketch.Design(), cutRow(c, panel)
	diagonals := rules.CutRight(90)
	rules.CutRight(controlGap)
	c.NameNext(c.T("Length of a row"))
	align := c.Stepper("align", rules, c.N("{n} in a row", "{n} in a row", design.Align), design.Align, lattice.MinAlign, lattice.MaxAlign)
	flip := c.Button(diagonals, widget.Button{Name: "Diagonals", Label: c.T("Diagonals"), On: design.Diagonals, Toggles: true})
	e.setRows(align, design.Diagonals != flip)
	return back
}

func (e *editor) frameName(c *widget.Context, place scene.Rect) {
	if c.Focused() == nameID && (c.Pressed(widget.Escape) || c.Pressed(widget.Enter)) {
		c.Focus(view.BoardID)
	}
	if e.name.Placeholder = c.T("Name"); c.Field(nameID.Name, place, &e.name) {
		e.sketch.Rename(e.name.Text)
		e.changed()
	}
}

// setRows changes what counts as a row, unless that is so already.
func (e *editor) setRows(align int, diagonals bool) {
	if design := e.sketch.Design(); align != design.Align || diagonals != design.Diagonals {
		design.Align, design.Diagonals = align, diagonals
		e.finish(e.sketch.Change(design), sound.Tap)
	}
}

func (e *editor) framePanel(c *widget.Context, panel scene.Rect) {
	const rows = 2
	buttons := panel.CutBottom(rows*(controlHeight(c)+controlGap) - controlGap)
	panel.CutBottom(widget.Gap)
	c.Flow("cards", panel, &e.scroll, func(column *scene.Rect) { e.frameCards(c, column) })

	top, bottom := buttons.Row(0, rows, controlGap), buttons.Row(1, rows, controlGap)
	offers := &e.d.Commands
	e.framePlay(c, top.Column(0, 2, controlGap))
	if c.Button(top.Column(1, 2, controlGap), offers.Button(c, command.SaveBoard, true)) {
		e.save(nil)
	}
	e.frameIcons(c, bottom.Column(0, 2, controlGap))
	if c.Button(bottom.Column(1, 2, controlGap), offers.Button(c, command.OpenBoard, true)) || c.Pressed(widget.Ctrl|'O') {
		e.choose()
	}
	e.offerMenu(c)
}

// frameCards takes the cards of the board's lines and its fairness from the top of a column.
func (e *editor) frameCards(c *widget.Context, column *scene.Rect) {
	parts.Group(c, column, func() { e.frameLines(c, column) })
	parts.Group(c, column, func() { e.frameFairness(c, column) })
}

func (e *editor) framePlay(c *widget.Context, place scene.Rect) {
	play := e.d.Commands.Button(c, command.PlayBoard, true)
	if play.Primary = e.sketch.Figures().Lines > 0; c.Button(place, play) {
		e.play()
	}
}

// frameIcons lays out the menu, undo and redo.
func (e *editor) frameIcons(c *widget.Context, row scene.Rect) {
	e.menuAnchor = row
	// The menu has no key here, where its letter chooses the symmetry.
	if e.tooltip.Button(c, row.Column(0, 3, iconGap), widget.Button{Name: "menu", Label: c.T("Menu"), Icon: sprite.IconMenu}) {
		e.d.ShowMenu(&e.menuAnchor)
	}
	if e.tooltip.Button(c, row.Column(1, 3, iconGap), e.d.Commands.Button(c, command.Undo, e.sketch.CanUndo() || e.restore != nil)) {
		e.undo()
	}
	if e.d.Commands.Redo(c, &e.tooltip, row.Column(2, 3, iconGap), e.sketch.CanRedo()) {
		e.sketch.Redo()
		e.finish(nil, sound.Undo)
	}
}

func (e *editor) offerMenu(c *widget.Context) {
	offers := &e.d.Commands
	if offers.Item(c, command.CopyBoard, true) {
		e.copy()
	}
	if offers.Item(c, command.ExportBoard, true) {
		e.export()
	}
	if offers.Item(c, command.DeleteBoard, e.canDelete()) {
		e.delete()
	}
	if offers.Item(c, command.Keys, true) {
		e.d.ShowKeys(nil)
	}
}

// frameBack comes last in a pass, so that Escape first ends a stroke, the cursor or a test.
func (e *editor) frameBack(c *widget.Context, place scene.Rect) {
	if e.fairness.Running() && c.Pressed(widget.Escape) {
		e.fairness.Stop()
	}
	if e.tooltip.Button(c, place, e.d.Commands.Button(c, command.Back, true)) {
		e.d.Pop()
		if e.unsaved {
			e.d.Notify(i18n.Msg("Your unsaved board will be waiting in the editor."))
		}
	}
}

// frameToolbar lays out the row over the board: whether and where it is saved, and the view's icons.
func (e *editor) frameToolbar(c *widget.Context, row scene.Rect) {
	spread := e.stack.Spread
	if board.FrameControls(c, e.d, &e.tooltip, board.CutControls(c, &row, e), e); e.stack.Spread != spread {
		e.orbit.Home = e.stack.Home()
	}
	status, ink := e.status(c.Theme)
	row.CutLeft(c.Text(row, c.T(status), widget.Caption, ink) + widget.Gap)
	// A long path loses its first folders, not the file's name.
	path, text := e.path, c.Verbatim(e.path)
	for c.Width(text, widget.Caption) > row.W {
		slash := strings.IndexAny(path, `/\`)
		if slash < 0 {
			return
		}
		path = path[slash+1:]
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
