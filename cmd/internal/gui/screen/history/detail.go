package history

import (
	"cmp"
	"context"
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/task"
	"tetrad/game"
	"tetrad/render/scene"
)

// detail is the picture of the chosen game. It is read in the background, so that the list never waits for it.
type detail struct {
	reading task.Task[picture]
	picture picture
}

type picture struct {
	of            *entry
	preview       parts.Preview
	origin, fault i18n.Message
}

func (p *page) readPicture(e *entry) {
	files, copied := p.d.Store, *e
	p.reading.Start(nil, func(context.Context) picture {
		read := picture{of: e}
		session, err := copied.open(files)
		if err != nil {
			read.fault = i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err))
			return read
		}
		setup := session.Setup()
		if session.Over() && copied.game.KnownByDeal {
			session.Seek(0)
		}
		read.preview.Show(*copied.game, setup, session.State())
		read.origin = parts.Origin(setup, store.BoardOf(setup, copied.game.Rules))
		return read
	})
}

// followChoice keeps the picture up with the chosen game, and returns that.
func (p *page) followChoice(c *widget.Context) *entry {
	e := p.listed[p.chosen]
	if p.picture.of != e && !p.reading.Running() {
		p.readPicture(e)
	}
	if read, ok := parts.Poll(c, &p.reading); ok {
		p.picture = read
	}
	return e
}

func (p *page) frameDetail(c *widget.Context, area scene.Rect) {
	e := p.followChoice(c)
	c.Panel(area)
	area = area.Inset(widget.Pad, widget.Pad)
	main, others := actions(c, e)
	buttons := area.CutBottom(c.ButtonsHeight(area.W, main[:]...) + widget.Gap + c.ButtonsHeight(area.W, others[:]...))
	if !p.picture.fault.IsZero() {
		c.Paragraph(area, c.Say(p.picture.fault), widget.Body, c.Theme.Danger)
	} else {
		caption := cmp.Or(c.Say(p.picture.origin), parts.Versus(c, e.MyNames()))
		c.TextCentred(area.CutBottom(c.Row), caption, widget.Body, c.Theme.Muted)
		p.picture.preview.Draw(c, area)
	}
	p.act(c, cmp.Or(c.Buttons(&buttons, main[:]...), c.Buttons(&buttons, others[:]...)))
}

// frameSheet is the chosen game where there is no room beside the list. It tells all that a narrow row leaves out.
func (p *page) frameSheet(c *widget.Context) {
	e := p.followChoice(c)
	var pressed string
	c.Sheet(c.T(e.game.Title), 480, func(column *scene.Rect) {
		if c.Write(column, c.Say(p.picture.fault), widget.Body, c.Theme.Danger); c.Tall && p.picture.fault.IsZero() {
			p.picture.preview.Draw(c, widget.Take(column, c.Bounds.H/4))
		}
		when, ink := whenOf(c, e, true)
		parts.Line(c, column, cmp.Or(playersOf(c, e), c.Say(p.picture.origin)), widget.Body, c.Theme.Text)
		parts.Line(c, column, e.label(c), widget.Caption, c.Theme.Muted)
		c.Write(column, c.T("{facts} · {fact}", i18n.Text("facts", when), i18n.Text("fact", movesOf(c, e))), widget.Caption, ink)
		main, others := actions(c, e)
		pressed = cmp.Or(c.Buttons(column, main[:]...), c.Buttons(column, others[:]...), c.Buttons(column, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape}))
	})
	if pressed != "" {
		p.d.Dismiss(c)
		p.act(c, pressed)
	}
}

func actions(c *widget.Context, e *entry) (main [2]widget.Button, others [3]widget.Button) {
	goesOn, resume := e.inProgress() || e.openMatch(), c.T("Continue")
	if e.Over {
		resume = c.T("Open")
	}
	main = [...]widget.Button{
		{Name: "review", Label: c.T("Review"), Primary: !goesOn, Disabled: e.openMatch()},
		{Name: "resume", Label: resume, Primary: goesOn},
	}
	return main, [...]widget.Button{
		{Name: "share", Label: c.T("Share"), Key: widget.Ctrl | 'C'},
		{Name: "export", Label: c.T("Export"), Key: widget.Ctrl | 'E'},
		{Name: "forget", Label: c.T("Forget"), Key: widget.Delete, Disabled: e.inProgress() && !e.openMatch()},
	}
}

// act does what the button with a name stands for.
func (p *page) act(c *widget.Context, name string) {
	switch g := p.listed[p.chosen].game; name {
	case "review":
		p.review()
	case "resume":
		p.resume()
	case "share":
		p.withGame(func(session *game.Session) { share.Send(c, p.d, share.Offer{Game: *g, Session: session}) })
	case "export":
		p.withGame(func(session *game.Session) { p.d.ExportGame(session.Record()) })
	case "forget":
		p.d.Sound.Play(sound.Tap, 0)
		p.d.Ask(i18n.Msg("Forget this game?"), i18n.Msg("Its moves will be deleted for good. Its score stays in Scores."),
			screen.Answer{Name: "keep", Label: "Keep it"}, screen.Answer{Name: "forget it", Label: "Forget it", Do: p.forget})
	}
}

// openMatch reports whether it is an unfinished match with a friend, which may not be reviewed.
func (e *entry) openMatch() bool { return e.Distant() && !e.Over }

func (p *page) resume() {
	g := p.listed[p.chosen].game
	p.withGame(func(session *game.Session) { p.d.OverHome(play.Resume(p.d, *g, session)) })
}

func (p *page) review() {
	g := p.listed[p.chosen].game
	p.withGame(func(session *game.Session) { share.Review(p.d, *g, session) })
}

// withGame opens the chosen game for an action, or says why it cannot.
func (p *page) withGame(act func(*game.Session)) {
	session, err := p.listed[p.chosen].open(p.d.Store)
	if !parts.ClickSound(p.d, err == nil) {
		p.d.CannotOpen(err)
		return
	}
	act(session)
}

func (p *page) forget() {
	at, e := p.chosen, p.listed[p.chosen]
	if e.inProgress() {
		p.d.Store.ForgetMatch(*e.saved)
	} else {
		p.d.Store.Forget(e.Entry)
	}
	p.all, p.listed = slices.DeleteFunc(slices.Clone(p.all), func(other entry) bool { return other.ID == e.ID }), nil
	p.list()
	p.choose(at)
}
