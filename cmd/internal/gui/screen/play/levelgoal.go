package play

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// nearMiss is the share of a goal from which a failure is called close.
const nearMiss = 0.8

// goal takes a card with the goal and the moves left from the top of a column, unless the view shows them.
func (l *levelPlay) goal(c *widget.Context, column *scene.Rect) {
	if l.Game.Goal == nil {
		return
	}
	goal, progress := l.Session().Setup().Challenge, &l.progress
	pad := scene.Vec2{widget.Pad, widget.Corner}
	if c.Compact {
		pad = scene.Vec2{widget.Corner, widget.Gap / 2}
	}
	text, left, width := c.Say(l.Game.Goal(*goal)), "", column.W-2*pad[0]
	style := c.Largest(text, width*widget.OneIf(!c.Compact), widget.Heading, widget.Strong)
	if goal.Within > 0 {
		left = c.N("{n} move left", "{n} moves left", progress.MovesLeft)
	}
	beside, counted := c.Width(text, style)+widget.Pad+c.Width(left, widget.Strong) <= width, len(progress.Tasks) > 0
	below := c.ParagraphHeight(left, widget.Strong, width) * widget.OneIf(!beside)
	terms := wording.Terms(c.Printer, l.Session().Setup())
	card := column.CutTop(c.ParagraphHeight(text, style, width) + below + c.ParagraphHeight(terms, widget.Caption, width) + widget.OneIf(counted)*(widget.Pad-4) + 2*pad[1])
	column.CutTop(pad[1])
	c.Box(card, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)

	card = card.Inset(pad[0], pad[1])
	line := card.CutTop(c.Paragraph(card, text, style, c.Theme.Text))
	ink := c.Theme.Accent.Mix(c.Theme.Danger, widget.OneIf(progress.MovesLeft <= 1 && goal.Within > 1 && progress.Status != game.Met))
	if beside {
		c.TextRight(line, left, widget.Strong, ink)
	} else {
		c.Paragraph(card.CutTop(below), left, widget.Strong, ink)
	}
	c.Paragraph(card, terms, widget.Caption, c.Theme.Muted)
	if counted {
		c.Bar(card.CutBottom(9).Inset(0, 2), closeness(progress.Tasks), c.Theme.Primary)
	}
}

// status says what the second and the third star take, or that a hint has put them out of reach.
func (l *levelPlay) status(c *widget.Context, room *scene.Rect) {
	const size = 14
	setup := l.Session().Setup()
	switch {
	case setup.Daily != "":
		l.freePlay.status(c, room)
		return
	case setup.UsedHint && len(setup.Challenge.Stars) > 0:
		writeStatus(c, room, c.T("One star, with hints"), widget.Caption, c.Theme.Muted)
		return
	}
	row := *room
	for i, target := range setup.Challenge.Stars {
		text := c.N("{n} move", "{n} moves", target)
		if l.Game.StarScores {
			text = c.Number(target)
		}
		if c.Compact && (i == 0 || float32(i+2)*size+widget.Gap/2+c.Width(text, widget.Caption) > row.W) {
			row = room.CutTop(widget.Caption.Line()).Inset(widget.Gap, 0)
		}
		for range i + 2 {
			c.Icon(sprite.IconStar, row.CutLeft(size).Centre(), size, c.Theme.Primary)
		}
		row.CutLeft(widget.Gap / 2)
		row.CutLeft(c.Text(row, text, widget.Caption, c.Theme.Muted) + widget.Pad)
	}
}

// closeness is the mean share of the tasks that is done.
func closeness(tasks []game.Task) (share float32) {
	for _, task := range tasks {
		share += widget.Clamp(float32(task.Done)/float32(max(task.Need, 1))) / float32(len(tasks))
	}
	return share
}

func (l *levelPlay) choices(leave choice) [3]choice {
	won := l.table.Outcome().Won && !l.table.Watched()
	second := reviewGame
	switch {
	case l.Session().Played() == 0:
		return [3]choice{leave}
	case won && l.contested():
		return [3]choice{shareResult, reviewGame, leave}
	case won && (l.next != nil || l.setting.onMap):
		return [3]choice{l.goOn, reviewGame, tryAgain}
	case won:
		return [3]choice{leave, reviewGame, tryAgain}
	case l.Game.Puzzles && !l.table.Watched():
		second = takeBack
	}
	if l.training && l.next != nil {
		return [3]choice{tryAgain, second, l.goOn}
	}
	if l.next != nil && l.level.Failures >= challenge.SkipAfter && !l.level.Done() {
		leave = l.skip
	}
	return [3]choice{tryAgain, second, leave}
}

func (l *levelPlay) report(c *widget.Context) (said report) {
	progress := &l.progress
	switch {
	case progress.Status == game.Met:
		said.Title, said.Detail, said.stars, said.hasStars = c.T("Level complete!"), l.starAdvice(c), progress.Stars, true
		if l.Game.Puzzles {
			said.Title = c.T("Solved!")
		}
	case l.table.Refuted():
		said.Title, said.Detail = c.T("Not that one"), c.T("After this reply, the goal is out of reach.")
	case l.Game.Puzzles || len(progress.Tasks) == 0:
		said.Title, said.Detail = c.T("Not that way"), c.T("The goal is missed. There is a better line.")
	default:
		said.closeness = min(closeness(progress.Tasks), 0.99)
		said.Detail = c.T("You got {share} of the way.", i18n.Percent("share", float64(said.closeness)))
		if said.Title = c.T("Not this time"); said.closeness >= nearMiss {
			said.Title = c.T("So close!")
		}
	}
	return said
}

// starAdvice says what a pass lacked for another star.
func (l *levelPlay) starAdvice(c *widget.Context) string {
	setup, stars := l.Session().Setup(), l.progress.Stars
	switch more := stars <= len(setup.Challenge.Stars); {
	case l.table.Watched():
		return c.T("Now do it yourself, to pass it.")
	case setup.UsedHint:
		return c.T("A pass with hints earns one star.")
	case more && l.Game.StarScores:
		return c.T("Score {score}. The next star is at {target}.", i18n.Int("score", l.table.Score()), i18n.Int("target", setup.Challenge.Stars[stars-1]))
	case more:
		return c.N("For the next star, do it in {n} move.", "For the next star, do it in {n} moves.", setup.Challenge.Stars[stars-1])
	case l.Game.StarScores:
		return c.T("Score {score}. All three stars!", i18n.Int("score", l.table.Score()))
	default:
		return c.T("All three stars!")
	}
}
