package levels

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// leastPicture is the least height at which a board is worth showing.
const leastPicture = 80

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
	if !c.Compact {
		p.drawTotal(c, widget.Take(&r, c.Row+widget.Gap))
	}
	c.Panel(r)
	r = r.Inset(parts.Padding(c), parts.Padding(c))
	button := widget.Button{Name: "play", Label: c.T("Play"), Primary: true, Disabled: level.Locked}
	if c.Button(r.CutBottom(max(c.Row, parts.TallButton*widget.OneIf(!c.Compact))), button) {
		p.play(level)
	}
	r.CutBottom(widget.Gap)
	var picture scene.Rect
	if c.Tall && r.W > 2.5*r.H {
		picture = r.CutRight(r.H)
		r.CutRight(widget.Gap)
	} else if spare := r.H - p.cardScroll.Height(); !c.Tall && spare > leastPicture {
		picture = r.CutBottom(spare-1).Inset(0, widget.Gap)
	}
	c.Flow("card", r, &p.cardScroll, func(column *scene.Rect) { p.drawWords(c, column, level) })
	if picture.W > 0 {
		p.card.preview.DrawStill(c, picture)
	}
}

// footHeight is that of the card in a tall window. It is the same for every level, so that nothing moves under a finger.
func (p *page) footHeight(c *widget.Context) float32 {
	const words = 88
	return words + widget.Gap + c.Row + 2*parts.Padding(c)
}

func (p *page) drawTotal(c *widget.Context, r scene.Rect) {
	earned, most := p.course.Stars()
	c.Panel(r)
	r = r.Inset(widget.Pad, 0)
	r.CutRight(drawStarCount(c, r, earned, most))
	c.Text(r, c.T("All stars"), widget.Body, c.Theme.Muted)
}

func (p *page) drawWords(c *widget.Context, column *scene.Rect, level *challenge.Level) {
	const starSize = 17
	goal, top := level.Record.Challenge, column.CutTop(widget.Caption.Line())
	parts.Stars(c, top.CutRight(game.MaxStars*starSize).Centre(), starSize, float32(level.Stars))
	title := parts.LevelTitle(c, p.game, level.Number)
	top.CutLeft(c.Text(top, title, widget.Caption, c.Theme.Accent) + widget.Pad)
	if hard := c.T("Hard level"); level.Hard && c.Width(hard, widget.Strong) < top.W {
		c.Text(top, hard, widget.Strong, c.Theme.Danger)
	} else if level.Hard {
		parts.Line(c, column, hard, widget.Strong, c.Theme.Danger)
	}
	name := c.Data(goal.Name)
	parts.Line(c, column, name, c.Largest(name, column.W, widget.Heading, widget.Strong), c.Theme.Text)
	var aim string
	if p.game.Goal != nil {
		aim = wording.Joined(c.Printer, c.Say(p.game.Goal(*goal)), wording.Terms(c.Printer, level.Record))
	}
	if moves := c.N("{n} move", "{n} moves", goal.Within); goal.Within > 0 && !p.game.Puzzles && aim != "" {
		aim = c.T("{facts} · {fact}", i18n.Text("facts", aim), i18n.Text("fact", moves))
	} else if goal.Within > 0 && !p.game.Puzzles {
		aim = moves
	}
	parts.Line(c, column, aim, widget.Caption, c.Theme.Text)
	parts.Line(c, column, p.standing(c, level), widget.Caption, c.Theme.Muted)
	column.CutTop(widget.Gap)
}

// standing says how the player has fared on a level, where its stars do not.
func (p *page) standing(c *widget.Context, level *challenge.Level) string {
	switch {
	case level.Locked:
		return c.T("Pass the level before it")
	case level.NoUndo && p.game.Journey:
		return wording.Joined(c.Printer, c.T("Best score {score}", i18n.Int("score", level.Score)), c.T("Passed with no undo"))
	case level.Stars > 0 && p.game.StarScores:
		return c.T("Best score {score}", i18n.Int("score", level.Score))
	case level.Stars > 0:
		return ""
	case level.Skipped:
		return c.T("Skipped")
	case level.Failures > 0:
		return c.N("Tried {n} time", "Tried {n} times", level.Failures)
	default:
		return ""
	}
}
