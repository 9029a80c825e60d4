// Package editor is the screen on which lattices are designed.
package editor

import (
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/matchrules"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	panelWidth   = 236
	footerHeight = 24
	controlGap   = 6
	iconGap      = 4
	// firstBoard is open until the player picks another.
	firstBoard = "cube-5"
)

var boardKeys = slices.Concat(view.CursorKeys, []view.KeyHelp{
	{Keys: "Enter, Space", Does: "Add or remove there"},
	{Keys: "Drag", Does: "Turn the board"},
	{Keys: "Right-drag", Does: "Pan"},
})

type editor struct {
	d      *screen.Director
	sketch *sketch.Sketch
	file
	views
	pointing
	tool     tool
	name     widget.Field
	rules    matchrules.Rules
	fairness matchrules.Fairness
	tooltip  widget.Tooltip
	switches [2]view.Switch
	// noticeRoom is what the footer has grown by to hold a long notice.
	noticeRoom float32
	menuAnchor scene.Rect
	// tab is what a compact window shows, and scroll the place of the cards.
	tab    tab
	scroll widget.Scroller
	// opening, if not nil, opens a dialog when the editor is first shown.
	opening func()
}

// New opens the editor on a lattice and the file that it is in. Without a
// lattice the file is read, and may be broken; with neither, work goes on where it was left.
func New(d *screen.Director, l *lattice.Lattice, path string) screen.Screen {
	return newEditor(d, source{board: l, path: path})
}

func newEditor(d *screen.Director, asked source) *editor {
	e := &editor{d: d, name: widget.Field{Limit: lattice.MaxName}, rules: matchrules.Remembered(d.Store, &d.Settings)}
	draft, drafted := d.Store.Draft()
	switch {
	case drafted:
		e.resume(draft)
		if asked != (source{}) && (asked.path == "" || d.Store.LatticeAt(asked.path).Path != e.path) {
			e.opening = func() { e.offer(asked) }
		}
	case asked != source{}:
		e.open(asked)
	default:
		// Were it unreadable, the editor would open empty.
		first, _ := lattice.Builtin(firstBoard)
		e.open(source{board: first})
		e.opening = e.choose
	}
	return e
}

// Enter catches up with the file, and follows it from here on.
func (e *editor) Enter() {
	e.entered = true
	e.watch()
	e.reload()
	if open := e.opening; open != nil {
		e.opening = nil
		open()
	}
}

// Leave stops all work in the background.
func (e *editor) Leave() {
	e.entered = false
	e.watch()
	e.fairness.Stop()
}

// Frame lays out one pass.
func (e *editor) Frame(c *widget.Context) {
	if e.touched.Swap(false) {
		e.reload()
	}
	e.fairness.Follow(&e.rules, e.sketch.Outline(), [2]int{})
	if c.Compact {
		e.frameCompact(c)
	} else {
		e.frameWide(c)
	}
	e.tooltip.Draw(c)
	e.d.Commands.OnBoard(boardKeys, e.Switches())
}

// frameWide lays out the panel, the board and its map side by side.
func (e *editor) frameWide(c *widget.Context) {
	area, panel := layout.Split(c.Bounds.Inset(widget.Margin, widget.Margin-4), layout.Pane{Least: panelWidth, First: true})
	// In a wide window the map has the full height, and the controls keep to the board.
	var layers scene.Rect
	if area.W-mapWidth(area) > 600 {
		layers = cutMap(&area)
	}
	c.Glide(&e.noticeRoom, max(e.d.NoticeHeight(c, area.W)-footerHeight-widget.Gap, 0), 0.5)
	footer := area.CutBottom(footerHeight+e.noticeRoom).Shift(0, widget.Gap)
	e.d.PlaceNotices(footer)
	tools := area.CutBottom(widget.Caption.Line() + 2 + controlHeight(c))
	area.CutBottom(widget.Gap)
	toolbar := area.CutTop(c.Tool)
	area.CutTop(widget.Gap)
	if layers.W == 0 {
		layers = cutMap(&area)
	}

	e.drawFault(c, &area)

	// The board comes first so that it has the keyboard, and the name next so that typing presses no shortcut.
	touch := view.SenseBoard(c, area)
	back := e.frameHeader(c, &panel)
	e.frameBoard(c, touch, area)
	e.frameMap(c, layers)
	e.frameTools(c, tools)
	e.framePanel(c, panel)
	e.frameToolbar(c, toolbar)
	e.frameBack(c, back)
	if !e.d.ShowsNote() {
		parts.Centred(c, footer.Inset(0, -widget.Gap), c.T(e.hint(c)), c.Theme.Muted)
	}
}

func controlHeight(c *widget.Context) float32 {
	if c.Bounds.H < 700 && !c.Compact {
		return c.Row - 6
	}
	return c.Row
}

// cutRow takes a row of controls from the top of an area.
func cutRow(c *widget.Context, area *scene.Rect) scene.Rect {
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
		e.refuse(i18n.Msg("That would not fit: {error}.", i18n.Err("error", err)))
		return
	}
	e.d.Sound.Play(cue, 0)
	e.changed()
}

func (e *editor) refuse(why i18n.Message) {
	e.d.Sound.Play(sound.Refuse, 0)
	e.d.Warn(why)
}

// changed brings everything else up to date with the sketch.
func (e *editor) changed() {
	e.name.Text, e.restore, e.tapped = e.sketch.Design().Name, nil, aim{}
	if e.sketch.Outline() != e.stack.Lattice {
		e.restack()
	}
	e.keepDraft()
}

// NoLine says why no match can be played on a board without a line.
func NoLine(f lattice.Figures) i18n.Message {
	return i18n.MsgN("No line of {n} sphere fits, so no match can start on this board.",
		"No line of {n} spheres fits, so no match can start on this board.", f.Align)
}

// playable reports whether a match can be played on the board, and if not says why.
func (e *editor) playable() bool {
	figures := e.sketch.Figures()
	switch {
	case e.sketch.Len() == 0:
		e.refuse(i18n.Msg(emptyBoard))
	case figures.Lines == 0:
		e.refuse(NoLine(figures))
	}
	return figures.Lines > 0
}

// play starts a match under the editor's rules, between the players of the last set-up.
func (e *editor) play() {
	if !e.playable() {
		return
	}
	board, ok := e.build()
	if !ok {
		return
	}
	record := e.rules.Match(board)
	record.Players = []game.Player{{}, {Computer: game.Normal}}
	if last, ok := e.d.Store.Setup(record.Game); ok {
		record.Players = slices.Clone(last.Players)
		for seat, player := range record.Players {
			record.Players[seat].Target = 0 // a handicap belongs to that set-up's target
			if player.Elsewhere {
				record.Players[seat] = game.Player{Colour: player.Colour, Computer: game.Normal} // a board is tried out at this screen
			}
		}
	}
	table, err := play.Trial(e.d, record)
	if err != nil {
		e.refuse(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	e.d.Push(table)
	if current := e.d.Store.Load(record.Game, align.Start); current != nil && current.Len() > 0 && !current.Over() {
		e.d.Notify(i18n.Msg("Playing here moves your unfinished match to History."))
	}
}
