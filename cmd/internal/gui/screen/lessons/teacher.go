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

// tone returns the colour and the icon of a task, of praise or of a correction.
func (r *room) tone(c *widget.Context) (scene.Colour, sprite.Icon) {
	switch r.phase {
	case lesson.Right:
		return c.Theme.Good, sprite.IconCheck
	case lesson.Wrong:
		return c.Theme.Danger, sprite.IconUndo
	default:
		return c.Theme.Accent, sprite.IconPlay
	}
}

// drawWords takes a compact layout's card with the task or the answer from the top of a column.
func (r *room) drawWords(c *widget.Context, column *scene.Rect) {
	const steps = 12
	colour, _ := r.tone(c)
	text, width := c.Data(r.run.Says()), column.W-2*widget.Corner
	card := widget.Take(column, c.TextHeight(text, widget.Body, width)+steps+widget.Pad-2)
	c.Panel(card)
	c.Outline(card, widget.Corner+2, 2, colour)
	card = card.Inset(widget.Corner, widget.Gap-1)
	r.drawSteps(c, card.CutBottom(steps))
	c.Advance(&r.wordsAge, fadeTime)
	c.Text(card, text, widget.Body, c.Theme.Text.Fade(widget.EaseOut(r.wordsAge/fadeTime)))
}

// frameTeacher lays out the task or the answer, and the one button that goes with it.
func (r *room) frameTeacher(c *widget.Context, card scene.Rect) {
	colour, icon := r.tone(c)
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
	r.press(c, c.Button(side, r.button(c)))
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

func (r *room) answered() bool { return r.phase == lesson.Right || r.phase == lesson.Wrong }

// button shows the move, or else tries again, or leads to the next step, the next lesson or the first match.
func (r *room) button(c *widget.Context) widget.Button {
	if !r.answered() {
		return r.Director.Commands.Button(c, command.ShowMe, r.phase == lesson.Asking)
	}
	button := widget.Button{Name: onwardID.Name, Label: c.T("Done"), Primary: true}
	switch {
	case r.phase == lesson.Wrong:
		button.Label = c.T("Try again")
	case !r.run.Finished():
		button.Label = c.T("Continue")
	case r.list.lessons.After(r.level.ID()) != nil:
		button.Label = c.T("Next lesson")
	case r.Game.Ladder != nil:
		button.Label = r.list.firstMatchLabel(c)
	}
	return button
}

// press does what the button says, if it was pressed.
func (r *room) press(c *widget.Context, pressed bool) {
	if r.answered() {
		c.Steer() // keys that were still making moves must not move the focus off the button
		r.Announce("onward", board.Onward(c, r.button(c).Label))
		pressed = parts.ClickSound(r.Director, pressed) || r.phase == lesson.Wrong && c.Pressed(widget.Ctrl|'Z')
	}
	switch next := r.list.lessons.After(r.level.ID()); {
	case !pressed:
	case !r.answered():
		r.Director.Sound.Play(sound.Hint, 0)
		r.run.AskHint()
		r.point(c, "")
		c.Focus(view.BoardID)
	case r.phase == lesson.Wrong || !r.run.Finished():
		r.list.failed(r.run.Continue())
	case next != nil:
		r.list.open(next, r.Director.Replace)
	case r.Game.Ladder != nil:
		r.list.playFirstMatch()
	default:
		r.Director.Pop()
	}
}
