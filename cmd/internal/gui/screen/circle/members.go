package circle

import (
	"context"
	"errors"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/circle"
	"tetrad/render/scene"
)

func (p *page) readWeek() {
	day := p.today
	if p.lastWeek {
		day = circle.FirstDay(day)
	}
	p.week = p.view.Week(day)
}

func (p *page) frameWeek(c *widget.Context, column *scene.Rect) {
	const rankWidth = 24
	parts.Group(c, column, func() {
		was := int(widget.OneIf(p.lastWeek))
		c.NameNext(c.T("Week"))
		if chosen := parts.NewForm(c, p.d, column).Choice("week", "", []i18n.Phrase{"This week", "Last week"}, was); chosen != was {
			p.lastWeek = chosen == 1
			p.readWeek()
		}
		for _, s := range p.week {
			shown := row{member: s.Member, you: s.ID == p.view.You, figure: c.N("{n} point", "{n} points", s.Points), share: ratio(s.Points, p.week[0].Points)}
			strip := column.CutTop(shown.height(c, column.W-rankWidth))
			if rank := scene.Around(strip.CutLeft(rankWidth).Shift(-4, 0).Centre(), rankWidth, widget.Body.Line()); s.Rank == 1 && s.Points > 0 {
				c.Icon(sprite.IconStar, rank.Centre(), 18, c.Theme.Accent)
			} else if s.Points > 0 {
				c.TextCentred(rank, c.Number(s.Rank), widget.Body, c.Theme.Muted)
			}
			shown.draw(c, strip)
		}
		column.CutTop(widget.Gap / 2)
		parts.Note(c, column, c.T("Each daily earns a point, and one more for each friend that you beat on it. Games with hints rank last."), c.Theme.Muted)
	})
}

func (p *page) frameMembers(c *widget.Context, column *scene.Rect) {
	parts.Group(c, column, func() {
		parts.Section(c, column, c.T("On the map of Match-3"))
		for i, m := range p.view.Members {
			p.frameMember(c, column, m, i)
		}
		column.CutTop(widget.Gap)
	})
}

// frameMembership lays out where the circle is kept, and what the player can do about their own place in it.
func (p *page) frameMembership(c *widget.Context, column *scene.Rect) {
	parts.Note(c, column, c.T("Founder: {name}", i18n.Text("name", p.view.Members[0].Name)), c.Theme.Muted)
	parts.Note(c, column, c.T("Server: {name}", i18n.Text("name", share.ServerName(p.status.Site))), c.Theme.Muted)
	switch parts.NewForm(c, p.d, column).Buttons(widget.Button{Name: "private link", Label: c.T("Use on another device")}, p.leaveButton(c)) {
	case "private link":
		p.showPrivateLink()
	case "leave":
		p.askToLeave()
	}
}

func (p *page) frameMember(c *widget.Context, column *scene.Rect, m circle.Member, index int) {
	shown := row{
		member: m, you: m.ID == p.view.You, share: ratio(m.Level, circle.Levels()), notes: [2]string{"", record(c, m)},
		figure: c.T("Level {number}", i18n.Int("number", min(m.Level+1, circle.Levels()))),
	}
	if m.Stars > 0 {
		shown.notes[0] = c.N("{n} star", "{n} stars", m.Stars)
	}
	side := (c.Tool + widget.Gap) * widget.OneIf(p.view.IsFounder() && len(p.view.Members) > 1)
	strip := column.CutTop(shown.height(c, column.W-side))
	place := strip.CutRight(side)
	shown.draw(c, strip)
	remove := widget.Button{ID: widget.ID{Name: "remove", Index: index}, Icon: sprite.IconMinus, Label: c.T("Remove {name}", i18n.Text("name", m.Name))}
	place = place.CutRight(c.Tool)
	if side > 0 && !shown.you && parts.ClickSound(p.d, c.Button(place.CutTop(c.Tool), remove)) {
		p.askToRemove(m)
	}
}

// record words the player's matches against a member, if they have had any.
func record(c *widget.Context, m circle.Member) string {
	phrase := i18n.Phrase("In Align you are level at {score}")
	switch {
	case m.Wins+m.Losses+m.Draws == 0:
		return ""
	case m.Wins > m.Losses:
		phrase = "In Align you lead {score}"
	case m.Wins < m.Losses:
		phrase = "In Align you trail {score}"
	}
	text := c.T(phrase, i18n.Text("score", c.T("{first}–{second}", i18n.Int("first", m.Wins), i18n.Int("second", m.Losses))))
	if m.Draws == 0 {
		return text
	}
	return c.T("{facts} · {fact}", i18n.Text("facts", text), i18n.Text("fact", c.N("{n} draw", "{n} draws", m.Draws)))
}

func (p *page) askToRemove(m circle.Member) {
	circles, membership := p.d.Circles, p.status.Membership
	remove := func(ctx context.Context) error { return circles.Remove(ctx, membership, m.ID) }
	p.d.Ask(i18n.Msg("Remove {name}?", i18n.Text("name", m.Name)), i18n.Msg("Their results go with them. They can join again unless you renew the link."),
		screen.Answer{Name: "cancel", Label: "Cancel"},
		screen.Answer{Name: "only remove", Label: "member|Remove", Do: func() { p.ask(remove, nil) }},
		screen.Answer{Name: "remove and renew", Label: "Remove and renew", Do: func() {
			p.ask(func(ctx context.Context) error {
				if err := circles.Renew(ctx, membership); err != nil {
					return err
				}
				return remove(ctx)
			}, p.tellRenewed)
		}})
}

func (p *page) leaveButton(c *widget.Context) widget.Button {
	return widget.Button{Name: "leave", Label: c.T("Leave the circle"), Disabled: p.request.Running()}
}

func (p *page) askToLeave() {
	circles, membership := p.d.Circles, p.status.Membership
	offerToForget := func() {
		p.d.Ask(i18n.Msg("The server cannot be reached"), i18n.Msg("You can forget the circle here, but your results then stay in it."),
			screen.Answer{Name: "cancel", Label: "Cancel"},
			screen.Answer{Name: "forget", Label: "Forget this circle", Do: func() { circles.Forget(membership) }})
	}
	p.d.Ask(i18n.Msg("Leave the circle?"), i18n.Msg("Your results are deleted from it. Your own games stay as they are."),
		screen.Answer{Name: "cancel", Label: "Cancel"},
		screen.Answer{Name: "do leave", Label: "Leave the circle", Do: func() {
			p.request.Start(p.d.Wake, func(ctx context.Context) func() {
				switch err := circles.Leave(ctx, membership); {
				case errors.Is(err, circle.ErrUnreachable):
					return offerToForget
				case err != nil:
					return func() { p.d.Refuse(failure(err)) }
				}
				return nil
			})
		}})
}
