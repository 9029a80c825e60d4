package play

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// tallyTime is how long the score takes to count up, in seconds.
const tallyTime = 1.1

// centred reports whether the game's end is a card in the middle: that of a passed level, or of a daily.
// Any other end leaves the board in view.
func (s *Screen) centred() bool {
	if !s.banner.shown || !s.table.Over() || s.table.Watched() {
		return false
	}
	if s.Session().Setup().Challenge != nil {
		return s.table.Outcome().Won && (!s.Game.Puzzles || s.banner.daily != nil)
	}
	return s.banner.daily != nil
}

// frameResult counts up the stars and the score, and names what earned each. A press ends the counting.
func (s *Screen) frameResult(c *widget.Context, board scene.Rect) {
	const starSize = 52
	b, said := &s.banner, s.fullReport(c)
	b.colour = c.Theme.Accent
	c.Advance(&b.card.age, tallyTime)
	pressed := b.card.frame(c, board, b.colour, func(column *scene.Rect) {
		if said.hasStars {
			s.drawStars(c, column.CutTop(starSize).Centre(), min(starSize, column.W/3.2), said.stars)
		}
		centred(c, column, said.Title, widget.Heading, c.Theme.Text)
		if score := s.table.Score(); !s.Game.Puzzles {
			counted := score - int(float32(score)*(1-widget.EaseOut(b.card.age/tallyTime)))
			centred(c, column, c.Number(counted), c.Largest(c.Number(score), column.W, widget.Display, widget.Title), c.Theme.Text)
		}
		centred(c, column, said.remark, widget.Strong, said.remarkInk)
		column.CutTop(widget.Gap)
		if b.daily != nil {
			s.drawDaily(c, column)
		} else {
			s.drawEarnings(c, column, &said)
		}
		if column.CutTop(widget.Gap); !c.Compact {
			buttons := s.choiceButtons(c)
			s.focusBanner(c)
			s.choose(c, c.Buttons(column, buttons[0]))
			s.choose(c, c.Buttons(column, buttons[1:]...))
		}
	})
	if pressed {
		b.card.age, b.starAge = tallyTime, game.MaxStars*starTime
	}
}

// drawEarnings lists a level's stars and bonuses, each lit as its turn comes.
func (s *Screen) drawEarnings(c *widget.Context, column *scene.Rect, said *report) {
	setup, due := s.Session().Setup(), s.banner.starAge/starTime
	line := func(icon sprite.Icon, lit bool, text, figure string) {
		ink := c.Theme.Muted.Mix(c.Theme.Text, widget.OneIf(lit))
		width := column.W - 28 - c.Width(figure, widget.Strong) - widget.Gap
		row := column.CutTop(max(c.TextHeight(text, widget.Body, width), widget.Body.Line()) + 3)
		c.Icon(icon, row.CutLeft(28).Shift(-4, 0).Centre(), 18, c.Theme.Edge.Mix(c.Theme.Primary, widget.OneIf(lit)))
		c.Text(row.CutLeft(width), text, widget.Body, ink)
		c.TextRight(row, figure, widget.Strong, ink)
	}
	line(sprite.IconStar, due > 0, c.T("Goal reached"), "")
	for i, target := range setup.Challenge.Stars {
		text := c.N("In {n} move", "In {n} moves", target)
		if s.Game.StarScores {
			text = c.N("{n} point", "{n} points", target)
		}
		line(sprite.IconStar, due > float32(i+1) && said.stars > i+1, text, "")
	}
	counted := s.banner.card.age >= tallyTime
	if verdict := s.View.Verdict(c, s.table.Outcome()); verdict.Bonus > 0 {
		line(sprite.IconPlus, counted, c.T(verdict.BonusName), c.Number(verdict.Bonus))
	}
	if !setup.UsedUndo && !setup.UsedHint {
		line(sprite.IconCheck, counted, c.T("No undo, no hint"), "")
	}
	if setup.UsedHint {
		column.CutTop(widget.Gap / 2)
		centred(c, column, c.T("A pass with hints earns one star."), widget.Caption, c.Theme.Muted)
	}
}

// standing is a bar of a daily's verdict.
type standing struct {
	name  i18n.Message
	score int
	mine  bool
}

func drawStandings(c *widget.Context, column *scene.Rect, standings []standing, grown float32) {
	most, figures := 1, float32(0)
	for _, s := range standings {
		most, figures = max(most, s.score), max(figures, c.Width(c.Number(s.score), widget.Strong)+widget.Gap)
	}
	for _, s := range standings {
		name, width := c.Say(s.name), (column.W-figures)*0.5
		row := column.CutTop(min(max(c.TextHeight(name, widget.Body, width), widget.Body.Line())+3, 3*widget.Body.Line()))
		fill, ink := c.Theme.Muted.Fade(0.55), c.Theme.Muted
		if s.mine {
			fill, ink = c.Theme.Primary, c.Theme.Text
		}
		c.Text(row.CutLeft(width), name, widget.Body, ink)
		c.TextRight(row.CutRight(figures), c.Number(s.score), widget.Strong, ink)
		bar := scene.Around(row.Centre(), row.W-widget.Gap, 14)
		bar.W = max(bar.W*grown*float32(s.score)/float32(most), 4)
		c.Fill(bar, 5, fill)
	}
}
