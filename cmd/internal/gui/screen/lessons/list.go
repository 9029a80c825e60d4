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
	mostRows   = 7
	tallestRow = 84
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
	match, err := l.play(l.game.LadderMatch(1, l.Director.Settings.Name, true))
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

// grid counts the lessons' cards, with the first match as the last card of a game that has opponents.
func (l *List) grid() (columns, rows int) {
	cards := len(l.lessons.Levels) + int(widget.OneIf(l.game.Ladder != nil))
	columns = (cards + mostRows - 1) / mostRows
	return columns, (cards + columns - 1) / columns
}

// Page has a picture of a lesson if the columns leave room for one.
func (l *List) Page(c *widget.Context) picker.Page {
	page := picker.Page{Title: c.T("Learn {game}", i18n.Term("game", l.game.Title)), Width: layout.PageWidth, Height: mostRows * tallestRow}
	columns, _ := l.grid()
	width := min(c.Bounds.W-2*widget.Margin, page.Width)
	if spare := width - float32(columns)*columnWidth; spare > 260 {
		page.Pane.Least = min(spare, width/2) - widget.Pad
	}
	return page
}

// Things lays the cards out in columns.
func (l *List) Things(c *widget.Context, area scene.Rect) {
	columns, rows := l.grid()
	area.H = min(area.H, float32(rows)*(tallestRow+widget.Pad))
	card := func(i int, row picker.Row) (pointed, picked bool) {
		if row.Fill, row.Ink = c.Theme.Raised, cmp.Or(row.Ink, c.Theme.Text); row.Next {
			row.Fill, row.Ink = c.Theme.Primary, c.Theme.OnPrimary
		}
		return l.Row(c, area.Column(i/rows, columns, widget.Gap).Row(i%rows, rows, widget.Gap), row)
	}
	for i, level := range l.lessons.Levels {
		row := picker.Row{ID: widget.ID{Name: level.ID()}, Title: c.Data(level.Record.Challenge.Name), Text: c.Data(level.Text), Next: level == l.next, Number: level.Number}
		if level.Done() {
			row.Icon, row.Ink = sprite.IconCheck, c.Theme.Good
		}
		if pointed, picked := card(i, row); picked {
			l.open(level, l.Director.Push)
		} else if pointed {
			l.picture(level)
		}
	}
	if l.game.Ladder == nil {
		return
	}
	match := picker.Row{ID: firstMatchID, Title: l.firstMatchLabel(c), Text: c.T("A real match against the first opponent"), Next: l.next == nil, Icon: sprite.IconPlay}
	if _, picked := card(len(l.lessons.Levels), match); picked {
		l.playFirstMatch()
	}
}

// Detail pictures a lesson, over the count of those that are done.
func (l *List) Detail(c *widget.Context, r scene.Rect) {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Pad)
	done, all := l.lessons.Chapters[0].Passed, len(l.lessons.Levels)
	c.Bar(r.CutBottom(6), float32(done)/float32(all), c.Theme.Good)
	r.CutBottom(widget.Gap)
	c.TextCentred(r.CutBottom(widget.Body.Line()), c.N("{done} of {n} lesson done", "{done} of {n} lessons done", all, i18n.Int("done", done)), widget.Body, c.Theme.Muted)
	l.preview.DrawStill(c, r.Inset(widget.Gap, widget.Pad))
}

func (l *List) firstMatchLabel(c *widget.Context) string {
	// Translators: a button that starts a match against the computer opponent with this name.
	return c.T("Play {name}", i18n.Text("name", l.game.Ladder[0]))
}
