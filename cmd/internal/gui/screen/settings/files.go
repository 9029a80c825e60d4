package settings

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

func (p *page) frameFiles(c *widget.Context, form parts.Form) {
	if p.d.Desktop {
		p.framePath(c, form, 0, p.d.Store.Dir())
		p.framePath(c, form, 1, p.d.Store.SettingsPath())
	} else {
		form.Note(c.T("One file takes everything to another device."), c.Theme.Muted)
	}
	switch form.Buttons(widget.Button{Name: "back up", Label: c.T("Back up")}, widget.Button{Name: "restore", Label: c.T("Restore a backup")}) {
	case "back up":
		p.d.BackUp()
	case "restore":
		p.pickBackup()
	}
}

func (p *page) framePath(c *widget.Context, form parts.Form, index int, path string) {
	row, button := form.Row(), widget.Button{ID: widget.ID{Name: "copy path", Index: index}, Label: c.T("Copy path")}
	text := row.CutLeft(row.W - c.ButtonWidth(button))
	if text.W < row.W {
		text, row = scene.Rect{X: text.X, Y: text.Y, W: form.Column().W, H: text.H}, form.Row()
	}
	text.CutRight(widget.Gap)
	c.Text(text, c.Verbatim(path), widget.Caption, c.Theme.Muted)
	if parts.ClickSound(p.d, c.Button(row, button)) {
		p.d.CopyPath(path)
	}
}

// pickBackup opens the host's file picker, or where it has none lists the backups that it finds.
func (p *page) pickBackup() {
	if p.d.PickBackup != nil {
		p.d.PickBackup()
		return
	}
	p.d.Background(func() func() {
		const most = 5
		found := p.d.FindBackups()
		return func() { p.d.Show(func(c *widget.Context) { p.frameBackups(c, found[:min(len(found), most)]) }) }
	})
}

func (p *page) frameBackups(c *widget.Context, found []screen.BackupFile) {
	text := c.T("Choose a backup from your downloads or exports, or drop any on this window. Nothing that you have here is lost.")
	if len(found) == 0 {
		text = c.T("Drop a backup on this window, or put it in your downloads to find it here. Nothing that you have here is lost.")
	}
	c.Sheet(c.T("Restore"), 520, func(column *scene.Rect) {
		c.Write(column, text, widget.Body, c.Theme.Muted)
		for i, file := range found {
			name := c.Verbatim(file.Name)
			row := widget.Take(column, c.RowFor(name, column.W-widget.Gap))
			if parts.ClickSound(p.d, c.Button(row, widget.Button{ID: widget.ID{Name: "backup", Index: i}, Label: name})) {
				p.d.Dismiss(c)
				p.d.Restore(file.Name, file.Read)
			}
		}
		if parts.ClickSound(p.d, c.Buttons(column, cancel(c)) != "") {
			p.d.Dismiss(c)
		}
	})
}
