package invite

import (
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// AskServer has the player choose a server, over the screen on show, and then calls next.
// A page cannot reach another site's server, so it goes to that server's own web app instead.
func AskServer(d *screen.Director, next func()) {
	const width = 520
	field := widget.Field{Text: d.ChosenServer(), Limit: sharecode.MaxSite}
	site, err := sharecode.ParseSite(field.Text)
	d.Show(func(c *widget.Context) {
		entered := c.Focused().Name == "server address" && c.Pressed(widget.Enter) // before the field, to which Enter is Tab
		var pressed string
		c.Sheet(c.T("Choose a server"), width, func(column *scene.Rect) {
			c.Write(column, c.T("Anyone can run tetrad-server for their friends. Type its address."), widget.Body, c.Theme.Muted)
			field.Placeholder = c.Verbatim("example.org")
			c.NameNext(c.T("Address of the server"))
			if c.Field("server address", parts.Row(c, column), &field) {
				site, err = sharecode.ParseSite(field.Text)
			}
			done := widget.Button{Name: "done", Label: c.T("Done"), Primary: true, Disabled: site == ""}
			if err != nil {
				parts.Note(c, column, c.T("That is no web address."), c.Theme.Danger)
			}
			if !d.Desktop {
				done.Label = c.T("Go there")
				parts.Note(c, column, c.T("Its own web app opens. A backup takes your games along."), c.Theme.Muted)
			}
			pressed = c.Buttons(column, done, widget.Button{Name: "cancel", Label: c.T("Cancel"), Key: widget.Escape})
		})
		chosen := site != "" && (entered || pressed == "done")
		if parts.ClickSound(d, chosen || pressed != "") {
			d.Dismiss(c)
		}
		switch {
		case chosen && d.Desktop:
			d.Settings.Server = site
			next()
		case chosen:
			d.Visit(site)
		}
	})
}
