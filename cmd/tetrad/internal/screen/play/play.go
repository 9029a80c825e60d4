// Package play is the screen on which every game is played. It joins a session,
// a view and an adviser, and knows no game's rules.
package play

import (
	"fmt"
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// Screen is a game in play.
type Screen struct {
	// Trial leaves the current game of this kind in its place until a move is made.
	Trial bool

	d    *screen.Director
	game catalog.Game
	table
	// replaced is the game that this one took the place of; undo at the start brings it back.
	replaced *game.Session

	showingKeys bool
	// lift is the room that the board leaves for the banner.
	lift float32
}

// table is everything that belongs to one game.
type table struct {
	session *game.Session
	view    view.View
	// label names the kind of board, and deal its seed.
	label, deal string
	board       store.Board
	best        int
	computer
	ending
	// ticked is when the clock last ran, and saved when the game was last written.
	ticked, saved time.Time
}

// New deals a record's game if need be, checks its moves, and returns its screen.
// It becomes a game of its own: it takes the place of no stored game but the current one.
func New(d *screen.Director, record game.Record) (*Screen, error) {
	record.ID = store.NewID()
	session, g, err := catalog.Open(record)
	if err != nil {
		return nil, err
	}
	return Resume(d, g, session), nil
}

// Resume returns the screen of a game from the store.
func Resume(d *screen.Director, g catalog.Game, session *game.Session) *Screen {
	s := &Screen{d: d, game: g}
	s.seat(session)
	return s
}

// Session returns the game being played.
func (s *Screen) Session() *game.Session { return s.session }

// View returns the view of the game.
func (s *Screen) View() view.View { return s.view }

// Enter makes this the current game of its kind. If the computer has every seat, it plays on.
func (s *Screen) Enter() {
	s.watching = !s.hasHuman()
	s.save()
}

// Leave stops the computer and the clock.
func (s *Screen) Leave() {
	s.stopThinking()
	s.watching, s.ticked = false, time.Time{}
	s.save()
	// A game that has no end, or was won and goes on, counts as far as it got.
	if !s.old && !s.session.Over() && s.session.Played() > 0 && (s.game.Endless(s.session.Setup()) || s.celebrated) {
		s.keepResult(s.celebrated)
	}
}

// Frame lays out the panel, the board and whatever lies over them.
func (s *Screen) Frame(c *ui.Context) {
	s.tick(c)
	if s.showingKeys {
		c.Inert(func() { s.frameTable(c) })
		s.frameKeys(c)
		return
	}
	s.consult(c)
	s.frameTable(c)
}

func (s *Screen) frameTable(c *ui.Context) {
	s.watchForEnd(c)
	area := c.Bounds.Inset(ui.Margin, ui.Margin-4)
	panel := area.CutLeft(panelWidth)
	area.CutLeft(ui.Pad)
	s.drawHeader(c, &panel)
	buttons := panel.CutBottom(s.buttonsHeight(c))

	c.Glide(&s.lift, ui.OneIf(s.banner)*(bannerHeight(area)+ui.Gap-footerHeight), 0.5)
	board := area
	footer := board.CutBottom(footerHeight+s.lift).Shift(0, ui.Gap)
	setup := s.session.Setup()
	move := s.view.Frame(c, view.Frame{
		Board: board, Panel: panel, Below: max(footerHeight-s.lift, 0),
		Playable: s.playable(), Best: s.best,
		TimeLeft: time.Duration((setup.TimeLimit - setup.Elapsed) * float64(time.Second)),
	})
	if move != "" && s.playable() {
		s.watched = false
		s.play(move)
	}
	if s.banner {
		s.frameBanner(c, area)
	} else if !s.d.ShowsNote() {
		footer.W = s.view.Orbit().Area().Right() + ui.Gap - footer.X
		s.drawFooter(c, footer)
	}
	s.frameButtons(c, buttons)
}

// seat puts a game on the table, keeping the camera's projection.
func (s *Screen) seat(session *game.Session) {
	s.stopThinking()
	setup, record := session.Setup(), session.Record()
	next := s.game.View(setup, session.State(), s.d.Env())
	if s.view != nil {
		next.Orbit().Perspective = s.view.Orbit().Perspective
	}
	s.table = table{session: session, view: next, board: store.BoardOf(setup, s.game.Rules), deal: fmt.Sprint("Deal ", setup.Seed)}
	s.thinker = newThinker(func() game.Adviser { return s.game.NewAdviser(record) }, s.d.Wake)
	s.old = true
	if s.label = s.board.Label(words.NewPrinter(words.English())); s.board.Own {
		s.deal = "Own board"
	}
	for _, result := range s.d.Store.Results(s.game.Name) {
		if result.Board == s.board && result.ID != setup.ID && !result.UsedHint {
			s.best = max(s.best, result.Score())
		}
	}
}

func (s *Screen) playable() bool {
	return !s.session.Over() && !s.banner && !s.watching && s.level() == game.Human
}

// play makes a move. Views offer only legal ones, so a refusal is just a sound.
func (s *Screen) play(move game.Move) {
	steps, err := s.session.Play(move)
	if err != nil {
		s.d.Sound.Play(sound.Refuse, 0)
		return
	}
	s.view.Play(s.session.State(), steps)
	s.changed()
}

// changed follows every move, undo and redo.
func (s *Screen) changed() {
	s.stopThinking()
	s.advice, s.nudged, s.moved = "", false, time.Time{}
	s.ending = ending{celebrated: s.celebrated}
	s.d.DropNotes()
	s.save()
}

func (s *Screen) save() {
	if s.Trial && s.session.Len() == 0 {
		return
	}
	s.d.Store.Save(s.session.Record(), s.summary())
	s.saved = s.ticked
}

func (s *Screen) summary() store.Summary { return store.Summarise(s.board, s.session) }

// tick runs the clock of a timed game, only while the player can see and play it.
func (s *Screen) tick(c *ui.Context) {
	const saveEvery = 2 * time.Second
	setup := s.session.Setup()
	if setup.TimeLimit == 0 || s.session.Over() {
		return
	}
	if !s.ticked.IsZero() {
		s.session.Tick(c.Now.Sub(s.ticked))
	}
	s.ticked = c.Now
	if !c.Active || s.showingKeys {
		s.ticked = time.Time{}
		return
	}
	if s.session.Over() || c.Now.Sub(s.saved) >= saveEvery {
		s.save()
	}
	left := time.Duration((setup.TimeLimit - s.session.Setup().Elapsed) * float64(time.Second))
	c.WakeIn(left%time.Second + time.Millisecond)
}

func (s *Screen) drawHeader(c *ui.Context, panel *scene.Rect) {
	title := panel.CutTop(ui.Title.Line() - 4)
	title.CutLeft(c.Text(title, s.game.Title, ui.Title, c.Theme.Text) + ui.Gap)
	switch setup := s.session.Setup(); {
	case setup.Daily != "":
		c.TextRight(title.Shift(0, 5), c.Join("Daily ", setup.Daily), ui.Caption, c.Theme.Accent)
	case setup.Board != nil:
		c.TextRight(title.Shift(0, 5), s.deal, ui.Caption, c.Theme.Muted)
	}
	c.Text(panel.CutTop(ui.Body.Line()), s.label, c.Largest(s.label, panel.W, ui.Body, ui.Caption), c.Theme.Muted)
	panel.CutTop(ui.Gap + 4)
}
