package history

import (
	"cmp"
	"context"
	"slices"

	"tetrad/cmd/tetrad/internal/background"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/screen/share"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// detail is the picture of the chosen game. It is read in the background, so that the list never waits for it.
type detail struct {
	reading background.Task[picture]
	picture picture
}

type picture struct {
	of            *entry
	preview       parts.Preview
	origin, fault words.Message
}

func (p *page) readPicture(e *entry) {
	files, copied := p.d.Store, *e
	p.reading.Start(nil, func(context.Context) picture {
		read := picture{of: e}
		session, err := copied.open(files)
		if err != nil {
			read.fault = words.Msg("This game cannot be opened: {error}", words.Err("error", err))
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

func (p *page) frameDetail(c *ui.Context, area scene.Rect) {
	e := p.listed[p.chosen]
	if p.picture.of != e && !p.reading.Running() {
		p.readPicture(e)
	}
	if read, ok := parts.Poll(c, &p.reading); ok {
		p.picture = read
	}
	c.Panel(area)
	area = area.Inset(ui.Pad, ui.Pad)
	buttons := area.CutBottom(2*ui.RowHeight + ui.Gap)
	if !p.picture.fault.IsZero() {
		c.Paragraph(area, c.Say(p.picture.fault), ui.Body, c.Theme.Danger)
	} else {
		caption := cmp.Or(c.Say(p.picture.origin), parts.Versus(c, e.MyNames()))
		c.TextCentred(area.CutBottom(ui.RowHeight), caption, ui.Body, c.Theme.Muted)
		p.picture.preview.Draw(c, area)
	}
	p.frameActions(c, buttons, e)
}

func (p *page) frameActions(c *ui.Context, r scene.Rect, e *entry) {
	main, rest := r.Row(0, 2, ui.Gap), r.Row(1, 2, ui.Gap)
	if c.Button(main.Column(0, 2, ui.Gap), ui.Button{Name: "review", Label: c.T("Review"), Primary: !e.inProgress()}) {
		p.review()
	}
	resume := ui.Button{Name: "resume", Label: c.T("Continue"), Primary: e.inProgress()}
	if e.Over {
		resume.Label = c.T("Open")
	}
	if c.Button(main.Column(1, 2, ui.Gap), resume) {
		p.resume()
	}
	if c.Button(rest.Column(0, 3, ui.Gap), ui.Button{Name: "share", Label: c.T("Share"), Key: ui.Ctrl | 'C'}) {
		p.withGame(func(session *game.Session) { share.Send(c, p.d, share.Offer{Game: *e.game, Session: session}) })
	}
	if c.Button(rest.Column(1, 3, ui.Gap), ui.Button{Name: "export", Label: c.T("Export"), Key: ui.Ctrl | 'E'}) {
		p.withGame(func(session *game.Session) { p.d.Export(session.Record()) })
	}
	if parts.Tapped(p.d, c.Button(rest.Column(2, 3, ui.Gap), ui.Button{Name: "forget", Label: c.T("Forget"), Key: ui.Delete, Disabled: e.inProgress()})) {
		p.forgetting = true
	}
}

func (p *page) resume() {
	g := p.listed[p.chosen].game
	p.withGame(func(session *game.Session) { p.d.OverHome(play.Resume(p.d, *g, session)) })
}

func (p *page) review() {
	g := p.listed[p.chosen].game
	p.withGame(func(session *game.Session) { p.d.Push(p.d.Review(*g, session)) })
}

// withGame opens the chosen game for an action, or says why it cannot.
func (p *page) withGame(act func(*game.Session)) {
	session, err := p.listed[p.chosen].open(p.d.Store)
	if !parts.Tapped(p.d, err == nil) {
		p.d.Warn(words.Msg("This game cannot be opened: {error}", words.Err("error", err)))
		return
	}
	act(session)
}

func (p *page) frameForget(c *ui.Context) {
	e := p.listed[p.chosen]
	content := c.Dialog(c.T("Forget this game?"), 460, 200)
	buttons := content.CutBottom(ui.RowHeight)
	c.Paragraph(content, c.T("Its moves will be deleted for good. Its score stays in Scores."), ui.Body, c.Theme.Muted)
	keep := c.Button(buttons.Column(0, 2, ui.Gap), ui.Button{Name: "keep", Label: c.T("Keep it"), Key: ui.Escape, Primary: true})
	forget := c.Button(buttons.Column(1, 2, ui.Gap), ui.Button{Name: "forget it", Label: c.T("Forget it")})
	if forget {
		p.d.Store.Forget(e.Entry)
		at, id := p.chosen, e.ID
		p.all, p.listed = slices.DeleteFunc(slices.Clone(p.all), func(other entry) bool { return other.ID == id }), nil
		p.list()
		p.choose(at)
	}
	if parts.Tapped(p.d, keep || forget) {
		p.forgetting = false
		c.Focus(listID)
	}
}
