package setup

import (
	"bytes"
	"context"
	"slices"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/task"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const tileWidth, leastTileHeight = 124, 140

// gallery is the lattices to choose from: the built-in ones, the fair first, and then the player's own.
// It loads a file only when its tile comes into view or it is chosen, and one at a time.
type gallery struct {
	boards   []*board
	builtins int
	chosen   int
	// shown is the study of the board shownFor. It lags behind the choice while a file is loading.
	shown    study
	shownFor *board

	listing task.Task[[]store.LatticeFile]
	loading task.Task[study]
	loadFor *board

	scroll widget.Scroller
	// revealed is whether the chosen board has been scrolled into view.
	revealed bool
}

// newGallery starts with a lattice chosen, which stands in for the player's own until those are listed.
func newGallery(chosen *lattice.Lattice) (g gallery) {
	for _, name := range lattice.BuiltinNames() {
		l, err := lattice.Builtin(name)
		g.boards = append(g.boards, newBoard(store.LatticeFile{Name: name, Lattice: l, Err: err}))
	}
	slices.SortStableFunc(g.boards, func(a, b *board) int { return fairRules(b.file.Lattice) - fairRules(a.file.Lattice) })
	g.chosen = slices.IndexFunc(g.boards, func(b *board) bool {
		return b.file.Err == nil && b.file.Name == chosen.Name() && bytes.Equal(b.file.Lattice.TOML(), chosen.TOML())
	})
	if g.builtins = len(g.boards); g.chosen < 0 {
		g.chosen, g.boards = g.builtins, append(g.boards, newBoard(store.LatticeFile{Name: chosen.Name(), Lattice: chosen}))
	}
	return g
}

// fairRules counts the rules under which a built-in board has a fair set-up.
func fairRules(board *lattice.Lattice) (count int) {
	if board == nil {
		return 0
	}
	for _, rule := range []string{align.FreeRule, align.FollowRule} {
		if r, _ := search.Recommended(board, rule); r.Fair() {
			count++
		}
	}
	return count
}

func (g *gallery) board() *board { return g.boards[g.chosen] }

// playable returns the chosen lattice, or nil while it is loading or if no match can be played on it.
func (g *gallery) playable() *lattice.Lattice {
	if b := g.board(); b == g.shownFor && b.fault.IsZero() {
		return g.shown.file.Lattice
	}
	return nil
}

// list looks for the player's lattices anew.
func (g *gallery) list(files *store.Store) {
	g.listing.Start(nil, func(context.Context) []store.LatticeFile { return files.ListLattices() })
}

// update takes up what has been listed or loaded, and sees to the chosen board.
func (g *gallery) update(c *widget.Context) {
	if files, ok := parts.Poll(c, &g.listing); ok {
		g.takeList(files)
	}
	if g.board() != g.shownFor {
		g.load(c, g.board())
	}
	if s, ok := parts.Poll(c, &g.loading); ok {
		g.takeStudy(c, g.loadFor, s)
		c.Animate()
	}
}

// load studies a board: at once if it is built in, and otherwise when no other file is being loaded.
func (g *gallery) load(c *widget.Context, b *board) {
	switch file := b.file; {
	case file.Path == "":
		g.takeStudy(c, b, studyOf(file))
	case !g.loading.Running():
		g.loadFor = b
		g.loading.Start(nil, func(context.Context) study { return studyOf(file) })
		c.Animate()
	}
}

func (g *gallery) takeStudy(c *widget.Context, b *board, s study) {
	if b.take(c, s); b == g.board() {
		g.shown, g.shownFor = s, b
	}
}

// takeList puts the player's lattices after the built-in ones, and finds the chosen one among them.
func (g *gallery) takeList(files []store.LatticeFile) {
	was := g.board()
	g.boards = g.boards[:g.builtins]
	for _, file := range files {
		g.boards = append(g.boards, newBoard(file))
	}
	if g.chosen < g.builtins {
		return
	}
	at := slices.IndexFunc(g.boards[g.builtins:], func(b *board) bool {
		return b.file.Path == was.file.Path || was.file.Path == "" && b.title == was.title
	})
	switch g.revealed = false; {
	case at >= 0:
		g.chosen = g.builtins + at
	case was.file.Path == "": // it has no file, but the set-up holds it whole
		g.chosen, g.boards = len(g.boards), append(g.boards, was)
	default: // it has just been deleted
		g.chosen = 0
	}
}

// frameTiles takes the gallery from the left of an area. Only the boards in view are drawn.
func (m *matchForm) frameTiles(c *widget.Context, from *scene.Rect) {
	columns := 1 + int(widget.OneIf(from.W > 640))
	area := from.CutLeft(float32(columns)*(tileWidth+widget.Gap) - widget.Gap)
	from.CutLeft(widget.Pad)
	// Whole rows fill the height if that is all of them; otherwise half a row shows that there are more.
	rows := (len(m.boards) + columns - 1) / columns
	inView := float32(int(area.H/leastTileHeight + 0.3))
	if float32(rows) > inView {
		inView += 0.5
	}
	pitch := (area.H + widget.Gap) / inView
	if !m.revealed {
		m.revealed = true
		top := float32(m.chosen/columns) * pitch
		m.scroll.Reveal(top, top+pitch-widget.Gap, area.H)
	}
	c.Scroll("boards", area, &m.scroll, float32(rows)*pitch-widget.Gap-0.1, func(content scene.Rect) {
		for i, b := range m.boards {
			row := scene.Rect{X: content.X, Y: content.Y + float32(i/columns)*pitch, W: content.W, H: pitch - widget.Gap}
			picture, pressed := m.tile(c, row.Column(i%columns, columns, widget.Gap), i, c.Data(b.title), i == m.chosen)
			if c.Visible(picture) {
				if !b.studied && m.board() == m.shownFor {
					m.load(c, b)
				}
				b.drawTile(c, picture)
			}
			if pressed {
				m.chosen, m.revealed = i, false
			}
		}
	})
}
