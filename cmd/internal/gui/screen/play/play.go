// Package play is the screen on which every game is played. It shows a table
// through the game's view and passes it input, and knows no game's rules.
package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	// A window below narrowWindow gives the board some of the panel's room.
	narrowWindow = 1000
	// footerHeight is the strip under the board, for a line of help or a notice.
	footerHeight = 44
)

// overlay is what lies over the game and takes its input.
type overlay uint8

const (
	noOverlay overlay = iota
	menuOverlay
	keysOverlay
	resignOverlay
	linkOverlay
	forgetOverlay
)

// Screen is a game in play.
type Screen struct {
	d     *screen.Director
	game  catalog.Game
	table *table.Table
	view  view.View
	// origin says where the board came from.
	origin i18n.Message

	friend    friendMatch
	challenge challengeInfo
	banner    banner
	countdown countdown
	overlay   overlay
	tooltip   widget.Tooltip
	// menuAnchor is where the menu opens.
	menuAnchor scene.Rect
	// footer and lift are the heights that the board leaves for the footer and the banner.
	footer, lift float32
	// rival is the best that a friend has done on this deal, if any has.
	rival *store.Standing
	// sharing says that a button has asked to share in this pass.
	sharing bool
	// introduced says that the player has been told what became of the game before this one.
	introduced bool
}

// New deals a record's game if need be, checks its moves, and returns its screen.
// The game takes the place of no stored game but the current one of its kind.
func New(d *screen.Director, record game.Record) (*Screen, error) {
	return start(d, record, table.Options{Files: d.Store, Wake: d.Wake})
}

// Trial is New, but leaves the current game of this kind in its place until a move is made.
func Trial(d *screen.Director, record game.Record) (*Screen, error) {
	s, err := start(d, record, table.Options{Files: d.Store, Wake: d.Wake, Trial: true})
	if err == nil {
		s.introduced = true
	}
	return s, err
}

func start(d *screen.Director, record game.Record, options table.Options) (*Screen, error) {
	g, err := catalog.Find(record.Game)
	if err != nil {
		return nil, err
	}
	t, err := table.Start(g.Kind, record, options)
	if err != nil {
		return nil, err
	}
	return At(d, g, t), nil
}

// Resume returns the screen of a game from the store.
func Resume(d *screen.Director, g catalog.Game, session *game.Session) *Screen {
	return At(d, g, table.New(g.Kind, session, table.Options{Files: d.Store, Wake: d.Wake}))
}

// At returns the screen of a table that the caller has laid.
func At(d *screen.Director, g catalog.Game, t *table.Table) *Screen {
	s := &Screen{d: d, game: g, footer: footerHeight}
	s.sitAt(t)
	return s
}

// Session returns the game being played.
func (s *Screen) Session() *game.Session { return s.table.Session() }

// View returns the view of the game.
func (s *Screen) View() view.View { return s.view }

// Enter makes this the current game of its kind.
func (s *Screen) Enter() {
	s.table.Enter()
	s.enterMatch()
	s.countdown = countdown{}
	s.readRival()
	if !s.introduced {
		s.introduced = true
		s.tellOfLastGame()
	}
}

// Leave stops the computer and the clock.
func (s *Screen) Leave() { s.table.Leave() }

// Frame lays out the game and whatever lies over it, and then lets the table act.
func (s *Screen) Frame(c *widget.Context) {
	shown := s.overlay
	if shown == noOverlay {
		s.frameGame(c)
	} else {
		c.Inert(func() { s.frameGame(c) })
	}
	switch shown {
	case menuOverlay:
		s.frameMenu(c)
	case keysOverlay:
		s.frameKeys(c)
	case resignOverlay:
		s.frameResign(c)
	case linkOverlay:
		s.frameLinkDialog(c)
	case forgetOverlay:
		s.frameForget(c)
	case noOverlay:
	}
	if s.d.Top() == s {
		s.update(c)
	}
}

func (s *Screen) frameGame(c *widget.Context) {
	area, panelWidth := c.Bounds.Inset(widget.Margin, widget.Pad), float32(248)
	if c.Bounds.W < narrowWindow {
		area, panelWidth = c.Bounds.Inset(widget.Pad-4, widget.Pad-4), 224
	}
	panel := area.CutLeft(panelWidth)
	area.CutLeft(widget.Pad - 4)
	header, actions := panel.CutTop(headerHeight), panel.CutBottom(actionsHeight)
	panel.CutBottom(widget.Gap)
	s.drawGoal(c, &panel)

	toolbar := area.CutTop(parts.IconSize)
	area.CutTop(widget.Gap)
	margin := c.Bounds.Bottom() - area.Bottom()
	area.H += margin
	footer := area.CutBottom(s.footer)
	c.Glide(&s.lift, widget.OneIf(s.banner.shown)*(bannerHeight(area)+widget.Gap), 0.5)
	banner := area.CutBottom(s.lift)

	s.frameBoard(c, area, panel, max(s.footer-margin-s.lift, 0))
	if s.banner.shown {
		s.frameBanner(c, area, banner.Shift(0, widget.Gap))
	} else if right := s.view.Orbit().Area().Right(); right > footer.X {
		footer.W = right + widget.Gap/2 - footer.X // the layer map reaches down beside it
	}
	s.frameFooter(c, footer)
	s.frameActions(c, actions)
	s.frameHeader(c, header)
	s.frameToolbar(c, toolbar)
	s.tooltip.Draw(c)
}

func (s *Screen) frameBoard(c *widget.Context, board, panel scene.Rect, below float32) {
	s.skipFinale(c, board)
	covered := s.covered(c)
	frame := view.Frame{
		Board: board, Panel: panel, Below: below, Playable: s.table.Playable() && !s.banner.shown && !covered,
		Best: s.table.Best(), Hinted: s.Session().Setup().UsedHint, TimeLeft: s.table.TimeLeft(), Moves: s.table.Moves(),
	}
	if covered {
		c.Inert(func() { s.view.Frame(c, frame) })
		s.frameCover(c, board)
		return
	}
	// Views offer only legal moves, so a refusal is just a sound.
	if move := s.view.Frame(c, frame); move != "" && frame.Playable && s.play(move) != nil {
		s.d.Sound.Play(sound.Refuse, 0)
	}
}

// update comes after the view has advanced. An animation that has just ended is then
// seen as ended, and whatever waited for it asks for the next frame.
func (s *Screen) update(c *widget.Context) {
	s.updateMatch(c)
	s.showEvents(c)
	c.WakeIn(s.table.Update(table.Moment{
		Now: c.Now, Animating: s.view.Busy(), Away: !c.Active || s.covered(c), Held: s.overlay != noOverlay || s.banner.shown,
		Nudge: s.d.Settings.IdleHint && s.view.Help().Nudges,
	}))
	s.showEvents(c)
	s.watchForEnd(c)
}

func (s *Screen) showEvents(c *widget.Context) {
	for _, event := range s.table.Events() {
		c.Animate()
		switch event.Kind {
		case table.Moved:
			s.view.Play(event.State, event.Steps)
			s.positionChanged()
		case table.Jumped:
			s.view.Show(event.State)
			s.d.Sound.Play(sound.Undo, 0)
			s.positionChanged()
		case table.Hinted:
			s.view.Annotate(view.Marks{Suggested: event.Move, Clue: s.clue(), Reasons: s.table.Hint().Reasons})
			s.d.Sound.Play(sound.Hint, 0)
		case table.Nudged:
			s.view.Annotate(view.Marks{Suggested: event.Move})
		}
	}
}

func (s *Screen) positionChanged() {
	s.banner = banner{celebrated: s.banner.celebrated}
	s.challenge.follow(s.Session())
	s.d.DropNotes()
}
