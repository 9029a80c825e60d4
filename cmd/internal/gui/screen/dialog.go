package screen

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// dialog lies over a screen and takes its input. focus is where the keyboard was beneath it.
type dialog struct {
	frame func(*widget.Context)
	focus widget.ID
}

// Show opens a dialog over the screen on show, which goes on running. It lasts until Dismiss, or until that screen is left.
func (d *Director) Show(frame func(*widget.Context)) {
	d.dialogs = append(d.dialogs, dialog{frame, d.focus})
	d.focus, d.switched = widget.ID{}, true
}

// Dismiss closes the dialog on top, and gives the keyboard back.
func (d *Director) Dismiss(c *widget.Context) {
	if last := len(d.dialogs) - 1; last >= 0 {
		d.focus, d.dialogs = d.dialogs[last].focus, d.dialogs[:last]
		c.Focus(d.focus)
		c.Animate()
	}
}

// DismissAll closes every dialog.
func (d *Director) DismissAll() { d.dialogs = nil }

// ShowMenu opens the menu of the commands on offer, which stands on an anchor.
func (d *Director) ShowMenu(anchor *scene.Rect) {
	d.Show(func(c *widget.Context) {
		if d.Commands.FrameMenu(c, *anchor) {
			d.Dismiss(c)
			c.Focus(widget.ID{}) // back to the board
		}
	})
}

// HasDialog reports whether a dialog is open.
func (d *Director) HasDialog() bool { return len(d.dialogs) > 0 }

// frameTop lays out the screen on show, and the dialog over it.
func (d *Director) frameTop(c *widget.Context, top Screen) {
	d.Commands.Begin()
	if d.Commands.Mention(command.Paste); !d.NoFullScreen {
		d.Commands.Mention(command.FullScreen)
	}
	d.Commands.Mention(command.Back)
	if !d.HasDialog() {
		if top.Frame(c); c.Pressed(command.Keys.Key) {
			d.ShowKeys(nil)
		}
		return
	}
	c.Inert(func() { top.Frame(c) })
	if last := len(d.dialogs) - 1; last >= 0 {
		d.dialogs[last].frame(c)
	}
}

// Answer is a button of a question. One with nothing to do just closes it.
type Answer struct {
	Name  string
	Label i18n.Phrase
	Do    func()
	// Key, if any, gives this answer too.
	Key widget.Key
}

// Ask puts a question. The first answer is the one to take. Escape gives the one that does nothing, or else the last.
func (d *Director) Ask(title, question i18n.Message, answers ...Answer) {
	width := float32(300 + 80*max(len(answers), 2))
	escape := slices.IndexFunc(answers, func(a Answer) bool { return a.Do == nil })
	if escape < 0 {
		escape = len(answers) - 1
	}
	buttons := make([]widget.Button, len(answers))
	d.Show(func(c *widget.Context) {
		for i, answer := range answers {
			buttons[i] = widget.Button{Name: answer.Name, Label: c.T(answer.Label), Key: answer.Key, Primary: i == 0}
		}
		buttons[escape].Key = widget.Escape
		var pressed string
		c.Sheet(c.Say(title), width, func(column *scene.Rect) {
			c.Write(column, c.Say(question), widget.Body, c.Theme.Muted)
			column.CutTop(widget.Gap)
			pressed = c.Buttons(column, buttons...)
		})
		if i := slices.IndexFunc(answers, func(a Answer) bool { return a.Name == pressed }); i >= 0 {
			d.Sound.Play(sound.Tap, 0)
			if d.Dismiss(c); answers[i].Do != nil {
				answers[i].Do()
			}
		}
	})
}
