package history

import (
	"cmp"
	"context"
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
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

func (p *page) frameDetail(c *widget.Context, area scene.Rect) {
	e := p.listed[p.chosen]
	if p.picture.of != e && !p.reading.Running() {
		p.readPicture(e)
	}
	if read, ok := parts.Poll(c, &p.reading); ok {
		p.picture = read
	}
	c.Panel(area)
	area = area.Inset(widget.Pad, widget.Pad)
	buttons := area.CutBottom(2*c.Row + widget.Gap)
	if !p.picture.fault.IsZero() {
		c.Paragraph(area, c.Say(p.picture.fault), widget.Body, c.Theme.Danger)
	} else {
		caption := cmp.Or(c.Say(p.picture.origin), parts.Versus(c, e.MyNames()))
		c.TextCentred(area.CutBottom(c.Row), caption, widget.Body, c.Theme.Muted)
		p.picture.preview.Draw(c, area)
	}
	p.frameActions(c, buttons, e)
}

func (p *page) frameActions(c *widget.Context, r scene.Rect, e *entry) {
	main, rest := r.Row(0, 2, widget.Gap), r.Row(1, 2, widget.Gap)
	if c.Button(main.Column(0, 2, widget.Gap), widget.Button{Name: "review", Label: c.T("Review"), Primary: !e.inProgress() && !e.openMatch(), Disabled: e.openMatch()}) {
		p.review()
	}
	resume := widget.Button{Name: "resume", Label: c.T("Continue"), Primary: e.inProgress() || e.openMatch()}
	if e.Over {
		resume.Label = c.T("Open")
	}
	if c.Button(main.Column(1, 2, widget.Gap), resume) {
		p.resume()
	}
	if c.Button(rest.Column(0, 3, widget.Gap), widget.Button{Name: "share", Label: c.T("Share"), Key: widget.Ctrl | 'C'}) {
		p.withGame(func(session *game.Session) { share.Send(c, p.d, share.Offer{Game: *e.game, Session: session}) })
	}
	if c.Button(rest.Column(1, 3, widget.Gap), widget.Button{Name: "export", Label: c.T("Export"), Key: widget.Ctrl | 'E'}) {
		p.withGame(func(session *game.Session) { p.d.ExportGame(session.Record()) })
	}
	if parts.ClickSound(p.d, c.Button(rest.Column(2, 3, widget.Gap), widget.Button{Name: "forget", Label: c.T("Forget"), Key: widget.Delete, Disabled: e.inProgress() && !e.openMatch()})) {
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
