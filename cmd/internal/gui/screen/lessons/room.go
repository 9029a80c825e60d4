package lessons

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/lesson"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

var onwardID = widget.ID{Name: "onward"}

// room is the mode of the board screen for one lesson: the game as it looks in play, with the teacher's words along the foot.
type room struct {
	board.Screen
	list  *List
	level *challenge.Level
	run   *lesson.Run
	// table, step and phase are those of the run as it was last shown.
	table *table.Table
	step  int
	phase lesson.Phase
	// wordsAge runs while new words fade in.
	wordsAge float32
}

func (*room) Enter() {}
func (*room) Leave() {}

func (r *room) Parts(c *widget.Context) layout.BoardParts {
	r.follow(c)
	if !c.Compact {
		return layout.BoardParts{Panel: 248, NarrowPanel: 200, Heading: c.Tool + widget.Pad, Band: teacherHeight}
	}
	bar := r.bar(c)
	return layout.BoardParts{Heading: r.HeadingHeight(c, r.title(c), r.number(c)), Actions: r.BarHeight(c, &bar, layout.PanelWidth(c)), WordsLead: !c.Tall}
}

// bar has the one button that goes with the teacher's words.
func (r *room) bar(c *widget.Context) board.Bar {
	return board.Bar{Lower: [3]widget.Button{r.button(c)}, Takes: r.phase == lesson.Asking}
}

func (r *room) Cards(c *widget.Context, p *layout.BoardPlaces) view.Frame {
	if !c.Compact {
		r.frameTeacher(c, p.Band)
	}
	return view.Frame{Panel: &r.Scores, Playable: r.phase == lesson.Asking}
}

func (r *room) title(c *widget.Context) string { return c.Data(r.level.Record.Challenge.Name) }

func (r *room) number(c *widget.Context) string {
	return c.T("Lesson {number} of {count}", i18n.Int("number", r.level.Number), i18n.Int("count", len(r.list.lessons.Levels)))
}

func (r *room) Play(_ *widget.Context, move game.Move) error { return r.run.Play(move) }

// Commands lays out the way back and the lesson's number over the panel, and its name over the board.
func (r *room) Commands(c *widget.Context, p layout.BoardPlaces) {
	if c.Compact {
		r.Words.Lay(c, "words", func(column *scene.Rect) { r.drawWords(c, column) })
		bar := r.bar(c)
		r.press(c, r.FrameBar(c, &bar, p.Actions) != "")
		r.FrameHeading(c, p.Heading, r.title(c), r.number(c))
		return
	}
	header := p.Heading.CutTop(c.Tool)
	r.FrameBack(c, &header)
	c.Text(header, r.number(c), widget.Body, c.Theme.Muted)
	if r.Director.PlaceNotices(p.Toolbar); !r.Director.ShowsNote() {
		name := r.title(c)
		c.Heading(p.Toolbar, name, c.Largest(name, p.Toolbar.W, widget.Title, widget.Heading), c.Theme.Text)
	}
}

func (r *room) Update(c *widget.Context) {
	r.follow(c) // so that a move just made counts as animating
	wait, err := r.run.Update(table.Moment{Now: c.Now, Animating: r.View.Busy()})
	r.list.failed(err)
	c.WakeIn(wait)
}

// follow brings the view, the keyboard and the player's progress up to date with the run.
func (r *room) follow(c *widget.Context) {
	moved := r.table != r.run.Table()
	if moved {
		r.table = r.run.Table()
		r.Watch(r.table.Session())
	}
	for _, event := range r.table.Events() {
		moved = true
		r.Follow(c, event)
	}
	if !moved && r.step == r.run.Step() && r.phase == r.run.Phase() {
		return
	}
	r.step, r.phase = r.run.Step(), r.run.Phase()
	r.Announce("onward", "")
	c.Animate()
	switch r.phase {
	case lesson.Replying:
		return
	case lesson.Asking:
		c.Focus(view.BoardID)
	case lesson.Wrong:
		c.Focus(onwardID)
		r.Director.Sound.Play(sound.Refuse, 0)
	case lesson.Right:
		c.Focus(onwardID)
		r.praise()
	}
	r.wordsAge = 0
	r.point(c, c.Data(r.run.Says()))
}

func (r *room) praise() {
	if !r.run.Finished() {
		r.Director.Sound.Play(sound.Star, 0)
		return
	}
	r.Director.Sound.Play(sound.Win, 0)
	r.Director.Store.AddAttempt(store.Attempt{Challenge: r.level.ID(), Stars: game.MaxStars})
}

func (r *room) point(c *widget.Context, words string) {
	hint, groups := r.run.Pointers()
	marks := view.Marks{Suggested: hint}
	if len(groups) > 0 {
		marks.Reasons = []game.Reason{{Groups: groups}}
	}
	r.Point(c, words, marks)
}
