package lessons

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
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

// A window below narrowWindow gives the board some of the panel's room.
const narrowWindow = 1000

var onwardID = widget.ID{Name: "onward"}

// room is the screen of one lesson: the game as it looks in play, with the teacher's words along the foot.
type room struct {
	*List
	level   *challenge.Level
	run     *lesson.Run
	view    view.View
	tooltip widget.Tooltip
	// table, step and phase are those of the run as it was last shown.
	table *table.Table
	step  int
	phase lesson.Phase
	// wordsAge runs while new words fade in.
	wordsAge float32
}

func (r *room) Enter() {}

func (r *room) Frame(c *widget.Context) {
	r.follow(c)
	area, panelWidth := c.Bounds.Inset(widget.Margin, widget.Pad), float32(248)
	if c.Bounds.W < narrowWindow {
		area, panelWidth = c.Bounds.Inset(widget.Pad-4, widget.Pad-4), 200
	}
	teacher := area.CutBottom(teacherHeight)
	area.CutBottom(widget.Gap)
	panel := area.CutLeft(panelWidth)
	area.CutLeft(widget.Pad - 4)
	header, toolbar := panel.CutTop(parts.IconSize), area.CutTop(parts.IconSize)
	panel.CutTop(widget.Pad)
	area.CutTop(widget.Gap)

	r.frameTeacher(c, teacher) // first, so that the board's labels lie over it
	asking := r.phase == lesson.Asking
	if move := r.view.Frame(c, view.Frame{Board: area, Panel: panel, Playable: asking}); move != "" && r.run.Play(move) != nil {
		r.d.Sound.Play(sound.Refuse, 0)
	}
	r.frameHeader(c, header, toolbar)
	r.tooltip.Draw(c)

	r.follow(c) // so that a move just made counts as animating
	wait, err := r.run.Update(table.Moment{Now: c.Now, Animating: r.view.Busy()})
	r.failed(err)
	c.WakeIn(wait)
}

// follow brings the view, the keyboard and the player's progress up to date with the run.
func (r *room) follow(c *widget.Context) {
	moved := r.table != r.run.Table()
	if moved {
		r.table = r.run.Table()
		r.view = r.game.View(r.table.Session().Setup(), r.table.Session().State(), r.d.Env())
	}
	for _, event := range r.table.Events() {
		if moved = true; event.Kind == table.Moved {
			r.view.Play(event.State, event.Steps)
		} else {
			r.view.Show(event.State)
		}
	}
	if !moved && r.step == r.run.Step() && r.phase == r.run.Phase() {
		return
	}
	r.step, r.phase = r.run.Step(), r.run.Phase()
	c.Animate()
	switch r.phase {
	case lesson.Replying:
		return
	case lesson.Asking:
		c.Focus(view.BoardID)
	case lesson.Wrong:
		c.Focus(onwardID)
		r.d.Sound.Play(sound.Refuse, 0)
	case lesson.Right:
		c.Focus(onwardID)
		r.praise()
	}
	r.wordsAge = 0
	r.point()
}

func (r *room) praise() {
	if !r.run.Finished() {
		r.d.Sound.Play(sound.Star, 0)
		return
	}
	r.d.Sound.Play(sound.Win, 0)
	r.d.Store.AddAttempt(store.Attempt{Challenge: r.level.ID(), Stars: game.MaxStars})
}

func (r *room) point() {
	hint, groups := r.run.Pointers()
	marks := view.Marks{Suggested: hint}
	if len(groups) > 0 {
		marks.Reasons = []game.Reason{{Groups: groups}}
	}
	r.view.Annotate(marks)
}

// frameHeader lays out the way back and the lesson's number over the panel, and its name and the view's icons over the board.
func (r *room) frameHeader(c *widget.Context, header, toolbar scene.Rect) {
	back := r.tooltip.Button(c, header.CutLeft(parts.IconSize), widget.Button{Name: "back", Label: c.T("Back"), Icon: sprite.IconLeft, Key: widget.Escape})
	header.CutLeft(widget.Gap + 2)
	number := c.T("Lesson {number} of {count}", i18n.Int("number", r.level.Number), i18n.Int("count", len(r.lessons.Levels)))
	c.Text(header, number, widget.Body, c.Theme.Muted)

	parts.ViewControls(c, r.d, &r.tooltip, &toolbar, r.view)
	if r.d.PlaceNotices(toolbar); !r.d.ShowsNote() {
		name := c.Data(r.level.Record.Challenge.Name)
		c.Text(toolbar, name, c.Largest(name, toolbar.W, widget.Title, widget.Heading), c.Theme.Text)
	}
	if parts.ClickSound(r.d, back) {
		r.d.Pop()
	}
}
