package share

import (
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

// askedKey marks, among the prompts that have been seen, the question for the player's name.
const askedKey = "asked-name"

// AskName asks for the player's name over the screen on show, and then calls next. It reports
// false, and does neither, if the name is known or has been asked for before.
func AskName(d *screen.Director, next func(*widget.Context)) bool {
	if d.Settings.Name != "" || d.Store.Seen(askedKey) {
		return false
	}
	d.Store.MarkSeen(askedKey)
	prompt := &namePrompt{d: d, next: next, field: widget.Field{Limit: game.MaxPlayerName}}
	d.Show(prompt.frame)
	return true
}

// withName copies at once, so that the clipboard is never left waiting on a question, and again once that is answered.
func withName(c *widget.Context, d *screen.Director, copyGame func(*widget.Context)) {
	copyGame(c)
	AskName(d, copyGame)
}

type namePrompt struct {
	d     *screen.Director
	next  func(*widget.Context)
	field widget.Field
}

func (p *namePrompt) frame(c *widget.Context) {
	content := c.Dialog(c.T("What do your friends call you?"), 480, 224)
	buttons := content.CutBottom(c.Row)
	done := c.Focused().Name == "your name" && c.Pressed(widget.Enter) // before the field, to which Enter is Tab
	p.field.Placeholder = c.T("Your name")
	c.Field("your name", parts.Row(c, &content), &p.field)
	c.Paragraph(content, c.T("It goes with the moves and results that you send. You can change it under Friends."), widget.Caption, c.Theme.Muted)
	done = c.Button(buttons.Column(0, 2, widget.Gap), widget.Button{Name: "done", Label: c.T("Done"), Primary: true}) || done
	skipped := c.Button(buttons.Column(1, 2, widget.Gap), widget.Button{Name: "skip", Label: c.T("Skip"), Key: widget.Escape})
	if done {
		p.d.Settings.Name = strings.TrimSpace(p.field.Text)
	}
	if parts.ClickSound(p.d, done || skipped) {
		p.d.Dismiss(c)
		p.d.Top().Enter() // so that it takes up the name
		p.next(c)
	}
}
