package play

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// footerHeight is the strip under a wide layout's board, for a line of help or a notice.
const footerHeight = 44

// Parts is the same in every kind of play.
func (s *Screen) Parts(c *widget.Context) layout.BoardParts {
	bar := s.bar(c)
	if !c.Compact {
		const panel, narrowPanel = 248, 224
		return layout.BoardParts{Panel: panel, NarrowPanel: narrowPanel, Heading: 64, Actions: s.BarHeight(c, &bar, narrowPanel)}
	}
	title, label := s.mode.heading(c)
	return layout.BoardParts{
		Heading: s.HeadingHeight(c, title, label), Actions: s.BarHeight(c, &bar, layout.PanelWidth(c)), WordsLead: s.banner.shown && !s.centred(),
		Untitled: s.Game.Seats > 1 && s.Session().Setup().Challenge == nil && c.Bounds.W >= 320,
	}
}

// bar returns the buttons on show. In a compact layout the banner's choices take the place of the mode's actions.
func (s *Screen) bar(c *widget.Context) board.Bar {
	if !c.Compact || !s.banner.shown {
		return s.mode.actions(c)
	}
	buttons := s.choiceButtons(c)
	return board.Bar{Upper: [5]widget.Button{buttons[0]}, Lower: [3]widget.Button{buttons[1], buttons[2]}}
}

// Cards takes the room for the footer, which reaches the window's edge, and lays out the banner over it.
func (s *Screen) Cards(c *widget.Context, p *layout.BoardPlaces) view.Frame {
	covered := s.covered(c)
	frame := view.Frame{
		Panel: &s.Scores, Covered: covered, Playable: s.table.Playable() && !s.banner.shown && !covered,
		Best: s.table.Best(), Hinted: s.Session().Setup().UsedHint, TimeLeft: s.table.TimeLeft(), Moves: s.table.Moves(),
	}
	if friend := s.friend(); friend != nil {
		friend.describe(c, &frame)
	}
	if c.Compact {
		if c.Tall && s.centred() { // the card tells all that the scores do, and needs their room
			p.Board.Y, p.Board.H, p.Panel = p.Panel.Y, p.Board.Bottom()-p.Panel.Y, scene.Rect{}
		}
		return frame
	}
	s.mode.goal(c, &p.Panel)
	margin := c.Bounds.Bottom() - p.Board.Bottom()
	p.Board.H += margin
	s.footerArea = p.Board.CutBottom(s.footer)
	beneath := s.banner.shown && !s.centred()
	c.Glide(&s.lift, widget.OneIf(beneath)*(bannerHeight(p.Board)+widget.Gap), 0.5)
	banner := p.Board.CutBottom(s.lift)
	if beneath {
		s.frameBanner(c, banner.Shift(0, widget.Gap))
	}
	frame.Below = max(s.footer-margin-s.lift, 0)
	return frame
}

// Commands lays out the few things that a player does often. The rest are in the menu.
func (s *Screen) Commands(c *widget.Context, p layout.BoardPlaces) {
	if s.covered(c) {
		s.frameCover(c, p.Board)
	}
	if s.banner.confetti.draw(c, p.Board, s.banner.colour); s.centred() {
		s.frameResult(c, p.Board)
	}
	if c.Compact {
		s.Director.PlaceNotices(scene.Rect{X: p.Board.X, Y: p.Board.Y, W: p.Board.W, H: s.Director.NoticeHeight(c, p.Board.W)})
		s.Words.Lay(c, "words", func(column *scene.Rect) { s.frameWords(c, column) })
	} else {
		if right := s.View.Orbit().Area().Right(); !s.banner.shown && right > s.footerArea.X {
			s.footerArea.W = right + widget.Gap/2 - s.footerArea.X // the layer map reaches down beside it
		}
		s.frameFooter(c, s.footerArea)
	}

	bar, choosing := s.bar(c), c.Compact && s.banner.shown
	if choosing {
		s.focusBanner(c)
	}
	if pressed := s.FrameBar(c, &bar, p.Actions); choosing {
		s.choose(c, pressed)
	} else if pressed != "" {
		s.mode.act(c, pressed)
	}
	s.offerMenu(c)
	if c.Compact && s.table.Timed() {
		s.FrameBack(c, &p.Heading)
		s.frameTimeBar(c, scene.Around(p.Heading.Centre(), p.Heading.W, c.Tool))
		return
	}
	title, label := s.mode.heading(c)
	if s.FrameHeading(c, p.Heading, title, label); !c.Compact {
		s.frameToolbar(c, p.Toolbar)
	}
}

// frameWords lays out all that a compact layout says beside the scores.
func (s *Screen) frameWords(c *widget.Context, column *scene.Rect) {
	switch {
	case s.centred():
	case s.banner.shown:
		s.drawBanner(c, column)
	default:
		s.mode.goal(c, column)
		s.frameStatus(c, column)
		s.frameAdvice(c, column)
	}
}

// frameToolbar lays out the row over the board: Share, and the game's clock or its status.
func (s *Screen) frameToolbar(c *widget.Context, r scene.Rect) {
	if friend := s.friend(); friend == nil || friend.isLive() { // by message, Share is among the actions
		button := widget.Button{Name: "share", Label: c.T(command.Share.Label)}
		if parts.ClickSound(s.Director, c.Button(r.CutRight(c.ButtonWidth(button)-widget.Gap), button)) {
			s.share(c)
		}
		r.CutRight(widget.Pad)
	}
	if s.table.Timed() {
		s.frameTimeBar(c, r)
		return
	}
	s.statusArea = r.Inset(widget.Gap/2, 0)
	s.frameStatus(c, &s.statusArea)
}

// frameStatus tells of the player's rival, or else what game this is.
func (s *Screen) frameStatus(c *widget.Context, room *scene.Rect) {
	if s.rival != nil {
		writeStatus(c, room, share.Rival(c, s.Game, *s.rival), widget.Strong, c.Theme.Accent)
	} else {
		s.mode.status(c, room)
	}
}

// writeStatus fills the toolbar, or takes what it needs from a compact layout's column.
func writeStatus(c *widget.Context, room *scene.Rect, text string, style widget.Style, ink scene.Colour) {
	if c.Compact {
		c.TextCentred(room.CutTop(c.TextHeight(text, style, room.W)), text, style, ink)
	} else {
		c.Text(*room, text, style, ink)
	}
}
