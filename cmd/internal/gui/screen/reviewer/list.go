package reviewer

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
	"tetrad/render/scene"
)

// rowHeight is that of a move in a list.
func rowHeight(c *widget.Context) float32 {
	if c.Compact {
		return widget.FingerSize
	}
	return 24
}

// moveList lists every move with its verdict.
type moveList struct {
	scroller widget.Scroller
	// reveal asks for the move under review to be scrolled into sight.
	reveal bool
	// finder is a session of the list's own, and positions the ones it has found, to name moves by.
	finder    *game.Session
	positions map[int]game.State
}

// positionBefore returns the position in which a move was made.
func (s *Screen) positionBefore(move int) game.State {
	const remembered = 128
	l := &s.list
	if state, ok := l.positions[move]; ok {
		return state
	}
	if l.finder == nil {
		l.finder = s.table.Session().Clone()
	}
	if l.positions == nil || len(l.positions) >= remembered {
		l.positions = map[int]game.State{}
	}
	l.finder.Seek(move)
	l.positions[move] = l.finder.State()
	return l.finder.State()
}

func (s *Screen) frameList(c *widget.Context, area scene.Rect) {
	c.Panel(area)
	area = area.Inset(4, widget.Gap)
	area.CutRight(widget.Gap + 2)
	moves, listRow := len(s.record.Moves), rowHeight(c)
	if s.list.reveal {
		top := float32(min(s.at(), moves-1)) * listRow
		s.list.scroller.Reveal(top-listRow, top+2*listRow, area.H)
		s.list.reveal = false
	}
	c.Scroll("moves", area, &s.list.scroller, float32(moves)*listRow, func(content scene.Rect) {
		for i := max(int((area.Y-content.Y)/listRow), 0); i < moves; i++ {
			row := scene.Rect{X: content.X, Y: content.Y + float32(i)*listRow, W: content.W, H: listRow}
			if row.Y >= area.Bottom() {
				break
			}
			s.frameRow(c, row, i, c.Clickable(widget.ID{Name: "move", Index: i}, row, ""))
		}
	})
}

// frameRow writes a move's number, maker, name and verdict.
func (s *Screen) frameRow(c *widget.Context, row scene.Rect, move int, touch widget.Touch) {
	switch {
	case move == s.at():
		c.Box(row, 6, c.Theme.Raised, c.Theme.Accent.Fade(0.6))
	case touch.Hovered:
		c.Fill(row, 6, c.Theme.Raised)
	}
	c.FocusRing(touch, row, 6)
	row = row.Inset(6, 0)
	c.TextRight(row.CutLeft(c.Width(c.Number(max(len(s.record.Moves), 88)), widget.Caption)+3), c.Number(move+1), widget.Caption, c.Theme.Muted)
	row.CutLeft(widget.Gap)
	state := s.positionBefore(move)
	if len(s.record.Players) > 0 {
		seat := state.Turn()
		if loser, ok := s.record.Moves[move].Forfeits(seat); ok {
			seat = loser
		}
		c.Disc(row.CutLeft(9).Centre(), 4.5, s.seatColour(c, seat))
		row.CutLeft(6)
	}
	if move < len(s.review.Moves) && s.review.Moves[move].Judged {
		verdict := s.review.Moves[move].Verdict
		ink := verdictColour(c, verdict)
		if verdict == review.Good {
			ink = c.Theme.Muted
		}
		if row.W < 200 && c.Compact {
			c.Text(row.CutBottom(widget.Caption.Line()), c.T(verdictNames[verdict]), widget.Caption, ink)
		} else {
			row.CutRight(c.TextRight(row, c.T(verdictNames[verdict]), widget.Caption, ink) + 4)
		}
	}
	c.Text(row, s.moveName(c, state, s.record.Moves[move]), widget.Caption, c.Theme.Text)
	if parts.ClickSound(s.Director, touch.Clicked || touch.Focused && c.Confirmed()) {
		s.browse(move)
	}
}
