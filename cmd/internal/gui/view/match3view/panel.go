package match3view

import (
	"math"
	"time"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/render/scene"
)

const (
	// The clock and the count of moves turn red at these.
	littleTime = 10 * time.Second
	fewMoves   = 3

	goalSize    = 40
	meterHeight = 40
)

func warning(c *widget.Context, low bool) scene.Colour {
	return c.Theme.Text.Mix(c.Theme.Danger, widget.OneIf(low))
}

func (t *tray) drawPanel(c *widget.Context, f view.Frame) {
	if t.level != nil {
		t.drawLevelPanel(c, f)
		return
	}
	var scoreAt scene.Vec2
	score := t.ShownScore(c, t.state.Scores()[0])
	f.Panel.Lay(c, "scores", func(panel *scene.Rect) {
		var clock view.Figure
		if t.timed {
			seconds := int(math.Ceil(f.TimeLeft.Seconds()))
			clock = view.Figure{Label: c.T("Time"), Ink: warning(c, f.TimeLeft <= littleTime)}
			clock.Value = c.T("{minutes}:{tens}{ones}", i18n.Int("minutes", seconds/60), i18n.Int("tens", seconds%60/10), i18n.Int("ones", seconds%10))
		}
		best := view.Figure{Label: c.T("Best"), Value: c.Number(max(f.Best, score)), Ink: c.Theme.Muted}
		scoreAt = view.Figures(c, panel, view.Figure{Label: c.T("Score"), Value: c.Number(score)}, t.movesLeft(c), clock, best)
	})
	t.DrawRewards(c, scoreAt)
}

// movesLeft counts a won level's spare moves down as its finale spends them.
func (t *tray) movesLeft(c *widget.Context) view.Figure {
	left, limited := t.state.MovesLeft()
	if !limited {
		return view.Figure{}
	}
	won := t.state.Outcome().Won
	if won {
		left = 0
		for _, step := range t.Pending() {
			left += int(widget.OneIf(step.Kind == game.Spent))
		}
	}
	return view.Figure{Label: c.T("Moves left"), Value: c.Number(left), Ink: warning(c, left <= fewMoves && !won)}
}

func (t *tray) drawLevelPanel(c *widget.Context, f view.Frame) {
	score, l := t.ShownScore(c, t.state.Scores()[0]), t.level
	for i := range l.goals {
		if g := &l.goals[i]; g.Kind == match3.TaskPoints {
			g.shown = max(g.Need-score, 0)
		} else if !t.Busy() && len(l.flights) == 0 {
			g.shown = g.left()
		}
	}
	var scoreAt scene.Vec2
	f.Panel.Lay(c, "scores", func(panel *scene.Rect) {
		if c.Compact {
			scoreAt = t.drawLevelStrip(c, panel, score, f.Hinted)
			return
		}
		view.Figures(c, panel, t.movesLeft(c))
		t.drawGoals(c, panel)
		scoreAt = view.Figures(c, panel, view.Figure{Label: c.T("Score"), Value: c.Number(score)})
		t.drawMeter(c, panel.CutTop(meterHeight), score, f.Hinted)
	})
	t.drawFlights(c, f.Panel != nil)
	if share, ok := t.Cheering(); ok {
		at := f.Board.Centre().Add(scene.Vec2{0, 30 * (1 - widget.Overshoot(4*share))})
		c.ChipIn(c.Largest(c.T("Level complete!"), f.Board.W-3*widget.Pad, widget.Figure, widget.Heading), at, c.T("Level complete!"), c.Theme.Primary.Fade(2.5*widget.Pulse(share)))
	}
	t.DrawRewards(c, scoreAt)
}

// drawLevelStrip is a level's panel in a compact layout: the moves beside the goals, and under them the score beside its meter.
func (t *tray) drawLevelStrip(c *widget.Context, panel *scene.Rect, score int, hinted bool) (scoreAt scene.Vec2) {
	const movesWidth = 84
	goals, left := *panel, t.movesLeft(c)
	card := goals.CutLeft(movesWidth)
	goals.CutLeft(widget.Gap - 2)
	t.drawGoals(c, &goals)
	card.H = max(goals.Y-panel.Y-widget.Gap, c.TextHeight(left.Label, widget.Caption, card.W-4)+widget.Title.Size+4)
	panel.CutTop(card.H + 2)
	c.Panel(card)
	c.TextCentred(card.CutBottom(widget.Title.Size+4).Shift(0, -2), left.Value, widget.Title, left.Ink)
	c.TextCentred(card.Inset(2, 0), left.Label, widget.Caption, c.Theme.Muted)

	row := widget.Take(panel, widget.Heading.Line()+2)
	figure := row.CutLeft(movesWidth)
	c.TextCentred(figure, c.Number(score), widget.Heading, c.Theme.Text)
	t.drawMeter(c, row, score, hinted)
	return figure.Centre()
}

// drawGoals takes a card with what is left of each goal from the top of a panel.
func (t *tray) drawGoals(c *widget.Context, panel *scene.Rect) {
	const below = 64 + meterHeight + 2*widget.Gap // for the score and the stars
	l, goals := t.level, t.level.goals
	columns, rowHeight, pad := min(len(goals), 2+int(widget.OneIf(len(goals) > 8))), float32(goalSize+widget.Gap), float32(widget.Gap)
	if c.Compact {
		columns, rowHeight, pad = min(len(goals), max(int(panel.W/64), 1)), goalSize-6, widget.Gap/2
	}
	// Translators: the heading over what a level still asks for.
	heading := c.T("Still to go")
	if len(goals) == 1 || l.named != cubes.None {
		heading = c.T(goalHeadings[goals[max(l.named, 0)].Kind])
	}
	rows, above := (len(goals)+columns-1)/columns, max(c.TextHeight(heading, widget.Caption, panel.W-4*pad), widget.Caption.Line())
	card := widget.Take(panel, min(above+float32(rows)*rowHeight+2*pad, panel.H-below))
	c.Box(card, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)
	card = card.Inset(2*pad, pad)
	c.Text(card.CutTop(above), heading, widget.Caption, c.Theme.Muted)
	place := func(i int) scene.Rect { return card.Row(i/columns, rows, 0).Column(i%columns, columns, widget.Gap/2) }
	if !c.ByFinger() {
		l.named = cubes.None
	}
	for i := range goals { // pointing at one of several, or tapping it, names it
		if c.Sense(widget.ID{Name: "goal", Index: i}, place(i)).Hovered {
			l.named = i
		}
	}
	screen := cubes.NewScreen(c)
	for i := range goals {
		drawGoal(c, screen, &goals[i], place(i))
	}
}

// Translators: headings over the number that is left of a level's only goal.
var goalHeadings = map[game.TaskKind]i18n.Phrase{
	match3.TaskPoints: "Points to score", match3.TaskColour: "Cubes to collect",
	match3.TaskLines: "Line cubes to set off", match3.TaskBombs: "Bombs to set off", match3.TaskRainbows: "Rainbows to set off",
	match3.TaskFrost: "Frost to thaw", match3.TaskCrates: "Crates to break", match3.TaskChains: "Chains to break",
	match3.TaskMoss: "Moss to clear", match3.TaskKeys: "Keys to bring down",
}

func drawGoal(c *widget.Context, screen cubes.Screen, g *goal, r scene.Rect) {
	size := min(goalSize, r.H-2, r.W*0.4)
	c.Advance(&g.bump, bumpTime)
	if g.Kind != match3.TaskPoints {
		g.at = r.CutLeft(size).Centre()
		r.CutLeft(widget.Gap / 2)
		icon := screen.Draw(goalPicture(c, g.Task), g.at, goalSize)
		icon.Half = icon.Half.Mul(size / goalSize * (1 + 0.25*widget.Pulse(g.bump/bumpTime)))
	}
	if count := c.Number(g.shown); g.shown > 0 {
		ink := c.Theme.Text.Mix(c.Theme.Accent, widget.OneIf(g.Kind == match3.TaskPoints)) // which have no picture
		c.Text(r, count, c.Largest(count, r.W, widget.Title, widget.Heading, widget.Strong, widget.Caption), ink)
	} else {
		c.Icon(sprite.IconCheck, r.CutLeft(widget.Title.Size).Centre(), widget.Title.Size, c.Theme.Good)
	}
}

// drawMeter shows the score on its way to the stars. The first is for the goal; with hints it is the only one.
func (t *tray) drawMeter(c *widget.Context, r scene.Rect, score int, hinted bool) {
	const size = 28
	l := t.level
	if len(l.stars) == 0 {
		return
	}
	passed := l.passedBy(score)
	if passed > l.passed && !hinted {
		t.sound.Play(sound.Star, passed)
	}
	l.passed = passed

	// The stars stand evenly however close their scores are, and the bar fills from one to the next.
	bar, filled := scene.Around(r.Centre(), r.W-size, 10), float32(passed)
	if passed < len(l.stars) {
		from := 0
		if passed > 0 {
			from = l.stars[passed-1]
		}
		filled += float32(score-from) / float32(l.stars[passed]-from)
	}
	c.Bar(bar, filled/float32(len(l.stars)), c.Theme.Primary.Mix(c.Theme.Muted, widget.OneIf(hinted)))
	met := t.state.Outcome().Won && (t.InFinale() || !t.Busy())
	for i := range len(l.stars) + 1 {
		at, earned := scene.Vec2{bar.X + bar.W*float32(i)/float32(len(l.stars)), bar.Centre()[1]}, met
		if i > 0 {
			earned = i <= passed && !hinted
		}
		lit := c.Ease(widget.ID{Name: "meter star", Index: i}, earned)
		c.Icon(sprite.IconStar, at, size+8, c.Theme.Ground)
		c.Icon(sprite.IconStar, at, size, c.Theme.Edge.Mix(c.Theme.Muted, 0.35).Mix(c.Theme.Primary, lit))
	}
}
