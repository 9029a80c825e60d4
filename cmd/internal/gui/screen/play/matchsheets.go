package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/render/scene"
)

var phraseWords = map[protocol.Phrase]i18n.Phrase{
	protocol.Hello:     "Hello!",
	protocol.GoodLuck:  "Good luck!",
	protocol.NiceMove:  "Nice move!",
	protocol.Oops:      "Oops!",
	protocol.BackLater: "Back later.",
	protocol.GoodGame:  "Good game!",
}

func (f *friendPlay) choosePhrase() {
	const width, perRow = 420, 2
	link, phrases := f.Link(), protocol.Phrases()
	f.Director.Show(func(c *widget.Context) {
		var pressed string
		c.Sheet(c.T("Say something"), width, func(column *scene.Rect) {
			var row [perRow]widget.Button
			for i, phrase := range phrases {
				if row[i%perRow] = (widget.Button{Name: string(phrase), Label: c.T(phraseWords[phrase])}); i%perRow == perRow-1 {
					pressed += c.Buttons(column, row[:]...)
				}
			}
			pressed += c.Buttons(column, widget.Button{Name: "cancel", Label: c.T("Cancel"), Key: widget.Escape})
		})
		if parts.ClickSound(f.Director, pressed != "") {
			f.Director.Dismiss(c)
		}
		if phrase := protocol.Phrase(pressed); phrase.Known() && !link.Say(phrase) {
			f.Director.Refuse(i18n.Msg("You can say more after the next move."))
		}
	})
}

func (f *friendPlay) showPhrase(c *widget.Context, said protocol.Said) {
	name := view.PlayerName(c, f.Session().Setup().Players[said.Seat-1].Name)
	// Translators: what a player has said, such as "Kim: Good luck!".
	f.Director.Quote(i18n.Msg("{name}: {phrase}", i18n.Text("name", name), i18n.Term("phrase", phraseWords[said.Phrase])))
	f.Director.Sound.Play(sound.Collect, 0)
}

func (f *friendPlay) explainLink() {
	if !f.explaining {
		f.explaining = true
		f.Director.DismissAll()
		f.Director.Show(f.frameLinkSheet)
	}
}

// frameLinkSheet explains the link, and while the room or a direct friend is out of reach offers to go on without it.
func (f *friendPlay) frameLinkSheet(c *widget.Context) {
	const width = 560
	if !f.isLive() { // a pasted move has ended it
		f.Director.Dismiss(c)
		return
	}
	inv, status := f.Link().Invitation(), f.side.Status()
	var send, byMessage, again widget.Button
	if inv.Direct() && status.State != live.Failed {
		send = widget.Button{Name: "copy invitation", Label: c.T("Copy invitation")}
	}
	if !f.side.Watching() && !status.Finished && (inv.Direct() || status.State >= live.Lost) {
		byMessage = widget.Button{Name: "by message", Label: c.T("Go on by message")}
	}
	if status.State == live.Failed && !f.side.Watching() {
		again = widget.Button{Name: "try again", Label: c.T("Try again")}
	}
	var pressed string
	c.Sheet(c.T("Connection"), width, func(column *scene.Rect) {
		if c.Write(column, f.linkText(c), widget.Body, c.Theme.Text); !inv.Direct() {
			parts.Note(c, column, c.T("Server: {name}", i18n.Text("name", share.ServerName(inv.Site))), c.Theme.Muted)
		}
		if byMessage.Name != "" {
			parts.Note(c, column, c.T("By message, each move travels as a code through any chat. The match cannot become live again."), c.Theme.Muted)
		}
		pressed = c.Buttons(column, send, again, byMessage)
		pressed += c.Buttons(column, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true})
	})
	if !parts.ClickSound(f.Director, pressed != "") {
		return
	}
	switch f.Director.Dismiss(c); pressed {
	case byMessage.Name:
		f.follow(f.side.GoOnByMessage())
	case again.Name:
		f.follow(f.side.Reconnect())
	case send.Name:
		share.Invitation(c, f.Director, inv)
	}
}

func (f *friendPlay) linkText(c *widget.Context) string {
	switch status, name, direct := f.side.Status(), f.name(c), f.Link().Invitation().Direct(); {
	case status.State == live.Failed:
		return share.LinkFault(c, status.Err)
	case status.State != live.Linked && (!direct || f.side.Watching()):
		return c.T("There is no connection. Tetrad keeps trying.")
	case f.side.Watching():
		return c.T("Both seats are taken, so you are watching.")
	case direct && status.FriendHere():
		return c.T("You are connected to {name}. If either of you leaves, the match waits until both have it open again.", name)
	case direct:
		return c.T("{name} is not connected. The match goes on by itself once you both have it open, and can reach each other.", name)
	default:
		return c.T("The server keeps every move, so either of you can leave and come back. A clock runs on meanwhile, and nobody is notified.")
	}
}
