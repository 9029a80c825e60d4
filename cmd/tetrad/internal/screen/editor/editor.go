// Package editor is the screen on which lattices are designed.
package editor

import (
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/editor/sketch"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	panelWidth   = 236
	footerHeight = 24
	controlGap   = 6
	// firstBoard is on the bench until the player picks another: it has the most to mend.
	firstBoard = "kepler"
)

type editor struct {
	d      *screen.Director
	sketch *sketch.Sketch
	file
	bench
	pointing
	tool     tool
	name     ui.Field
	fairness fairness
	// dialog lays out what lies over the editor, if anything does.
	dialog func(*ui.Context)
}

// New opens the editor on a lattice and the file that it is in. Without a
// lattice the file is read, and may be broken; with neither, work goes on where it was left.
func New(d *screen.Director, l *lattice.Lattice, path string) screen.Screen {
	e := &editor{d: d, name: ui.Field{Placeholder: "Name", Limit: lattice.MaxName}}
	asked := source{board: l, path: path}
	draft, drafted := d.Store.Draft()
	switch {
	case drafted:
		e.resume(draft)
		if asked != (source{}) && !samePath(path, draft.Path) {
			e.offer(asked)
		}
	case asked != source{}:
		e.open(asked)
	default:
		// Were it unreadable, the bench would be empty.
		first, _ := lattice.Builtin(firstBoard)
		e.open(source{board: first})
		e.choose()
	}
	return e
}

// Enter catches up with the file, and follows it from here on.
func (e *editor) Enter() {
	e.entered = true
	e.watch()
	e.reload()
}

// Leave stops all work in the background.
func (e *editor) Leave() {
	e.entered = false
	e.watch()
	e.fairness.stop()
}

// Frame lays out the panel, the board, its map and whatever lies over them.
func (e *editor) Frame(c *ui.Context) {
	if e.touched.Swap(false) {
		e.reload()
	}
	if dialog := e.dialog; dialog != nil {
		c.Inert(func() { e.frameEditor(c) })
		dialog(c)
		return
	}
	e.frameEditor(c)
}

func (e *editor) frameEditor(c *ui.Context) {
	area := c.Bounds.Inset(ui.Margin, ui.Margin-4)
	panel := area.CutLeft(panelWidth)
	area.CutLeft(ui.Pad)
	footer := area.CutBottom(footerHeight).Shift(0, ui.Gap)
	// In a wide window the map has the full height, and the controls keep to the board.
	var layers scene.Rect
	if area.W-mapWidth(area) > 600 {
		layers = cutMap(&area)
		footer.W = area.W
	}
	tools := area.CutBottom(ui.Caption.Line() + 2 + controlHeight(c))
	area.CutBottom(ui.Gap)
	switches := area.CutTop(controlHeight(c))
	area.CutTop(ui.Gap)
	if layers.W == 0 {
		layers = cutMap(&area)
	}

	e.drawFault(c, &area)

	// The board comes first so that it has the keyboard, and the name next so that typing presses no shortcut.
	touch := c.Widget(view.BoardID, area)
	e.frameHeader(c, &panel)
	e.frameBoard(c, touch, area)
	e.frameMap(c, layers)
	e.frameTools(c, tools)
	e.framePanel(c, panel)
	e.frameSwitches(c, switches)
	if !e.d.ShowsNote() {
		e.drawFooter(c, footer)
	}
}

func controlHeight(c *ui.Context) float32 {
	if c.Bounds.H < 700 {
		return ui.RowHeight - 6
	}
	return ui.RowHeight
}

// cutRow takes a row of controls from the top of an area.
func cutRow(c *ui.Context, area *scene.Rect) scene.Rect {
	row := area.CutTop(controlHeight(c))
	area.CutTop(controlGap)
	return row
}

// apply makes an edit, or says why it cannot be made.
func (e *editor) apply(edit sketch.Edit) {
	cue := sound.Pop
	if edit.Adds {
		cue = sound.Place
	}
	if len(edit.Sites) > 0 {
		e.finish(e.sketch.Apply(edit), cue)
	}
}

// finish follows an attempt to change the sketch.
func (e *editor) finish(err error, cue sound.Cue) {
	if err != nil {
		e.refuse("That would not fit: " + err.Error() + ".")
		return
	}
	e.d.Sound.Play(cue, 0)
	e.changed()
}

func (e *editor) refuse(why string) {
	e.d.Sound.Play(sound.Refuse, 0)
	e.d.Warn(words.Msg("{text}", words.Text("text", why)))
}

// changed brings everything else up to date with the sketch.
func (e *editor) changed() {
	e.name.Text = e.sketch.Design().Name
	if e.sketch.Outline() != e.stack.Lattice {
		e.fairness.forget()
		e.restack()
	}
	e.keepDraft()
}

// match returns the set-up in which the board is played and tested, or refuses with the reason.
// The players and the target are those of the last match of Align.
func (e *editor) match() (game.Record, bool) {
	if e.sketch.Len() == 0 {
		e.refuse(emptyBoard)
		return game.Record{}, false
	}
	if figures := e.sketch.Figures(); figures.Lines == 0 {
		e.refuse(figures.Warnings()[0])
		return game.Record{}, false
	}
	record := align.Defaults()
	record.Players = []game.Player{{}, {Computer: game.Normal}}
	if last, ok := e.d.Store.Setup(record.Game); ok {
		record.Players, record.Target = last.Players, last.Target
	}
	var ok bool
	record.Lattice, ok = e.build()
	return record, ok
}

func (e *editor) play() {
	record, ok := e.match()
	if !ok {
		return
	}
	table, err := play.Trial(e.d, record)
	if err != nil {
		e.refuse("Cannot play: " + err.Error())
		return
	}
	e.d.Push(table)
	if current := e.d.Store.Load(record.Game, align.Start); current != nil && current.Len() > 0 && !current.Over() {
		e.d.Notify(words.Msg("Playing here moves your unfinished match to History."))
	}
}
