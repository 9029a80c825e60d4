// Package lessons shows a game's lessons: the list with the player's progress, and the table at which one is played.
package lessons

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/lesson"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	mostRows = 9
	// columnWidth is what a column of lessons keeps when there is room for a picture beside it.
	columnWidth = 400
)

var firstMatchID = widget.ID{Name: "first match"}

// List is the screen of a game's lessons. All of them are open from the start.
type List struct {
	picker.Screen
	game catalog.Game
	// play returns the screen of a new game.
	play    func(game.Record) (screen.Screen, error)
	lessons challenge.Course
	// next is the lesson to take, or nil once all are done, and pictured the one whose board is on show.
	next, pictured *challenge.Level
	preview        parts.Preview
}

// New returns the screen of a game's lessons. play opens the match that they lead up to.
func New(d *screen.Director, g catalog.Game, play func(game.Record) (screen.Screen, error)) *List {
	l := &List{game: g, play: play}
	l.Screen = picker.Screen{Director: d, Shelf: l}
	return l
}

// Read takes up the progress as it now stands.
func (l *List) Read() widget.ID {
	l.lessons = l.Director.Lessons(l.game)
	l.next = l.lessons.Next()
	if l.picture(cmp.Or(l.next, l.lessons.Levels[0])); l.next == nil && l.game.Ladder != nil {
		return firstMatchID
	}
	return widget.ID{Name: l.pictured.ID()}
}

// OpenNext opens the list, so that the way back leads over it, and then the lesson to take next.
func (l *List) OpenNext() {
	if l.Director.Push(l); l.next != nil {
		l.open(l.next, l.Director.Push)
	}
}

// open shows a lesson by way of the director's Push or Replace.
func (l *List) open(level *challenge.Level, show func(screen.Screen)) {
	run, err := lesson.Start(l.game.Kind, l.game.Coach, level.Steps)
	if !l.failed(err) {
		r := &room{list: l, level: level, run: run}
		r.Screen = board.Screen{Director: l.Director, Game: l.game, Mode: r}
		show(r)
	}
}

// playFirstMatch closes whatever game the lessons were opened from, since the match takes its place.
func (l *List) playFirstMatch() {
	match, err := l.play(l.game.LadderMatch(1, l.Director.Settings.Rule(), l.Director.Settings.Name, true))
	if !l.failed(err) {
		l.Director.OverHome(match)
	}
}

func (l *List) failed(err error) bool {
	if err != nil {
		l.Director.CannotOpen(err)
	}
	return err != nil
}

func (l *List) picture(level *challenge.Level) {
	if level == l.pictured {
		return
	}
	l.pictured = level
	if run, err := lesson.Start(l.game.Kind, l.game.Coach, level.Steps); err == nil { // opening it says why not
		session := run.Table().Session()
		l.preview.Show(l.game, session.Setup(), session.State())
	}
}

// cards counts the lessons, and the first match of a game that has opponents.
func (l *List) cards() int { return len(l.lessons.Levels) + int(widget.OneIf(l.game.Ladder != nil)) }

// columns returns as many as keep an ordinary window from scrolling.
func (l *List) columns(c *widget.Context) int {
	if c.Compact {
		return 1
	}
	return (l.cards() + mostRows - 1) / mostRows
}

// Page has a picture of a lesson if the columns leave room for one.
func (l *List) Page(c *widget.Context) picker.Page {
	page := picker.Page{Title: c.T("Learn {game}", i18n.Term("game", l.game.Title)), Width: layout.PageWidth}
	page.Foot = l.progressHeight(c, c.Bounds.W-2*c.Rim)
	if spare := min(c.Bounds.W-2*c.Rim, page.Width) - float32(l.columns(c))*columnWidth; spare > 260 {
		page.Pane.Least = spare - widget.Pad
	}
	return page
}

// Things lays the cards out.
func (l *List) Things(c *widget.Context, area scene.Rect) {
	switch pointed, picked := l.Rows(c, area, "", l.columns(c), l.cards(), func(i int) picker.Row { return l.row(c, i) }); {
	case picked == len(l.lessons.Levels):
		l.playFirstMatch()
	case picked >= 0:
		l.open(l.lessons.Levels[picked], l.Director.Push)
	case pointed >= 0 && pointed < len(l.lessons.Levels):
		l.picture(l.lessons.Levels[pointed])
	}
}

func (l *List) row(c *widget.Context, i int) (row picker.Row) {
	if i == len(l.lessons.Levels) {
		row = picker.Row{ID: firstMatchID, Title: l.firstMatchLabel(c), Text: c.T("A real match against the first opponent"), Next: l.next == nil, Icon: sprite.IconPlay}
	} else {
		level := l.lessons.Levels[i]
		row = picker.Row{ID: widget.ID{Name: level.ID()}, Title: c.Data(level.Record.Challenge.Name), Text: c.Data(level.Text), Next: level == l.next, Number: level.Number}
		if level.Done() {
			row.Icon, row.Ink = sprite.IconCheck, c.Theme.Good
		}
	}
	if row.Fill, row.Ink = c.Theme.Raised, cmp.Or(row.Ink, c.Theme.Text); row.Next {
		row.Fill, row.Ink = c.Theme.Primary, c.Theme.OnPrimary
	}
	return row
}

// Detail counts the lessons that are done, under a picture of one if there is room.
func (l *List) Detail(c *widget.Context, r scene.Rect) {
	if !c.Tall {
		c.Panel(r)
		r = r.Inset(widget.Pad, widget.Pad)
		picture := r.CutTop(r.H - l.progressHeight(c, r.W))
		l.preview.DrawStill(c, picture.Inset(widget.Gap, widget.Pad))
	}
	parts.CentredLine(c, &r, l.progress(c), widget.Body, c.Theme.Muted)
	c.Bar(r.CutBottom(6), float32(l.lessons.Chapters[0].Passed)/float32(len(l.lessons.Levels)), c.Theme.Good)
}

func (l *List) progress(c *widget.Context) string {
	return c.N("{done} of {n} lesson done", "{done} of {n} lessons done", len(l.lessons.Levels), i18n.Int("done", l.lessons.Chapters[0].Passed))
}

func (l *List) progressHeight(c *widget.Context, width float32) float32 {
	return c.TextHeight(l.progress(c), widget.Body, width) + widget.Pad - 4
}

func (l *List) firstMatchLabel(c *widget.Context) string {
	// Translators: a button that starts a match against the computer opponent with this name.
	return c.T("Play {name}", i18n.Text("name", l.game.Ladder[0]))
}
