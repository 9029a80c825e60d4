package packs

import (
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// card is the picture of the level on show.
type card struct {
	of      *course.Level
	preview parts.Preview
}

func (p *page) frameCard(c *ui.Context, r scene.Rect) {
	level := p.shown
	if p.card.of != level {
		p.card = card{of: level}
		if session, err := level.Open(p.game.Rules); err == nil { // playing it says why not
			p.card.preview.Show(p.game, session.Setup(), session.State())
		}
	}
	earned, most := p.course.Stars()
	total := r.CutTop(ui.RowHeight + ui.Gap)
	r.CutTop(ui.Gap)
	c.Panel(total)
	total = total.Inset(ui.Pad, 0)
	total.CutRight(drawStarCount(c, total, earned, most))
	c.Text(total, c.T("All stars"), ui.Body, c.Theme.Muted)

	c.Panel(r)
	r = r.Inset(ui.Pad, ui.Pad)
	button := ui.Button{Name: "play", Label: c.T("Play"), Primary: true, Disabled: level.Locked}
	if c.Button(r.CutBottom(parts.TallButton), button) {
		p.play(level)
	}
	r.CutBottom(ui.Gap)
	p.drawStanding(c, r.CutBottom(52), level)

	goal := level.Record.Challenge
	c.Text(r.CutTop(ui.Caption.Line()), parts.LevelTitle(c, p.game, level.Number), ui.Caption, c.Theme.Accent)
	r.CutTop(c.Paragraph(r, c.Data(goal.Name), ui.Heading, c.Theme.Text))
	if p.game.Goal != nil {
		r.CutTop(c.Paragraph(r, c.Say(p.game.Goal(*goal)), ui.Body, c.Theme.Muted))
	}
	if goal.Within > 0 && !p.game.Puzzles {
		c.Text(r.CutTop(ui.Body.Line()), c.N("{n} move", "{n} moves", goal.Within), ui.Body, c.Theme.Muted)
	}
	p.card.preview.DrawStill(c, r.Inset(0, ui.Gap))
}

func (p *page) drawStanding(c *ui.Context, r scene.Rect, level *course.Level) {
	parts.Stars(c, r.CutTop(28).Centre(), 26, float32(level.Stars))
	text := ""
	switch {
	case level.Locked:
		text = c.T("Pass the level before it")
	case level.Stars > 0 && p.game.StarScores:
		text = c.T("Best score {score}", words.Int("score", level.Score))
	case level.Stars > 0:
	case level.Skipped:
		text = c.T("Skipped")
	case level.Failures > 0:
		text = c.N("Tried {n} time", "Tried {n} times", level.Failures)
	}
	c.TextCentred(r, text, ui.Caption, c.Theme.Muted)
}
