package circle

import (
	"context"
	"errors"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/task"
	"tetrad/render/scene"
)

// Entrance is the screen on which the player founds or joins a circle. Nothing of theirs is sent until they say so.
type Entrance struct {
	d    *screen.Director
	link circle.Link
	// offer is nil until the server has said what the link leads to.
	offer       *circle.Offer
	title, name widget.Field
	request     task.Task[func()]
	err         error
	scroll      widget.Scroller
}

// Found returns the screen that starts a circle on a server.
func Found(d *screen.Director, site string) *Entrance {
	e := Join(d, circle.Link{Site: site})
	e.offer = new(circle.Founding(site))
	return e
}

// Join returns the screen that offers the circle of a link. For a member it gives way to that circle's page.
func Join(d *screen.Director, link circle.Link) *Entrance {
	return &Entrance{d: d, link: link, title: widget.Field{Limit: circle.MaxName}, name: widget.Field{Text: d.Settings.Name, Limit: circle.MaxName}}
}

// Enter asks what the link leads to.
func (e *Entrance) Enter() {
	if e.offer != nil {
		return
	}
	e.err = nil
	e.request.Start(e.d.Wake, func(ctx context.Context) func() {
		offer, err := e.d.Circles.Peek(ctx, e.link)
		return func() {
			if e.err = err; offer.Taken {
				e.d.Replace(New(e.d, offer.Membership.Secret))
			} else if err == nil {
				e.offer = &offer
			}
		}
	})
}

// Leave gives up any request.
func (e *Entrance) Leave() { e.request.Stop() }

func (e *Entrance) founding() bool { return e.link.Key == "" }

// Frame lays the screen out.
func (e *Entrance) Frame(c *widget.Context) {
	if then, done := e.request.Poll(); done {
		then()
	}
	area := layout.Page(c, e.d, c.T("Circle"), layout.PageWidth)
	heading := c.T("New circle")
	switch {
	case e.offer == nil && e.err == nil:
		heading = c.T("Connecting…")
	case e.offer == nil:
		heading = c.T("This circle cannot be opened")
	case !e.founding():
		heading = c.Verbatim(e.offer.Title)
	}
	frameCard(c, area, &e.scroll, heading, func(column *scene.Rect) {
		if e.offer != nil {
			e.frameOffer(c, column)
		}
		column.CutTop(widget.Gap / 2)
		if e.err != nil {
			c.Write(column, c.Say(failure(e.err)), widget.Body, c.Theme.Danger)
		}
		if e.offer == nil && errors.Is(e.err, circle.ErrUnreachable) && parts.NewForm(c, e.d, column).Buttons(widget.Button{Name: "again", Label: c.T("Try again"), Primary: true}) != "" {
			e.Enter()
		}
		parts.CentredLine(c, column, c.T("Server: {name}", i18n.Text("name", share.ServerName(e.link.Site))), widget.Caption, c.Theme.Muted)
		column.CutTop(widget.Gap)
	})
}

func (e *Entrance) frameOffer(c *widget.Context, column *scene.Rect) {
	form, take := parts.NewForm(c, e.d, column), widget.Button{Name: "join", Label: c.T("circle|Join"), Primary: true}
	if !e.founding() {
		facts := c.T("{facts} · {fact}", i18n.Text("facts", c.N("{n} member", "{n} members", e.offer.Size)),
			i18n.Text("fact", c.T("Founder: {name}", i18n.Text("name", e.offer.Founder))))
		parts.CentredLine(c, column, facts, widget.Caption, c.Theme.Muted)
	}
	column.CutTop(widget.Gap + 4)
	c.Write(column, c.T("The circle sees your dailies from last week on, your place on the map of levels, and your record in Align. They go there by themselves, and leave with you."),
		widget.Body, c.Theme.Text)
	entered := c.Focused().Name == "your name" && c.Pressed(widget.Enter) // before the field, to which Enter is Tab
	if e.founding() {
		e.title.Placeholder, take.Label = c.T("Family, class, club…"), c.T("Start the circle")
		form.Field("circle name", "Its name", &e.title)
	}
	name := e.offer.As
	if name != "" {
		take.Label = c.T("Go on as {name}", i18n.Text("name", name))
	} else {
		form.Field("your name", "Your name", &e.name)
		name = strings.TrimSpace(e.name.Text)
	}
	take.Disabled = name == "" || e.founding() && strings.TrimSpace(e.title.Text) == "" || e.request.Running()
	if form.Buttons(take) != "" || entered && !take.Disabled {
		e.take(name)
	}
}

func (e *Entrance) take(name string) {
	offer := *e.offer
	if e.d.Settings.Name, e.err = name, nil; e.founding() {
		offer.Title = e.title.Text
	}
	e.request.Start(e.d.Wake, func(ctx context.Context) func() {
		err := e.d.Circles.Take(ctx, offer, name)
		return func() {
			if e.err = err; err != nil {
				return
			}
			p := newPage(e.d, offer.Membership.Secret)
			if e.d.Replace(p); e.founding() {
				p.showInvitation()
			}
		}
	})
}
