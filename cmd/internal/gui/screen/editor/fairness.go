package editor

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/matchrules"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

func fairnessHeight(c *widget.Context) float32 {
	return 72 + controlHeight(c) + 2*widget.Gap + 4
}

// frameFairness lays out the card that says who wins on the board, with the rules that this is under.
func (e *editor) frameFairness(c *widget.Context, card scene.Rect) {
	e.fairness.Follow(e.d.Store, e.rules.Match(e.sketch.Outline()), [2]int{})
	c.Panel(card)
	card = card.Inset(cardPad, widget.Gap)
	buttons := card.CutBottom(controlHeight(c))
	e.fairness.Draw(c, e.d, &card)

	if test := e.fairness.Button(c); !e.fairness.Judged() {
		test.Key = e.d.Commands.Button(c, command.TestFairness, true).Key
		if c.Button(buttons.CutRight(74), test) && e.playable() {
			e.fairness.Toggle(c, e.d)
		}
		buttons.CutRight(controlGap)
	}
	if c.Button(buttons, widget.Button{Name: "rules", Label: e.rules.Summary(c)}) {
		e.d.Show(e.frameRules)
	}
}

func (e *editor) frameRules(c *widget.Context) {
	c.Sheet(c.T("Rules to test and play by"), 440, func(column *scene.Rect) {
		form := parts.NewForm(c, e.d, column)
		if e.rules.FrameVictory(c, form); e.rules.Victory == matchrules.FirstTo {
			e.rules.FrameTarget(c, form)
		}
		form.Space()
		e.rules.FrameOpening(c, form)
		if form.Buttons(widget.Button{Name: "Close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) != "" {
			e.d.Dismiss(c)
		}
	})
}
