package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	headerHeight  = 64
	buttonGap     = 6
	actionsHeight = 2*widget.RowHeight + buttonGap
)

// frameHeader lays out the way back, the game's title and the kind of board.
func (s *Screen) frameHeader(c *widget.Context, r scene.Rect) {
	row := r.CutTop(parts.IconSize)
	if s.tooltip.Button(c, row.CutLeft(parts.IconSize), widget.Button{Name: "back", Label: s.wayOut(c), Icon: sprite.IconLeft, Key: widget.Escape}) {
		s.d.Pop()
	}
	row.CutLeft(widget.Gap + 2)
	title, label := c.T(s.game.Title), s.table.Board().Label(c.Printer)
	if s.challenge.active {
		title = s.challengeTitle(c)
		if s.challenge.pack != "" && s.Session().Setup().Challenge.Name == "" {
			label = c.Data(s.challenge.pack)
		} else if label == title {
			label = c.T(s.game.Title)
		}
	}
	c.Text(row, title, c.Largest(title, row.W, widget.Title, widget.Heading), c.Theme.Text)
	c.Text(r.Inset(2, 0).Shift(0, -2), label, c.Largest(label, r.W-4, widget.Body, widget.Caption), c.Theme.Muted)
}

// wayOut names where Escape leads.
func (s *Screen) wayOut(c *widget.Context) string {
	if s.d.Depth() > 2 {
		return c.T("Back")
	}
	return c.T("screen|Home")
}

// frameActions lays out the few things that a player does often. The rest are in the menu.
func (s *Screen) frameActions(c *widget.Context, area scene.Rect) {
	top, bottom := area.Row(0, 2, buttonGap), area.Row(1, 2, buttonGap)
	if !s.withFriend() {
		s.frameHelpers(c, top)
	}
	s.menuAnchor = bottom
	menu := bottom.CutLeft(top.Column(0, 4, buttonGap).W)
	bottom.CutLeft(buttonGap)
	if s.tooltip.Button(c, menu, widget.Button{Name: "menu", Label: c.T("Menu"), Icon: sprite.IconMenu, Key: 'M', On: s.overlay == menuOverlay}) {
		s.open(c, menuOverlay)
	}
	switch {
	case s.withFriend() && s.frameMatchActions(c, top, bottom):
	case s.challenge.active:
		if c.Button(bottom, widget.Button{Name: "new game", Label: c.T("Start again"), Key: 'N'}) {
			s.retry()
		}
	case c.Button(bottom, widget.Button{Name: "new game", Label: c.T("New game"), Key: 'N'}):
		s.again()
	}
	s.pressShortcuts(c)
}

// frameHelpers lays out undo, redo and the hint.
func (s *Screen) frameHelpers(c *widget.Context, top scene.Rect) {
	history := top.Column(0, 2, buttonGap)
	undo := widget.Button{Name: "undo", Label: c.T("Undo"), Icon: sprite.IconUndo, Key: widget.Ctrl | 'Z', Disabled: !s.canUndo(c.Event.Repeat)}
	if s.tooltip.Button(c, history.Column(0, 2, buttonGap), undo) {
		s.undo()
	}
	redo := widget.Button{Name: "redo", Label: c.T("Redo"), Icon: sprite.IconRedo, Key: widget.Ctrl | 'Y', Disabled: !s.table.CanRedo()}
	if s.tooltip.Button(c, history.Column(1, 2, buttonGap), redo) || c.Pressed(widget.Ctrl|widget.Shift|'Z') {
		s.table.Redo()
	}
	s.frameHintButton(c, top.Column(1, 2, buttonGap))
}

func (s *Screen) frameHintButton(c *widget.Context, r scene.Rect) {
	if s.table.Watching() {
		if c.Button(r, widget.Button{Name: "hint", Label: c.T("Stop"), On: true}) {
			s.table.SetWatching(false)
		}
	} else if c.Button(r, widget.Button{Name: "hint", Label: c.T("Hint"), Key: 'H', Disabled: !s.table.CanHint() || s.banner.shown || s.covered(c)}) {
		s.d.DropNotes() // one would hide the hint's reason
		share.WithHelp(c, s.d, s.Session().Setup(), func(c *widget.Context) { s.table.AskHint(c.Now) })
	}
}

// frameToolbar lays out the row over the board: what this game is, or its clock, and the view's icons.
func (s *Screen) frameToolbar(c *widget.Context, r scene.Rect) {
	parts.ViewControls(c, s.d, &s.tooltip, &r, s.view)
	s.frameShare(c, &r)
	switch setup := s.Session().Setup(); {
	case s.table.Timed():
		s.frameTimeBar(c, r)
	case s.rival != nil:
		c.Text(r.Inset(widget.Gap/2, 0), share.Rival(c, s.game, *s.rival), widget.Strong, c.Theme.Accent)
	case s.challenge.active && setup.Daily == "":
		s.drawStarTargets(c, r.Inset(widget.Gap/2, 0))
	default:
		ink := c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(setup.Daily != ""))
		c.Text(r.Inset(widget.Gap/2, 0), share.OnTry(c, c.Say(s.origin), s.table.Retries()), widget.Caption, ink)
	}
}
