package school

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/lesson"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/render/scene"
)

const (
	teacherHeight = 104
	buttonWidth   = 160
	// fadeTime is how long new words take to fade in, in seconds.
	fadeTime = 0.25
)

// leadStyle is for the teacher's words, wherever they fit in it.
var leadStyle = ui.Style{Weight: ui.Body.Weight, Size: ui.Heading.Size}

// frameTeacher lays out the task or the answer, and the one button that goes with it.
func (r *room) frameTeacher(c *ui.Context, card scene.Rect) {
	colour, icon := c.Theme.Accent, atlas.IconPlay
	switch r.phase {
	case lesson.Right:
		colour, icon = c.Theme.Good, atlas.IconCheck
	case lesson.Wrong:
		colour, icon = c.Theme.Danger, atlas.IconUndo
	case lesson.Asking, lesson.Replying:
	}
	c.Panel(card)
	c.Outline(card, ui.Corner+2, 2, colour)
	card = card.Inset(ui.Pad, ui.Gap)
	c.Icon(icon, card.CutLeft(28).Centre(), 22, colour)
	card.CutLeft(ui.Pad - 4)
	side := scene.Around(card.CutRight(buttonWidth).Centre(), buttonWidth, parts.TallButton+ui.Margin)
	card.CutRight(ui.Pad)

	text, style := c.Data(r.run.Says()), leadStyle
	if c.ParagraphHeight(text, style, card.W) > card.H {
		style = ui.Body
	}
	c.Advance(&r.wordsAge, fadeTime)
	card = scene.Around(card.Centre(), card.W, min(c.ParagraphHeight(text, style, card.W), card.H))
	c.Paragraph(card, text, style, c.Theme.Text.Fade(ui.EaseOut(r.wordsAge/fadeTime)))

	r.drawSteps(c, side.CutBottom(ui.Margin).Shift(0, 4))
	if r.phase == lesson.Right || r.phase == lesson.Wrong {
		r.frameOnward(c, side)
	} else if c.Button(side, ui.Button{Name: "hint", Label: c.T("Show me"), Key: 'H', Disabled: r.phase != lesson.Asking}) {
		r.d.Sound.Play(sound.Hint, 0)
		r.run.AskHint()
		r.point()
		c.Focus(view.BoardID)
	}
}

// drawSteps has a dot for each step: green once passed, and ringed while it is played.
func (r *room) drawSteps(c *ui.Context, row scene.Rect) {
	row = scene.Around(row.Centre(), float32(len(r.level.Steps))*ui.Pad, row.H)
	for i := range r.level.Steps {
		switch at := row.CutLeft(ui.Pad).Centre(); {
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
func (r *room) frameOnward(c *ui.Context, place scene.Rect) {
	c.Steer() // keys that were still making moves must not move the focus off the button
	pressed := func(label string) bool {
		return parts.Tapped(r.d, c.Button(place, ui.Button{ID: onwardID, Label: label, Primary: true}))
	}
	switch next := r.lessons.After(r.level.ID()); {
	case r.phase == lesson.Wrong:
		if pressed(c.T("Try again")) || c.Pressed(ui.Ctrl|'Z') {
			r.failed(r.run.Continue())
		}
	case !r.run.Finished():
		if pressed(c.T("Continue")) {
			r.failed(r.run.Continue())
		}
	case next != nil:
		if pressed(c.T("Next lesson")) {
			r.open(next, r.d.Replace)
		}
	case r.game.Ladder != nil:
		if pressed(r.firstMatchLabel(c)) {
			r.playFirstMatch()
		}
	case pressed(c.T("Done")):
		r.d.Pop()
	}
}
