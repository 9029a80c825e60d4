package play

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	// footerHeight is the strip under the board, for a line of help or a notice.
	footerHeight = 44
	buttonGap    = 6
)

// Parts is the same in every kind of play.
func (s *Screen) Parts(c *widget.Context) layout.BoardParts {
	return layout.BoardParts{Panel: 248, NarrowPanel: 224, Heading: 64, Actions: 2*c.Row + buttonGap}
}

// Cards takes the room for the footer, which reaches the window's edge, and lays out the banner over it.
func (s *Screen) Cards(c *widget.Context, p *layout.BoardPlaces) view.Frame {
	margin := c.Bounds.Bottom() - p.Board.Bottom()
	p.Board.H += margin
	s.footerArea = p.Board.CutBottom(s.footer)
	c.Glide(&s.lift, widget.OneIf(s.banner.shown)*(bannerHeight(p.Board)+widget.Gap), 0.5)
	banner := p.Board.CutBottom(s.lift)
	if s.banner.shown {
		s.frameBanner(c, banner.Shift(0, widget.Gap))
	}
	covered := s.covered(c)
	return view.Frame{
		Panel: p.Panel, Below: max(s.footer-margin-s.lift, 0), Covered: covered, Playable: s.table.Playable() && !s.banner.shown && !covered,
		Best: s.table.Best(), Hinted: s.Session().Setup().UsedHint, TimeLeft: s.table.TimeLeft(), Moves: s.table.Moves(),
	}
}

// Commands lays out the few things that a player does often. The rest are in the menu.
func (s *Screen) Commands(c *widget.Context, p layout.BoardPlaces) {
	if s.covered(c) {
		s.frameCover(c, p.Board)
	}
	s.banner.confetti.draw(c, p.Board, s.banner.colour)
	if right := s.View.Orbit().Area().Right(); !s.banner.shown && right > s.footerArea.X {
		s.footerArea.W = right + widget.Gap/2 - s.footerArea.X // the layer map reaches down beside it
	}
	s.frameFooter(c, s.footerArea)

	upper, lower := p.Actions.Row(0, 2, buttonGap), p.Actions.Row(1, 2, buttonGap)
	s.menuAnchor, s.menuOpen = lower, s.menuOpen && s.Director.HasDialog()
	place, menu := lower.CutLeft(upper.Column(0, 4, buttonGap).W), s.Director.Commands.Button(c, command.Menu, true)
	lower.CutLeft(buttonGap)
	s.mode.actions(c, upper, lower)
	if menu.On = s.menuOpen; s.Tooltip.Button(c, place, menu) {
		s.menuOpen = true
		s.Director.ShowMenu(&s.menuAnchor)
	}
	s.offerMenu(c)
	s.frameHeading(c, p.Heading)
	s.frameToolbar(c, p.Toolbar)
}

// frameHeading lays out the way back, the game's title and the kind of board.
func (s *Screen) frameHeading(c *widget.Context, r scene.Rect) {
	row := r.CutTop(c.Tool)
	s.FrameBack(c, &row)
	title, label := s.mode.heading(c)
	c.Heading(row, title, c.Largest(title, row.W, widget.Title, widget.Heading), c.Theme.Text)
	c.Text(r.Inset(2, 0).Shift(0, -2), label, c.Largest(label, r.W-4, widget.Body, widget.Caption), c.Theme.Muted)
}

// frameToolbar lays out the row over the board: Share, and the game's clock, its rival or what game it is.
func (s *Screen) frameToolbar(c *widget.Context, r scene.Rect) {
	if friend := s.friend(); friend == nil || friend.isLive() { // by message, Share is among the actions
		button := widget.Button{Name: "share", Label: c.T(command.Share.Label)}
		if parts.ClickSound(s.Director, c.Button(r.CutRight(c.ButtonWidth(button)-widget.Gap), button)) {
			s.share(c)
		}
		r.CutRight(widget.Pad)
	}
	switch {
	case s.table.Timed():
		s.frameTimeBar(c, r)
	case s.rival != nil:
		c.Text(r.Inset(widget.Gap/2, 0), share.Rival(c, s.Game, *s.rival), widget.Strong, c.Theme.Accent)
	default:
		s.mode.status(c, r.Inset(widget.Gap/2, 0))
	}
}
