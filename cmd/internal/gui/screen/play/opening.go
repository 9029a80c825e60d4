package play

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// openingTime is how long a level's goal stands before the board, in seconds.
const openingTime = 1.7

// opening is how a level begins: with its goal, and a guided move if it has an obstacle that the player has yet to meet.
type opening struct {
	card
	// begun says that the card's button has been pressed.
	shown, begun bool
	goals        []view.Item
	// novelty is that obstacle, if it has a Key, and guide the marks that point it out.
	novelty view.Thing
	guide   view.Marks
}

func (l *levelPlay) seenKey(thing view.Thing) string { return l.Game.Name + "-" + thing.Key }

func (l *levelPlay) guiding() bool { return l.opening.novelty.Key != "" }

// open begins the opening of a level in which nothing has been played.
func (l *levelPlay) open() {
	o := &l.opening
	if o.shown = l.level != nil && l.Session().Played() == 0 && !l.Game.Puzzles; !o.shown {
		return
	}
	briefer, ok := l.View.(view.Briefer)
	if !ok {
		return
	}
	for _, thing := range briefer.Legend() {
		if l.Director.Store.Seen(l.seenKey(thing)) {
			continue
		}
		if guide, present := briefer.Introduce(thing); present {
			o.novelty, o.guide = thing, guide
			return
		}
	}
}

// frameOpening lays the goal over the board until its time is up or the player does anything. A new obstacle waits for the player.
func (l *levelPlay) frameOpening(c *widget.Context, board scene.Rect) {
	o, novel := &l.opening, l.guiding()
	waits := c.Advance(&o.age, openingTime) || novel
	pressed := waits && o.frame(c, board, c.Theme.Accent, func(column *scene.Rect) { l.drawOpening(c, column) })
	if !waits || pressed || o.begun || c.Event.Kind == widget.KeyDown && c.Event.Key&^widget.Shift != widget.Tab {
		o.shown = false
		c.Animate()
		if novel {
			l.Point(c, c.T(o.novelty.Text), o.guide)
		}
	}
}

func (l *levelPlay) drawOpening(c *widget.Context, column *scene.Rect) {
	o, goal := &l.opening, l.Session().Setup().Challenge
	title, _ := l.heading(c)
	centred(c, column, title, widget.Strong, c.Theme.Accent)
	if l.level.Hard {
		centred(c, column, c.T("Hard level"), widget.Strong, c.Theme.Danger)
	}
	centred(c, column, c.Data(goal.Name), c.Largest(c.Data(goal.Name), column.W, widget.Title, widget.Heading), c.Theme.Text)
	column.CutTop(widget.Gap)
	if briefer, ok := l.View.(view.Briefer); ok {
		o.goals = briefer.Goals(c, o.goals[:0])
		for _, item := range o.goals {
			drawItem(c, column, item)
		}
	} else {
		centred(c, column, c.Say(l.Game.Goal(*goal)), widget.Heading, c.Theme.Text)
	}
	if goal.Within > 0 {
		centred(c, column, c.N("in {n} move", "in {n} moves", goal.Within), widget.Strong, c.Theme.Text)
	}
	if column.CutTop(widget.Gap); o.novelty.Key != "" {
		c.Fill(widget.Take(column, 1), 0, c.Theme.Edge)
		centred(c, column, c.T("obstacle|New"), widget.Strong, c.Theme.Accent)
		drawItem(c, column, o.novelty.Item(c))
		o.begun = c.Buttons(column, widget.Button{Name: "begin", Label: c.T("Show me"), Primary: true}) != ""
	}
}

// offerLegend offers the list of what can be on the board, if the view has one.
func (s *Screen) offerLegend(c *widget.Context) {
	briefer, ok := s.View.(view.Briefer)
	if !ok || !s.Director.Commands.Item(c, command.Legend, true) {
		return
	}
	s.Director.Show(func(c *widget.Context) {
		c.Sheet(c.T(command.Legend.Label), 520, func(column *scene.Rect) {
			for _, thing := range briefer.Legend() {
				drawItem(c, column, thing.Item(c))
			}
			if c.Buttons(column, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) != "" {
				s.Director.Dismiss(c)
			}
		})
	})
}
