package share

import (
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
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
	const width = 480
	done := c.Focused().Name == "your name" && c.Pressed(widget.Enter) // before the field, to which Enter is Tab
	var pressed string
	c.Sheet(c.T("What do your friends call you?"), width, func(column *scene.Rect) {
		p.field.Placeholder = c.T("Your name")
		c.Field("your name", parts.Row(c, column), &p.field)
		parts.Note(c, column, c.T("It goes with the moves and results that you send. You can change it under Friends."), c.Theme.Muted)
		pressed = c.Buttons(column, widget.Button{Name: "done", Label: c.T("Done"), Primary: true}, widget.Button{Name: "skip", Label: c.T("Skip"), Key: widget.Escape})
	})
	done = done || pressed == "done"
	if done {
		p.d.Settings.Name = strings.TrimSpace(p.field.Text)
	}
	if parts.ClickSound(p.d, done || pressed != "") {
		p.d.Dismiss(c)
		p.d.Top().Enter() // so that it takes up the name
		p.next(c)
	}
}
