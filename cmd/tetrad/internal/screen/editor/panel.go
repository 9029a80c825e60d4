package editor

import (
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var nameID = ui.ID{Name: "name"}

func (e *editor) frameHeader(c *ui.Context, panel *scene.Rect) {
	title := panel.CutTop(ui.Title.Line() - 4)
	panel.CutTop(controlGap - 2)
	title.CutLeft(c.Text(title, "Editor", ui.Title, c.Theme.Text) + ui.Gap)
	status, ink := e.status(c.Theme)
	c.TextRight(title.Shift(0, 5), status, ui.Caption, ink)

	if c.Focused() == nameID && (c.Pressed(ui.Escape) || c.Pressed(ui.Enter)) {
		c.Focus(view.BoardID)
	}
	if c.Field(nameID.Name, cutRow(c, panel), &e.name) {
		e.sketch.Rename(e.name.Text)
		e.changed()
	}

	design, rules := e.sketch.Design(), cutRow(c, panel)
	diagonals := rules.CutRight(90)
	rules.CutRight(controlGap)
	align := c.Stepper("align", rules, c.Format("%d in a row", design.Align), design.Align, lattice.MinAlign, lattice.MaxAlign)
	flip := c.Button(diagonals, ui.Button{Label: "Diagonals", On: design.Diagonals})
	if flip || align != design.Align {
		design.Align, design.Diagonals = align, design.Diagonals != flip
		e.finish(e.sketch.Change(design), sound.Tap)
	}
}

func (e *editor) framePanel(c *ui.Context, panel scene.Rect) {
	const rows = 3
	buttons := panel.CutBottom(rows*(controlHeight(c)+controlGap) - controlGap)
	panel.CutBottom(controlGap)
	panel.H = min(panel.H, 460)
	fairness := panel.CutBottom(fairnessHeight)
	panel.CutBottom(controlGap)
	e.frameBalance(c, panel)
	e.frameFairness(c, fairness)

	button := func(i int, b ui.Button) bool {
		return c.Button(buttons.Row(i/2, rows, controlGap).Column(i%2, 2, controlGap), b)
	}
	if button(0, ui.Button{Label: "Play", Key: ui.Ctrl | 'P', Primary: e.sketch.Figures().Lines > 0}) {
		e.play()
	}
	if button(1, ui.Button{Label: "Save", Key: ui.Ctrl | 'S'}) {
		e.save(nil)
	}
	if button(2, ui.Button{Label: "Undo", Key: ui.Ctrl | 'Z', Disabled: !e.sketch.CanUndo()}) {
		e.sketch.Undo()
		e.finish(nil, sound.Undo)
	}
	canRedo := e.sketch.CanRedo()
	if button(3, ui.Button{Label: "Redo", Key: ui.Ctrl | 'Y', Disabled: !canRedo}) || canRedo && c.Pressed(ui.Ctrl|ui.Shift|'Z') {
		e.sketch.Redo()
		e.finish(nil, sound.Undo)
	}
	if button(4, ui.Button{Label: "New, open", Key: 'N'}) || c.Pressed(ui.Ctrl|'O') {
		e.choose()
	}
	if e.fairness.running() && c.Pressed(ui.Escape) {
		e.fairness.forget()
	}
	if button(5, ui.Button{Label: "Back", Key: ui.Escape}) {
		e.leave()
	}
}

func (e *editor) leave() {
	if e.unsaved {
		e.d.Notify(words.Msg("Your unsaved board will be waiting in the editor."))
	}
	e.d.Pop()
}

// frameSwitches lays out the row of buttons that change the view, each as wide as it needs.
func (e *editor) frameSwitches(c *ui.Context, row scene.Rect) {
	buttons := [...]ui.Button{
		{Label: "Spread", Key: 'E', On: e.stack.Spread},
		{Label: "One layer", Key: 'L', On: e.solo},
		{Label: "Perspective", Key: 'P', On: e.orbit.Perspective},
		{Label: "Reset view", Key: 'R'},
		{Label: "Help", Key: ui.F1},
	}
	row = dock(row)
	spare := row.W + controlGap
	for _, button := range buttons {
		spare -= c.ButtonWidth(button) + controlGap
	}
	for _, button := range buttons {
		pressed := c.Button(row.CutLeft(c.ButtonWidth(button)+spare/float32(len(buttons))), button)
		row.CutLeft(controlGap)
		if pressed {
			e.flip(button.Key)
		}
	}
}

func (e *editor) flip(key ui.Key) {
	e.d.Sound.Play(sound.Tap, 0)
	switch key {
	case 'E':
		e.stack.Spread = !e.stack.Spread
	case 'L':
		e.solo = !e.solo
	case 'P':
		e.orbit.Perspective = !e.orbit.Perspective
	case 'R':
		e.orbit.Reset()
	default:
		e.dialog = e.frameKeys
	}
}
