package editor

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// frameFairness says who wins on the board, with the rules that this is under.
func (e *editor) frameFairness(c *widget.Context, column *scene.Rect) {
	e.fairness.Draw(c, e.d, column)
	var test widget.Button
	if !e.fairness.Judged() {
		test = e.fairness.Button(c)
		test.Key = e.d.Commands.Button(c, command.TestFairness, true).Key
	}
	switch pressed := c.Buttons(column, widget.Button{Name: "rules", Label: e.rules.Summary(c, e.sketch.Outline())}, test); {
	case pressed == "rules":
		e.d.Show(e.frameRules)
	case pressed != "" && e.playable():
		e.fairness.Toggle(c, e.d)
	}
}

func (e *editor) frameRules(c *widget.Context) {
	c.Sheet(c.T("Rules to test and play by"), 440, func(column *scene.Rect) {
		form := parts.NewForm(c, e.d, column)
		e.rules.Frame(c, form, e.sketch.Outline(), func() { e.rules.FrameTarget(c, form) })
		if form.Buttons(widget.Button{Name: "Close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) != "" {
			e.d.Dismiss(c)
		}
	})
}
