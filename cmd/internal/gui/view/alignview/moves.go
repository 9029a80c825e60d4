package alignview

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

const moveHeight = 22

// moveList is the moves so far, with what each did.
type moveList struct {
	entries []moveEntry
	// after is the position that the entries lead to.
	after  *align.State
	scroll widget.Scroller
	inView int
}

type moveEntry struct {
	move                game.Move
	cell, owner, points int
}

// update lists the moves that lead to a position. It plays only those that are new, unless earlier ones differ.
func (l *moveList) update(setup game.Record, moves []game.Move, position *align.State) {
	same := 0
	for same < min(len(moves), len(l.entries)) && moves[same] == l.entries[same].move {
		same++
	}
	state := game.State(l.after)
	if same < len(moves) && (same < len(l.entries) || l.after == nil) {
		same = 0
		state, _, _ = align.Start(setup) // the match has started from this set-up before
	}
	l.entries, l.after = l.entries[:same], position
	for _, move := range moves[same:] {
		next, steps, err := state.Play(move)
		if err != nil {
			return
		}
		seat := state.Turn()
		if loser, ok := move.Forfeits(seat); ok {
			seat = loser
		}
		l.entries = append(l.entries, moveEntry{move, cellOf(state.(*align.State), move), seat + 1, game.Points(steps)})
		state = next
	}
}

// frameMoves lists the moves in what is left of the panel, the latest in view. Pointing at one shows its sphere.
func (m *match) frameMoves(c *widget.Context, room scene.Rect, moves []game.Move) {
	list := &m.list
	changed := list.after != m.state || len(list.entries) != len(moves)
	if changed {
		list.update(m.setup, moves, m.state)
	}
	room.CutTop(widget.Gap / 2)
	room.CutBottom(widget.Gap)
	inView := min(int(room.H-2*widget.Gap)/moveHeight, len(list.entries))
	if inView < 1 {
		return
	}
	room.H = float32(inView)*moveHeight + 2*widget.Gap
	c.Panel(room)
	area, height := room.Inset(widget.Pad-2, widget.Gap), float32(len(list.entries))*moveHeight
	if changed || inView != list.inView {
		list.inView = inView
		list.scroll.Reveal(height-moveHeight, height, area.H)
	}
	c.Scroll("moves", area, &list.scroll, height-0.1, func(content scene.Rect) {
		pointing := c.Sense(widget.ID{Name: "moves"}, area).Hovered
		first := max(int((area.Y-content.Y)/moveHeight), 0)
		for i := first; i < min(first+inView+1, len(list.entries)); i++ {
			line := scene.Rect{X: content.X, Y: content.Y + float32(i)*moveHeight, W: content.W, H: moveHeight}
			if line.Intersect(area).H < moveHeight/2 {
				continue
			}
			if pointing && line.Contains(c.Pointer) {
				m.onList = list.entries[i].cell
				c.Fill(line.Inset(-4, 0), 6, c.Theme.Raised)
			}
			m.drawMove(c, line, i)
		}
	})
}

func (m *match) drawMove(c *widget.Context, line scene.Rect, index int) {
	entry, count := m.list.entries[index], len(m.list.entries)
	hue, ink := m.hue(entry.owner), c.Theme.Muted.Mix(c.Theme.Text, widget.OneIf(index == count-1))
	c.TextRight(line.CutLeft(max(c.Width(c.Number(count), widget.Caption), 18)), c.Number(index+1), widget.Caption, c.Theme.Muted)
	paintToken(c, line.CutLeft(26).Centre(), 5.5, hue)
	if entry.points > 0 {
		line.CutRight(c.TextRight(line, gainText(c, entry.points), widget.Strong, c.Theme.PlayerText[hue]) + widget.Gap)
	}
	c.Text(line, m.moveName(c, entry.move, entry.cell), widget.Caption, ink)
}

// paintToken paints a player's sphere flat. Sky's has a hole, so that it needs no colour.
func paintToken(c *widget.Context, at scene.Vec2, radius float32, hue int) {
	c.Disc(at, radius, c.Theme.Players[hue])
	if hue == 1 && radius > 2 {
		c.Disc(at, radius*0.42, c.Theme.Panel)
	}
}
