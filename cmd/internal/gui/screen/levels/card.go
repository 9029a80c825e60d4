package levels

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// card is the picture of the level on show.
type card struct {
	of      *challenge.Level
	preview parts.Preview
}

func (p *page) Detail(c *widget.Context, r scene.Rect) {
	level := p.shown
	if p.card.of != level {
		p.card = card{of: level}
		if session, err := level.Open(p.game.Rules); err == nil { // playing it says why not
			p.card.preview.Show(p.game, session.Setup(), session.State())
		}
	}
	earned, most := p.course.Stars()
	total := r.CutTop(c.Row + widget.Gap)
	r.CutTop(widget.Gap)
	c.Panel(total)
	total = total.Inset(widget.Pad, 0)
	total.CutRight(drawStarCount(c, total, earned, most))
	c.Text(total, c.T("All stars"), widget.Body, c.Theme.Muted)

	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Pad)
	button := widget.Button{Name: "play", Label: c.T("Play"), Primary: true, Disabled: level.Locked}
	if c.Button(r.CutBottom(parts.TallButton), button) {
		p.play(level)
	}
	r.CutBottom(widget.Gap)
	p.drawStanding(c, r.CutBottom(52), level)

	goal := level.Record.Challenge
	c.Text(r.CutTop(widget.Caption.Line()), parts.LevelTitle(c, p.game, level.Number), widget.Caption, c.Theme.Accent)
	r.CutTop(c.Paragraph(r, c.Data(goal.Name), widget.Heading, c.Theme.Text))
	if p.game.Goal != nil {
		r.CutTop(c.Paragraph(r, c.Say(p.game.Goal(*goal)), widget.Body, c.Theme.Muted))
	}
	if goal.Within > 0 && !p.game.Puzzles {
		c.Text(r.CutTop(widget.Body.Line()), c.N("{n} move", "{n} moves", goal.Within), widget.Body, c.Theme.Muted)
	}
	p.card.preview.DrawStill(c, r.Inset(0, widget.Gap))
}

func (p *page) drawStanding(c *widget.Context, r scene.Rect, level *challenge.Level) {
	parts.Stars(c, r.CutTop(28).Centre(), 26, float32(level.Stars))
	text := ""
	switch {
	case level.Locked:
		text = c.T("Pass the level before it")
	case level.Stars > 0 && p.game.StarScores:
		text = c.T("Best score {score}", i18n.Int("score", level.Score))
	case level.Stars > 0:
	case level.Skipped:
		text = c.T("Skipped")
	case level.Failures > 0:
		text = c.N("Tried {n} time", "Tried {n} times", level.Failures)
	}
	c.TextCentred(r, text, widget.Caption, c.Theme.Muted)
}
