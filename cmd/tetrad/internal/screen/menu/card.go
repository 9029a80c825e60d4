package menu

import (
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/lesson"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/screen/setup"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

// card is one game on Home.
type card struct {
	d     *screen.Director
	game  catalog.Game
	index int

	standing
	reading parts.Job[standing]
	preview parts.Preview
}

// standing is what the player's files hold of a game. A long one takes a while to open.
type standing struct {
	// saved is the current game, if there is one, and scores how it stands.
	saved  *game.Session
	scores []int
	daily  daily
}

func (s *standing) inProgress() bool { return s.saved != nil && s.saved.Len() > 0 && !s.saved.Over() }

// read brings the card up to date with the player's files.
func (k *card) read(now time.Time) {
	files, g := k.d.Store, k.game
	k.reading.Start(func() standing {
		s := standing{saved: files.Load(g.Name, g.Rules), daily: readDaily(files, g, now)}
		if s.inProgress() {
			s.scores = s.saved.State().Scores()
		}
		return s
	})
}

// take shows the game in progress, or if there is none that is cheap to draw, the sample.
func (k *card) take(s standing) {
	if k.standing = s; s.inProgress() && parts.Cells(s.saved.Setup()) <= parts.MostCells {
		k.preview.Show(k.game, s.saved.Setup(), s.saved.State())
	} else if sample, err := game.Open(k.game.Rules, k.game.Sample()); err == nil {
		k.preview.Show(k.game, sample.Setup(), sample.State())
	}
}

func (k *card) frame(c *ui.Context, r scene.Rect, pictured bool) {
	if s, ok := k.reading.Poll(c); ok {
		k.take(s)
	}
	id := ui.ID{Name: "card", Index: k.index}
	touch := c.Sense(id, r)
	lit := c.Ease(id, touch.Hovered)
	panel, picture, words := divide(r)
	c.Box(panel, ui.Corner+2, c.Theme.Panel, c.Theme.Edge.Mix(c.Theme.Accent, lit))
	if pictured {
		k.preview.Draw(c, picture.Inset(3-6*lit, 3-6*lit))
	}

	buttons := words.CutBottom(2*ui.RowHeight + ui.Gap)
	k.drawWords(c, words)
	k.frameMainButtons(c, buttons.Row(0, 2, ui.Gap), touch.Clicked)
	k.frameOtherButtons(c, buttons.Row(1, 2, ui.Gap))
}

// divide lays a card out. On a tall one the board stands over the panel, which
// halves what software OpenGL has to fill.
func divide(r scene.Rect) (panel, picture, words scene.Rect) {
	if r.W > r.H {
		picture = r.Inset(ui.Pad-4, ui.Pad-4)
		words = picture.CutRight(max(picture.W*0.55, 204))
		return r, picture.Shift(-4, 0).Inset(0, 4), scene.Around(words.Centre(), words.W, min(words.H, 190))
	}
	panel = r.CutBottom(ui.Title.Line() + 2*ui.Body.Line() + 2*ui.RowHeight + ui.Gap + 2*ui.Pad)
	// Boards of different shapes all stand near their panels.
	r.CutTop(max(r.H-1.1*r.W, 0))
	return panel, r.Inset(ui.Pad, ui.Gap), panel.Inset(ui.Pad, ui.Pad-2)
}

func (k *card) drawWords(c *ui.Context, r scene.Rect) {
	title := r.CutTop(ui.Title.Line())
	title.CutLeft(c.Text(title, c.T(k.game.Title), ui.Title, c.Theme.Text) + ui.Gap)
	if k.inProgress() {
		score := parts.Scoreline(c, k.scores)
		if labelled := c.Join("Score ", score); c.Width(labelled, ui.Strong) <= title.W {
			score = labelled
		}
		c.TextRight(title.Shift(0, 4), score, ui.Strong, c.Theme.Accent)
	}
	c.Paragraph(r, c.T(k.game.Pitch), ui.Body, c.Theme.Muted)
}

func (k *card) frameMainButtons(c *ui.Context, row scene.Rect, cardClicked bool) {
	main, name := row, "Play"
	if k.inProgress() {
		main, name = row.Column(0, 2, ui.Gap), "Continue"
	}
	if k.button(c, main, name, ui.Button{Primary: true}) || parts.Tapped(k.d, cardClicked) {
		if k.catchUp(); k.inProgress() {
			k.d.Push(play.Resume(k.d, k.game, k.saved))
		} else {
			k.d.Push(setup.New(k.d, k.game))
		}
	}
	if name == "Continue" && k.button(c, row.Column(1, 2, ui.Gap), "New game", ui.Button{}) {
		k.d.Push(setup.New(k.d, k.game))
	}
}

// catchUp waits for the files, so that a press never opens an older state of a game.
func (k *card) catchUp() {
	if k.reading.Running() {
		k.take(k.reading.Wait())
	}
}

func (k *card) frameOtherButtons(c *ui.Context, row scene.Rect) {
	switch place := row.Column(0, 2, ui.Gap); {
	case !k.game.Takes("daily"):
		if k.button(c, place, "Quick match", ui.Button{}) {
			setup.Quick(k.d, k.game)
		}
	case k.button(c, place, "Daily deal", k.daily.button(c, place.W)):
		k.catchUp()
		k.openDaily()
	}
	if k.button(c, row.Column(1, 2, ui.Gap), "How to play", ui.Button{}) {
		k.d.Push(lesson.New(k.d, k.game))
	}
}

// button lays out one of the card's buttons, which is labelled with its name unless it has a label.
func (k *card) button(c *ui.Context, r scene.Rect, name string, b ui.Button) bool {
	if b.ID = (ui.ID{Name: name, Index: k.index}); b.Label == "" {
		b.Label = name
	}
	// Play and Continue turn into each other, and keep the focus as they do.
	if focus := c.Focused(); b.Primary && focus != b.ID && focus.Index == k.index && (focus.Name == "Play" || focus.Name == "Continue") {
		c.Focus(b.ID)
	}
	return parts.Tapped(k.d, c.Button(r, b))
}
