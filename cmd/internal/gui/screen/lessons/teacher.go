package lessons

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/lesson"
	"tetrad/render/scene"
)

const (
	teacherHeight = 104
	buttonWidth   = 160
	// fadeTime is how long new words take to fade in, in seconds.
	fadeTime = 0.25
)

// leadStyle is for the teacher's words, wherever they fit in it.
var leadStyle = widget.Style{Weight: widget.Body.Weight, Size: widget.Heading.Size}

// frameTeacher lays out the task or the answer, and the one button that goes with it.
func (r *room) frameTeacher(c *widget.Context, card scene.Rect) {
	colour, icon := c.Theme.Accent, sprite.IconPlay
	switch r.phase {
	case lesson.Right:
		colour, icon = c.Theme.Good, sprite.IconCheck
	case lesson.Wrong:
		colour, icon = c.Theme.Danger, sprite.IconUndo
	case lesson.Asking, lesson.Replying:
	}
	c.Panel(card)
	c.Outline(card, widget.Corner+2, 2, colour)
	card = card.Inset(widget.Pad, widget.Gap)
	c.Icon(icon, card.CutLeft(28).Centre(), 22, colour)
	card.CutLeft(widget.Pad - 4)
	side := scene.Around(card.CutRight(buttonWidth).Centre(), buttonWidth, parts.TallButton+widget.Margin)
	card.CutRight(widget.Pad)

	text, style := c.Data(r.run.Says()), leadStyle
	if c.ParagraphHeight(text, style, card.W) > card.H {
		style = widget.Body
	}
	c.Advance(&r.wordsAge, fadeTime)
	card = scene.Around(card.Centre(), card.W, min(c.ParagraphHeight(text, style, card.W), card.H))
	c.Paragraph(card, text, style, c.Theme.Text.Fade(widget.EaseOut(r.wordsAge/fadeTime)))

	r.drawSteps(c, side.CutBottom(widget.Margin).Shift(0, 4))
	if r.phase == lesson.Right || r.phase == lesson.Wrong {
		r.frameOnward(c, side)
	} else if r.Button(c, side, command.ShowMe, r.phase == lesson.Asking) {
		r.Director.Sound.Play(sound.Hint, 0)
		r.run.AskHint()
		r.point(c, "")
		c.Focus(view.BoardID)
	}
}

// drawSteps has a dot for each step: green once passed, and ringed while it is played.
func (r *room) drawSteps(c *widget.Context, row scene.Rect) {
	row = scene.Around(row.Centre(), float32(len(r.level.Steps))*widget.Pad, row.H)
	for i := range r.level.Steps {
		switch at := row.CutLeft(widget.Pad).Centre(); {
		case i < r.step || i == r.step && r.phase == lesson.Right:
			c.Disc(at, 4, c.Theme.Good)
		case i == r.step:
			c.Ring(at, 5, 2, c.Theme.Accent)
		default:
			c.Disc(at, 3, c.Theme.Muted.Fade(0.5))
		}
	}
}

// frameOnward is the button that tries again, or leads to the next step, the next lesson or the first match.
func (r *room) frameOnward(c *widget.Context, place scene.Rect) {
	c.Steer() // keys that were still making moves must not move the focus off the button
	pressed := func(label string) bool {
		r.Announce("onward", board.Onward(c, label))
		return parts.ClickSound(r.Director, c.Button(place, widget.Button{ID: onwardID, Label: label, Primary: true}))
	}
	switch next := r.list.lessons.After(r.level.ID()); {
	case r.phase == lesson.Wrong:
		if pressed(c.T("Try again")) || c.Pressed(widget.Ctrl|'Z') {
			r.list.failed(r.run.Continue())
		}
	case !r.run.Finished():
		if pressed(c.T("Continue")) {
			r.list.failed(r.run.Continue())
		}
	case next != nil:
		if pressed(c.T("Next lesson")) {
			r.list.open(next, r.Director.Replace)
		}
	case r.Game.Ladder != nil:
		if pressed(r.list.firstMatchLabel(c)) {
			r.list.playFirstMatch()
		}
	case pressed(c.T("Done")):
		r.Director.Pop()
	}
}
