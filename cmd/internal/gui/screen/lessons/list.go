// Package lessons shows a game's lessons: the list with the player's progress, and the table at which one is played.
package lessons

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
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
	d    *screen.Director
	game catalog.Game
	// play returns the screen of a new game.
	play    func(game.Record) (screen.Screen, error)
	lessons challenge.Course
	// next is the lesson to take, or nil once all are done, and pictured the one whose board is on show.
	next, pictured *challenge.Level
	preview        parts.Preview
	// placed says that the keyboard has been put on the thing to do next.
	placed bool
}

// New returns the screen of a game's lessons. play opens the match that they lead up to.
func New(d *screen.Director, g catalog.Game, play func(game.Record) (screen.Screen, error)) *List {
	return &List{d: d, game: g, play: play}
}

// Enter takes up the progress as it now stands.
func (l *List) Enter() {
	l.lessons = l.d.Lessons(l.game)
	l.next, l.placed = l.lessons.Next(), false
	l.picture(cmp.Or(l.next, l.lessons.Levels[0]))
}

// Leave has nothing to stop.
func (l *List) Leave() {}

// OpenNext opens the list, so that the way back leads over it, and then the lesson to take next.
func (l *List) OpenNext() {
	if l.d.Push(l); l.next != nil {
		l.open(l.next, l.d.Push)
	}
}

// open shows a lesson by way of the director's Push or Replace.
func (l *List) open(level *challenge.Level, show func(screen.Screen)) {
	run, err := lesson.Start(l.game.Kind, l.game.Coach, level.Steps)
	if !l.failed(err) {
		show(&room{List: l, level: level, run: run})
	}
}

// playFirstMatch closes whatever game the lessons were opened from, since the match takes its place.
func (l *List) playFirstMatch() {
	match, err := l.play(l.game.LadderMatch(1, l.d.Settings.Name, true))
	if !l.failed(err) {
		l.d.OverHome(match)
	}
}

func (l *List) failed(err error) bool {
	if err != nil {
		l.d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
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

// Frame lays the lessons out in columns, with the first match as the last card of a game that has opponents.
func (l *List) Frame(c *widget.Context) {
	area := parts.Page(c, l.d, c.T("Learn {game}", i18n.Term("game", l.game.Title)), parts.PageWidth)
	if !l.placed {
		l.placed = true
		if c.Focus(firstMatchID); l.next != nil || l.game.Ladder == nil {
			c.Focus(widget.ID{Name: l.pictured.ID()})
		}
	}
	cards := len(l.lessons.Levels) + int(widget.OneIf(l.game.Ladder != nil))
	columns := (cards + mostRows - 1) / mostRows
	rows := (cards + columns - 1) / columns
	area.H = min(area.H, mostRows*tallestRow)
	if spare := area.W - float32(columns)*columnWidth; spare > 260 {
		l.drawPicture(c, area.CutRight(min(spare, area.W/2)-widget.Pad))
		area.CutRight(widget.Pad)
	}
	area.H = min(area.H, float32(rows)*(tallestRow+widget.Pad))
	place := func(i int) scene.Rect { return area.Column(i/rows, columns, widget.Gap).Row(i%rows, rows, widget.Gap) }
	for i, level := range l.lessons.Levels {
		l.frameLesson(c, place(i), level)
	}
	if l.game.Ladder != nil {
		l.frameFirstMatch(c, place(cards-1))
	}
}

func (l *List) drawPicture(c *widget.Context, r scene.Rect) {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Pad)
	done, all := l.lessons.Chapters[0].Passed, len(l.lessons.Levels)
	c.Bar(r.CutBottom(6), float32(done)/float32(all), c.Theme.Good)
	r.CutBottom(widget.Gap)
	c.TextCentred(r.CutBottom(widget.Body.Line()), c.N("{done} of {n} lesson done", "{done} of {n} lessons done", all, i18n.Int("done", done)), widget.Body, c.Theme.Muted)
	l.preview.DrawStill(c, r.Inset(widget.Gap, widget.Pad))
}

func (l *List) frameLesson(c *widget.Context, r scene.Rect, level *challenge.Level) {
	id := widget.ID{Name: level.ID()}
	pressed, _ := c.Card(id, r, level == l.next)
	if c.KeyboardInUse() && c.Focused() == id || c.Event.Kind == widget.PointerMoved && r.Contains(c.Pointer) {
		l.picture(level)
	}
	badge, ink := drawCard(c, r, c.Data(level.Record.Challenge.Name), c.Data(level.Text), level == l.next)
	if level.Done() {
		c.Icon(sprite.IconCheck, badge.Centre(), 18, c.Theme.Good)
	} else {
		c.TextCentred(badge, c.Number(level.Number), widget.Strong, ink)
	}
	if parts.ClickSound(l.d, pressed) {
		l.open(level, l.d.Push)
	}
}

func (l *List) frameFirstMatch(c *widget.Context, r scene.Rect) {
	pressed, _ := c.Card(firstMatchID, r, l.next == nil)
	badge, ink := drawCard(c, r, l.firstMatchLabel(c), c.T("A real match against the first opponent"), l.next == nil)
	c.Icon(sprite.IconPlay, badge.Centre(), 14, ink)
	if parts.ClickSound(l.d, pressed) {
		l.playFirstMatch()
	}
}

func (l *List) firstMatchLabel(c *widget.Context) string {
	// Translators: a button that starts a match against the computer opponent with this name.
	return c.T("Play {name}", i18n.Text("name", l.game.Ladder[0]))
}

// drawCard writes a card's words beside an empty badge, and returns the badge with the ink for it.
func drawCard(c *widget.Context, r scene.Rect, title, text string, next bool) (badge scene.Rect, ink scene.Colour) {
	const size = 32
	r = r.Inset(widget.Pad-4, 0)
	badge = r.CutLeft(size)
	r.CutLeft(widget.Pad - 4)
	fill, ink := c.Theme.Raised, c.Theme.Text
	if next {
		fill, ink = c.Theme.Primary, c.Theme.OnPrimary
	}
	c.Disc(badge.Centre(), size/2, fill)
	r = scene.Around(r.Centre(), r.W, widget.Heading.Line()+c.ParagraphHeight(text, widget.Caption, r.W)-2)
	c.Text(r.CutTop(widget.Heading.Line()-2), title, widget.Heading, c.Theme.Text)
	c.Paragraph(r, text, widget.Caption, c.Theme.Muted)
	return badge, ink
}
