package editor

import (
	"context"
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/task"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	fromShape = iota
	fromBuiltins
	fromOwn
)

var shelfNames = []i18n.Phrase{"A shape", "Built in", "Your boards"}

// chooser is the dialog in which the player picks what to start from.
type chooser struct {
	shelf int
	shape shapeForm
	// lists holds the boards of the shelves that have any, and chosen the place in each.
	lists  [3][]store.LatticeFile
	chosen [3]int
	scroll [3]widget.Scroller

	// Of the player's own boards only the chosen one is loaded. wanted is its path.
	loading task.Task[store.LatticeFile]
	loaded  store.LatticeFile
	wanted  string

	stack   *view.Stack
	figures lattice.Figures
	turn    float32
}

func (e *editor) choose() {
	ch := &chooser{shelf: fromBuiltins, shape: newShapeForm()}
	for _, name := range lattice.BuiltinNames() {
		board, err := lattice.Builtin(name)
		ch.lists[fromBuiltins] = append(ch.lists[fromBuiltins], store.LatticeFile{Name: name, Lattice: board, Err: err})
	}
	ch.chosen[fromBuiltins] = max(slices.Index(lattice.BuiltinNames(), firstBoard), 0)
	ch.lists[fromOwn] = e.d.Store.ListLattices()
	for _, list := range ch.lists {
		for i := range list {
			list[i].Name = view.BoardTitle(list[i].Name)
		}
	}
	e.d.Show(func(c *widget.Context) {
		if c.Focused() == (widget.ID{}) && !c.Compact {
			c.Focus(choiceID(ch.chosen[ch.shelf]))
		}
		if from, done := ch.frame(c, e.d); done {
			e.d.Dismiss(c)
			if from != (source{}) {
				e.offer(from)
			}
		}
	})
}

// frame reports whether the player is done, and what they chose unless they cancelled.
func (ch *chooser) frame(c *widget.Context, d *screen.Director) (from source, done bool) {
	const wideHeight = 380
	c.Sheet(c.T("Start from"), 752, func(column *scene.Rect) {
		var preview scene.Rect
		top := *column
		if !c.Tall {
			preview = column.CutRight(column.W * (0.52 - 0.1*widget.OneIf(c.Compact)))
			column.CutRight(widget.Pad)
		}
		picked, again := ch.frameShelf(c, d, column, wideHeight)
		if c.Tall {
			preview = widget.Take(column, max(c.Bounds.H/3, 200))
		} else {
			preview.H = max(column.Y-top.Y-widget.Gap, min(c.Bounds.H-3*c.Row-2*widget.Margin, wideHeight))
			*column = top
			widget.Take(column, preview.H)
		}
		ch.drawPreview(c, preview, picked)
		if !c.ByFinger() {
			parts.Note(c, column, c.T("You can also drop a .toml file on the window, or paste one."), c.Theme.Muted)
		}
		from = source{board: picked.Lattice, path: picked.Path}
		pressed := c.Buttons(column,
			widget.Button{Name: "Edit", Label: c.T("Edit"), Primary: true, Disabled: from == source{}},
			widget.Button{Name: "Cancel", Label: c.T("Cancel"), Key: widget.Escape})
		if done = pressed != "" || again; pressed == "Cancel" {
			from = source{}
		}
	})
	return from, done
}

// frameShelf takes the shelves, and what is on the chosen one, from a column. In a wide window they fill a height.
func (ch *chooser) frameShelf(c *widget.Context, d *screen.Director, column *scene.Rect, height float32) (picked store.LatticeFile, again bool) {
	form := parts.NewForm(c, d, column)
	c.NameNext(c.T("Start from"))
	ch.shelf = form.Choice("shelf", "", shelfNames, ch.shelf)
	switch list, chosen := ch.lists[ch.shelf], &ch.chosen[ch.shelf]; {
	case ch.shelf == fromShape:
		return ch.shape.frame(c, form), false
	case len(list) == 0:
		c.Write(column, c.T("The boards that you save will be here."), widget.Body, c.Theme.Muted)
	case c.Compact:
		*chosen += parts.Pager(c, d, column, c.Data(list[*chosen].Name), parts.Boards, *chosen, len(list))
		picked = list[*chosen]
	default:
		picked, again = ch.frameList(c, widget.Take(column, height-c.Row-widget.Gap))
	}
	return ch.load(c, picked), again
}

// load returns a file with its lattice or its error, or with neither while it is being read.
func (ch *chooser) load(c *widget.Context, file store.LatticeFile) store.LatticeFile {
	if file.Path == "" {
		return file
	}
	if file.Path != ch.wanted {
		unloaded := file
		ch.wanted, ch.loaded = file.Path, file
		ch.loading.Start(nil, func(context.Context) store.LatticeFile { return unloaded.Load() })
	}
	if loaded, ok := parts.Poll(c, &ch.loading); ok {
		ch.loaded = loaded
	}
	return ch.loaded
}

func choiceID(i int) widget.ID { return widget.ID{Name: "choice", Index: i} }

// frameList returns the chosen board, and whether it was pressed when it was chosen already.
func (ch *chooser) frameList(c *widget.Context, area scene.Rect) (picked store.LatticeFile, again bool) {
	const rowHeight, rowGap = 34, 4
	list, chosen := ch.lists[ch.shelf], &ch.chosen[ch.shelf]
	c.Scroll("boards", area, &ch.scroll[ch.shelf], float32(len(list))*(rowHeight+rowGap)-rowGap, func(content scene.Rect) {
		for i, file := range list {
			id, row := choiceID(i), content.CutTop(rowHeight)
			content.CutTop(rowGap)
			pressed, _ := c.Card(id, row, i == *chosen)
			again = again || pressed && i == *chosen
			if pressed || c.Focused() == id && c.KeyboardInUse() {
				*chosen = i
			}
			row = row.Inset(widget.Pad-4, 0)
			if file.Lattice != nil {
				row.CutRight(c.TextRight(row, c.N("{n} sphere", "{n} spheres", file.Lattice.Len()), widget.Caption, c.Theme.Muted) + widget.Gap)
			}
			c.Text(row, c.Data(file.Name), widget.Body, c.Theme.Text)
		}
	})
	return list[*chosen], again
}

func (ch *chooser) drawPreview(c *widget.Context, area scene.Rect, picked store.LatticeFile) {
	const figuresWidth = 220
	c.Fill(area, widget.Corner, c.Theme.Ground.Fade(0.55))
	area = area.Inset(widget.Gap, widget.Gap)
	board := picked.Lattice
	if board == nil {
		if picked.Err != nil {
			c.Paragraph(area, c.Err(picked.Err), widget.Body, c.Theme.Danger)
		}
		return
	}
	if ch.stack == nil || ch.stack.Lattice != board {
		ch.stack, ch.figures = view.NewStack(board), board.Figures()
	}
	verdict, ink := coverage(c, ch.figures)
	c.TextCentred(area.CutBottom(c.TextHeight(verdict, widget.Caption, area.W)), verdict, widget.Caption, ink)
	if area.W > figuresWidth {
		drawFigures(c, &area, ch.figures)
	}

	ch.turn += 0.3 * c.Ambient()
	from := ch.stack.Home()
	from.Yaw += ch.turn
	stage := ch.stack.Stage(c, ch.stack.Hull(c).Camera(from, 1, area), area, func(int) float32 { return 1 })
	stage.Haze = haze
	looks := newPalette(c.Theme, ch.figures)
	for cell := range board.Len() {
		sphere := looks[len(board.Crossings(cell))]
		sphere.Centre = ch.stack.Place(cell)
		stage.Spheres = append(stage.Spheres, sphere)
	}
}
