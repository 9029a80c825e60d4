package home

import (
	"context"
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/task"
	"tetrad/game"
	"tetrad/render/scene"
)

// card is one game on Home.
type card struct {
	d     *screen.Director
	game  catalog.Game
	index int

	savedState
	reading task.Task[savedState]
	// pressed, if not nil, waits for the reading.
	pressed func()
	// course and lessons are the game's challenges and its lessons, with the player's progress.
	course, lessons challenge.Course
	// today is the result of today's daily, if doneToday.
	today     challenge.DailyResult
	doneToday bool
	preview   parts.Preview
}

// savedState is what the player's files hold of a game. A long one takes a while to open.
type savedState struct {
	// saved is the current game, if there is one, and played when it was saved.
	saved  *game.Session
	played time.Time
	// offered is the game that the card continues, if any, and scores how it stands for the player.
	offered *game.Session
	scores  []int
	diary   challenge.Diary
	// distant says that the game in progress is against a person elsewhere.
	distant bool
}

func inProgress(s *game.Session) bool { return s != nil && s.Len() > 0 && !s.Over() }

// gameToOffer returns the game in progress. A free game that only challenges have displaced comes before those.
func gameToOffer(files *store.Store, g catalog.Game, saved *game.Session) *game.Session {
	if saved != nil && saved.Setup().Challenge != nil {
		if free := lastFreeGame(files, g); inProgress(free) {
			return free
		}
	}
	if inProgress(saved) {
		return saved
	}
	return nil
}

// lastFreeGame returns the newest game in the history that is no challenge, or nil if that is over or cannot be opened.
func lastFreeGame(files *store.Store, g catalog.Game) *game.Session {
	history := files.History()
	i := slices.IndexFunc(history, func(e store.Entry) bool { return e.Game == g.Name && e.Board.Challenge == "" })
	if i < 0 || history[i].Over {
		return nil
	}
	record, found := files.Find(g.Name, history[i].ID)
	if session, err := game.Open(g.Rules, record); found && err == nil {
		return session
	}
	return nil
}

// read brings the card up to date with the player's files.
func (k *card) read() {
	files, g := k.d.Store, k.game
	k.pressed = nil
	k.reading.Start(nil, func(context.Context) savedState {
		// The packs and the lessons are read here, so that no frame waits for them.
		challenge.Builtin()
		challenge.Lessons()
		s := savedState{saved: files.Load(g.Name, g.Rules), played: files.LastPlayed(g.Name), diary: challenge.ReadDiary(files, g.Game)}
		if s.offered = gameToOffer(files, g, s.saved); s.offered != nil {
			s.scores = store.Summarise(store.Board{}, s.offered).Mine()
		}
		s.distant = s.saved != nil && store.Summarise(store.Board{}, s.saved).Distant()
		return s
	})
}

// take shows the game in progress, or if there is none that is cheap to draw, the sample.
func (k *card) take(s savedState) {
	k.savedState, k.course, k.lessons = s, k.d.Course(k.game), k.d.Lessons(k.game)
	if s.offered != nil && parts.Cells(s.offered.Setup()) <= parts.MostCells {
		k.preview.Show(k.game, s.offered.Setup(), s.offered.State())
	} else if sample, err := game.Open(k.game.Rules, k.game.Sample()); err == nil {
		k.preview.Show(k.game, sample.Setup(), sample.State())
	}
}

func (k *card) frame(c *widget.Context, r scene.Rect, pictured, turning bool, tip *widget.Tooltip) {
	id := widget.ID{Name: "card", Index: k.index}
	touch := c.Sense(id, r)
	lit := c.Ease(id, touch.Hovered)
	panel, picture, text := divide(c, r)
	c.Box(panel, widget.Corner+2, c.Theme.Panel, c.Theme.Edge.Mix(c.Theme.Accent, lit))
	picture = picture.Inset(3-6*lit, 3-6*lit)
	if pictured && turning {
		k.preview.Draw(c, picture)
	} else if pictured {
		k.preview.DrawStill(c, picture)
	}

	c.Part(widget.Spot{ID: id, Role: widget.GroupRole, Rect: r, Label: c.T(k.game.Title)})
	buttons := text.CutBottom(2*c.Row + widget.Gap)
	k.frameMainButtons(c, buttons.Row(0, 2, widget.Gap), touch.Clicked)
	k.frameOtherButtons(c, buttons.Row(1, 2, widget.Gap))
	k.frameWords(c, text, tip)
}

// divide lays a card out. On a tall one the board stands over the panel, which
// halves what software OpenGL has to fill.
func divide(c *widget.Context, r scene.Rect) (panel, picture, text scene.Rect) {
	if r.W > r.H {
		picture = r.Inset(widget.Pad-4, widget.Gap)
		text = picture.CutRight(max(picture.W*0.55, 224))
		return r, picture.Shift(-5, 0).Inset(2, 4), scene.Around(text.Centre(), text.W, min(text.H, 190))
	}
	panel = r.CutBottom(widget.Title.Line() + 2*widget.Caption.Line() + 4 + 2*c.Row + widget.Gap + 2*widget.Pad)
	// Boards of different shapes all stand near their panels.
	r.CutTop(max(r.H-1.1*r.W, 0))
	return panel, r.Inset(widget.Pad, widget.Gap), panel.Inset(widget.Pad, widget.Pad-2)
}

func (k *card) frameWords(c *widget.Context, r scene.Rect, tip *widget.Tooltip) {
	const helpSize = 28
	title := r.CutTop(widget.Title.Line())
	help := widget.Button{ID: widget.ID{Name: "how to play", Index: k.index}, Label: c.T("How to play"), Icon: sprite.IconHelp}
	if parts.ClickSound(k.d, tip.Button(c, scene.Around(title.CutRight(helpSize).Centre(), helpSize, helpSize), help)) {
		k.d.Push(play.School(k.d, k.game))
	}
	title.CutRight(widget.Gap)
	title.CutLeft(c.Heading(title, c.T(k.game.Title), widget.Title, c.Theme.Text) + widget.Gap)
	if score := parts.Scoreline(c, k.scores); c.Width(score, widget.Strong) <= title.W {
		c.TextRight(title.Shift(0, 2), score, widget.Strong, c.Theme.Accent)
	}
	pitch, style := c.T(k.game.Pitch), widget.Body
	if c.ParagraphHeight(pitch, style, r.W) > r.H-widget.Gap/2 {
		style = widget.Caption
	}
	c.Paragraph(r, pitch, style, c.Theme.Muted)
}

func (k *card) frameMainButtons(c *widget.Context, row scene.Rect, cardClicked bool) {
	// Play and Continue are one button, which keeps the focus as it changes.
	main, label := row, c.T("Play")
	if k.offered != nil {
		main, label = row.Column(0, 2, widget.Gap), c.T("Continue")
	}
	pressed := k.button(c, main, "play", label) || parts.ClickSound(k.d, cardClicked)
	if k.offered != nil && k.button(c, row.Column(1, 2, widget.Gap), "new game", c.T("New game")) {
		k.d.Push(setup.New(k.d, k.game))
	}
	if pressed {
		k.onceRead(func() { k.resume(k.offered) })
	}
}

// resume opens a game in progress or, failing that, the set-up of a new one.
func (k *card) resume(session *game.Session) {
	if inProgress(session) {
		k.d.Push(play.Resume(k.d, k.game, table.Latest(k.d.Store, k.game.Rules, session)))
	} else {
		k.d.Push(setup.New(k.d, k.game))
	}
}

// onceRead acts once the files have been read, so that a press never opens an older state of a game.
func (k *card) onceRead(act func()) {
	if k.reading.Running() {
		k.pressed = act
	} else {
		act()
	}
}

func (k *card) frameOtherButtons(c *widget.Context, row scene.Rect) {
	if k.game.Ladder != nil {
		if k.button(c, row.Column(0, 2, widget.Gap), "quick match", c.T("Quick match")) {
			k.d.Push(newLadder(k.d, k.game))
		}
		row = row.Column(1, 2, widget.Gap)
	}
	label := c.T("Levels")
	if k.game.Puzzles {
		label = c.T("Puzzles")
	}
	if k.button(c, row, "levels", label) {
		k.d.Push(levels.New(k.d, k.game))
	}
	if earned, _ := k.course.Stars(); earned > 0 && k.game.Ladder == nil {
		row = row.Inset(widget.Corner, 0)
		row.CutRight(c.TextRight(row, c.Number(earned), widget.Caption, c.Theme.Muted) + 3)
		c.Icon(sprite.IconStar, row.CutRight(13).Centre(), 13, c.Theme.Primary)
	}
}

func (k *card) button(c *widget.Context, r scene.Rect, name, label string) bool {
	return parts.ClickSound(k.d, c.Button(r, widget.Button{ID: widget.ID{Name: name, Index: k.index}, Label: label, On: name == "play"}))
}
