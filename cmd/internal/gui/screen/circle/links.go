package circle

import (
	"context"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/circle"
	"tetrad/render/scene"
)

const sheetWidth, codeSize = 460, 220

func (p *page) frameInvite(c *widget.Context, column *scene.Rect) {
	invite := widget.Button{Name: "invite", Label: c.T("Invite friends"), Primary: len(p.view.Members) == 1}
	if parts.NewForm(c, p.d, column).Buttons(invite) != "" {
		p.showInvitation()
	}
}

func drawCode(c *widget.Context, column *scene.Rect, code *parts.QR, link string) {
	code.Draw(c, widget.Take(column, min(codeSize, column.W, c.Bounds.H*0.45)), link)
}

// showInvitation follows the link as it is renewed, here or elsewhere.
func (p *page) showInvitation() {
	var (
		code  parts.QR
		seen  *circle.View
		key   string
		text  string
		valid bool
	)
	p.d.Show(func(c *widget.Context) {
		if s := p.status; s.View != seen || s.Key != key {
			link, ok := s.Link()
			seen, key, text, valid = s.View, s.Key, link.String(), ok
		}
		var pressed string
		c.Sheet(c.T("Invite friends"), sheetWidth, func(column *scene.Rect) {
			var send, renew widget.Button
			if valid {
				drawCode(c, column, &code, text)
				c.Write(column, c.T("Send the link, or let your friends scan the code. Whoever has it can join."), widget.Body, c.Theme.Text)
				send = widget.Button{Name: "copy link", Label: c.T("Copy link"), Primary: true}
			} else {
				c.Write(column, c.T("The link has been renewed. Open the new one here, and you can pass it on."), widget.Body, c.Theme.Text)
			}
			if seen != nil && seen.IsFounder() {
				renew = widget.Button{Name: "renew", Label: c.T("Renew the link"), Disabled: p.request.Running()}
			}
			pressed = parts.NewForm(c, p.d, column).Buttons(send, renew, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape})
		})
		switch pressed {
		case "renew":
			p.askToRenew()
		case "copy link":
			p.d.Dismiss(c)
			p.d.Share(c.T("Join {circle}, our circle in Tetrad:", i18n.Text("circle", p.status.Title)) + " " + text)
			p.d.Notify(i18n.Msg("Copied. Send it to your friends."))
		case "close":
			p.d.Dismiss(c)
		}
	})
}

func (p *page) askToRenew() {
	membership := p.status.Membership
	p.d.Ask(i18n.Msg("Renew the link?"), i18n.Msg("Members stay. Friends who have yet to join will need the new link."),
		screen.Answer{Name: "cancel", Label: "Cancel"},
		screen.Answer{Name: "do renew", Label: "Renew the link", Do: func() {
			p.ask(func(ctx context.Context) error { return p.d.Circles.Renew(ctx, membership) }, p.tellRenewed)
		}})
}

func (p *page) tellRenewed() { p.d.Notify(i18n.Msg("The link is new. The old one lets nobody in.")) }

func (p *page) showPrivateLink() {
	var code parts.QR
	text := circle.Link{Site: p.status.Site, Key: p.status.Key, Secret: p.secret}.String()
	p.d.Show(func(c *widget.Context) {
		var pressed string
		c.Sheet(c.T("Use on another device"), sheetWidth, func(column *scene.Rect) {
			drawCode(c, column, &code, text)
			c.Write(column, c.T("This private link opens the circle as you, in another browser or on another device. Send it to nobody."), widget.Body, c.Theme.Text)
			pressed = parts.NewForm(c, p.d, column).Buttons(
				widget.Button{Name: "copy link", Label: c.T("Copy link")}, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true})
		})
		if pressed != "" {
			p.d.Dismiss(c)
		}
		if pressed == "copy link" {
			p.d.Copy(text)
			p.d.Notify(i18n.Msg("Copied. Keep it to yourself."))
		}
	})
}
