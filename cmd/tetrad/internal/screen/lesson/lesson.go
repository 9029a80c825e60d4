// Package lesson is the illustrated page that teaches a game. Each of its steps
// is acted out by the game's own rules and view.
package lesson

import (
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

// patience is how long after the last input a step keeps repeating.
const patience = 20 * time.Second

var nextID = ui.ID{Name: "Next"}

type page struct {
	d       *screen.Director
	game    catalog.Game
	lessons []catalog.Lesson
	at      int
	show    *show
}

// New returns a game's How to play page.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	return &page{d: d, game: g, lessons: g.Lessons()}
}

func (p *page) Enter() {}
func (p *page) Leave() {}

func (p *page) Frame(c *ui.Context) {
	if p.show == nil {
		p.turnTo(0)
		c.Focus(nextID)
	}
	stage := parts.Page(c, p.d, c.Join("How to play ", c.T(p.game.Title)), parts.PageWidth)
	side := stage.CutLeft(max(stage.W*0.32, 300))
	stage.CutLeft(ui.Pad)
	buttons := side.CutBottom(parts.TallButton)
	side.CutBottom(ui.Gap)
	p.frameSteps(c, side)
	p.frameButtons(c, buttons)

	c.Panel(stage)
	p.show.frame(c, stage.Inset(ui.Pad, ui.Pad), c.Idle() < patience)
}

// frameSteps lists the steps, with the present one opened to show its words.
func (p *page) frameSteps(c *ui.Context, area scene.Rect) {
	const badge = 24
	var words float32
	for _, lesson := range p.lessons {
		words = max(words, c.ParagraphHeight(lesson.Text, ui.Body, area.W-2*ui.Pad)+ui.Pad)
	}
	count := float32(len(p.lessons))
	closed := min((area.H-words)/count-ui.Gap, 72)
	at := p.at
	for i, lesson := range p.lessons {
		open := c.Ease(ui.ID{Name: "opened step", Index: i}, i == at)
		card := area.CutTop(closed + open*(c.ParagraphHeight(lesson.Text, ui.Body, area.W-2*ui.Pad)+ui.Pad))
		area.CutTop(ui.Gap)
		if pressed, _ := c.Card(ui.ID{Name: "step", Index: i}, card, i == at); parts.Tapped(p.d, pressed) {
			p.turnTo(i)
		}
		card = card.Inset(ui.Pad, 0)
		title := card.CutTop(closed)
		number, fill := title.CutLeft(badge), c.Theme.Edge.Mix(c.Theme.Primary, open)
		c.Disc(number.Centre(), badge/2, fill)
		c.TextCentred(number, c.Number(i+1), ui.Strong, c.Theme.Text.Mix(c.Theme.OnPrimary, open))
		title.CutLeft(ui.Gap + 2)
		c.Text(title, lesson.Title, c.Largest(lesson.Title, title.W, ui.Heading, ui.Strong), c.Theme.Text)
		if shown := ui.Clamp(open*5 - 4); shown > 0 {
			card.H += ui.Pad
			c.Paragraph(card, lesson.Text, ui.Body, c.Theme.Text.Fade(shown))
		}
	}
}

func (p *page) frameButtons(c *ui.Context, r scene.Rect) {
	previous := c.Button(r.Column(0, 2, ui.Gap), ui.Button{Label: "Previous", Key: ui.Left, Disabled: p.at == 0})
	last := p.at == len(p.lessons)-1
	next := ui.Button{ID: nextID, Label: "Next", Key: ui.Right, Primary: true}
	if last {
		next.Label, next.Key = "Done", 0
	}
	switch onward := c.Button(r.Column(1, 2, ui.Gap), next); {
	case parts.Tapped(p.d, previous):
		p.turnTo(p.at - 1)
	case !parts.Tapped(p.d, onward):
	case last:
		p.d.Pop()
	default:
		p.turnTo(p.at + 1)
	}
}

func (p *page) turnTo(at int) { p.at, p.show = at, newShow(p.game, p.lessons[at]) }
