// Package play holds the modes of the board screen in which a game is played: free play, a level,
// and a match with a friend. They show a table and pass it input, and know no game's rules.
package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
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

// Screen is a game in play.
type Screen struct {
	board.Screen
	table *table.Table
	// mode is the board's Mode.
	mode mode
	// origin says where the board came from.
	origin i18n.Message

	banner    banner
	countdown countdown
	// footer and lift are the heights that the board leaves for the footer and the banner.
	footer, lift           float32
	footerArea, statusArea scene.Rect
	// rival is the best that a friend has done on this deal, if any has.
	rival *store.BestResult
	// introduced says that the player has been told what became of the game before this one.
	introduced bool
	// rated counts the games in the player's rating when it was last read.
	rated int
	// training says that the next puzzle is chosen by that rating.
	training bool
}

// mode is what differs between the kinds of play. freePlay is the whole of one, and the others replace parts of it.
type mode interface {
	board.Mode
	enter()
	// moved follows each change of position, and ended the banner's coming.
	moved()
	ended()
	heading(*widget.Context) (title, label string)
	// goal takes a card from the top of a column, and status tells of a game without a clock or a rival.
	goal(*widget.Context, *scene.Rect)
	status(*widget.Context, *scene.Rect)
	// actions returns the buttons on show, and act does what the one with a name says.
	actions(*widget.Context) board.Bar
	act(c *widget.Context, name string)
	// offerMenu offers the first group of the menu.
	offerMenu(*widget.Context)
	// news comes before all else in the footer and the banner, and tip stands in the footer when there is nothing to say.
	news(*widget.Context) string
	tip(*widget.Context) string
	// guiding says that the mode has marks of its own on the board.
	guiding() bool
	// clue is how much the hint on show gives away.
	clue() view.Clue
	report(*widget.Context) report
	// choices are the banner's buttons, the likeliest first. Places that are not needed are zero.
	choices(leave choice) [3]choice
	// shared notes that the game has been copied or exported.
	shared()
}

// New deals a record's game if need be, checks its moves, and returns its screen.
// It replaces only this game's current save.
func New(d *screen.Director, record game.Record) (*Screen, error) {
	return start(d, record, table.Options{Files: d.Store, Search: d.Searcher, Wake: d.Wake})
}

// Trial is New, but leaves the current game of this kind in its place until a move is made.
func Trial(d *screen.Director, record game.Record) (*Screen, error) {
	s, err := start(d, record, table.Options{Files: d.Store, Search: d.Searcher, Wake: d.Wake, Trial: true})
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
	return At(d, g, table.New(g.Kind, session, table.Options{Files: d.Store, Search: d.Searcher, Wake: d.Wake}))
}

// At returns the screen of a table.
func At(d *screen.Director, g catalog.Game, t *table.Table) *Screen {
	s := &Screen{Screen: board.Screen{Director: d, Game: g}, footer: footerHeight}
	s.sitAt(t)
	return s
}

// Session returns the game being played.
func (s *Screen) Session() *game.Session { return s.table.Session() }

// Enter makes this the current game of its kind.
func (s *Screen) Enter() {
	s.table.Enter()
	s.mode.enter()
	s.countdown = countdown{}
	s.readRival()
	if !s.introduced {
		s.introduced = true
		s.tellOfLastGame()
	}
}

// Leave stops the computer and the clock.
func (s *Screen) Leave() { s.table.Leave() }

// Update lets the table act.
func (s *Screen) Update(c *widget.Context) {
	s.showEvents(c)
	c.WakeIn(s.table.Update(table.Moment{
		Now: c.Now, Animating: s.View.Busy(), Away: !c.Active || s.covered(c), Held: s.Director.HasDialog() || s.banner.shown,
		Nudge: s.Director.Settings.IdleHint && s.View.Help().Nudges && !s.mode.guiding(),
	}))
	s.showEvents(c)
	s.watchForEnd(c)
	s.announce(c)
}

// announce tells the log what the footer and the banner say.
func (s *Screen) announce(c *widget.Context) {
	if !s.Director.Described {
		return
	}
	var said report
	var result, onward string
	if s.banner.shown {
		said = s.fullReport(c)
		result = c.T("{title} · {detail}", i18n.Text("title", said.Title), i18n.Text("detail", said.Detail))
		onward = board.Onward(c, c.T(s.mode.choices(s.leave())[0].label))
	} else {
		said.remark = s.mode.news(c)
	}
	var stars string
	if said.stars > 0 && said.hasStars {
		stars = c.N("{n} star", "{n} stars", said.stars)
	}
	s.Announce("result", result)
	s.Announce("stars", stars)
	s.Announce("remark", said.remark)
	s.Announce("onward", onward)
}

func (s *Screen) showEvents(c *widget.Context) {
	for _, event := range s.table.Events() {
		c.Animate()
		switch event.Kind {
		case table.Moved:
			s.Follow(c, event)
			s.positionChanged()
		case table.Jumped:
			s.Follow(c, event)
			s.Director.Sound.Play(sound.Undo, 0)
			s.positionChanged()
		case table.Hinted:
			s.Point(c, s.hintText(c, s.table.Hint()), view.Marks{Suggested: event.Move, Clue: s.mode.clue(), Reasons: s.table.Hint().Reasons})
			s.Director.Sound.Play(sound.Hint, 0)
		case table.Nudged:
			s.Point(c, "", view.Marks{Suggested: event.Move})
		case table.SearchFailed:
			s.Director.WarnOfSearch()
		}
	}
}

func (s *Screen) positionChanged() {
	s.banner = banner{celebrated: s.banner.celebrated}
	s.mode.moved()
	s.Director.DropNotes()
}
