package settings

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// filesHeight has a row for each path, or one row where the player can open no folder.
func (p *page) filesHeight(c *widget.Context) float32 {
	return (1+widget.OneIf(p.d.Desktop))*(c.Row+widget.Gap) + widget.Gap
}

func (p *page) frameFiles(c *widget.Context, r scene.Rect) {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Gap)
	backUp, restore := widget.Button{Name: "back up", Label: c.T("Back up")}, widget.Button{Name: "restore", Label: c.T("Restore")}
	if p.d.Desktop { // beside the path of the settings, "Restore" would seem to mean them
		restore.Label = c.T("Restore a backup")
	}
	width := max(c.ButtonWidth(backUp), c.ButtonWidth(restore))
	var first, second scene.Rect
	if p.d.Desktop {
		column := r.CutRight(width)
		r.CutRight(widget.Gap)
		first, second = parts.Row(c, &column), parts.Row(c, &column)
		p.framePaths(c, r)
	} else {
		row := r.CutRight(2*width + widget.Gap)
		first, second = row.Column(0, 2, widget.Gap), row.Column(1, 2, widget.Gap)
		c.Text(r, c.T("One file takes everything to another device."), widget.Body, c.Theme.Muted)
	}
	if parts.ClickSound(p.d, c.Button(first, backUp)) {
		p.d.BackUp()
	}
	if parts.ClickSound(p.d, c.Button(second, restore)) {
		p.pickBackup()
	}
}

func (p *page) framePaths(c *widget.Context, r scene.Rect) {
	for i, file := range [...]struct {
		label i18n.Phrase
		path  string
	}{{"Your games", p.d.Store.Dir()}, {"These settings", p.d.Store.SettingsPath()}} {
		row := parts.Labelled(c, &r, c.T(file.label), labelWidth+2*widget.Margin)
		button := widget.Button{ID: widget.ID{Name: "copy path", Index: i}, Label: c.T("Copy path")}
		if parts.ClickSound(p.d, c.Button(row.CutRight(c.ButtonWidth(button)), button)) {
			p.d.CopyPath(file.path)
		}
		row.CutRight(widget.Gap)
		c.Text(row, c.Verbatim(file.path), widget.Body, c.Theme.Muted)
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
	const width, frameHeight = 520, 140
	text := c.T("Choose a backup from your downloads or exports, or drop any on this window. Nothing that you have here is lost.")
	if len(found) == 0 {
		text = c.T("Drop a backup on this window, or put it in your downloads to find it here. Nothing that you have here is lost.")
	}
	textHeight := c.ParagraphHeight(text, widget.Body, width-2*widget.Margin)
	area := c.Dialog(c.T("Restore"), width, frameHeight+textHeight+float32(len(found))*(c.Row+widget.Gap))
	footer := area.CutBottom(c.Row)
	c.Paragraph(area.CutTop(textHeight), text, widget.Body, c.Theme.Muted)
	area.CutTop(widget.Pad)
	for i, file := range found {
		if parts.ClickSound(p.d, c.Button(parts.Row(c, &area), widget.Button{ID: widget.ID{Name: "backup", Index: i}, Label: c.Verbatim(file.Name)})) {
			p.d.Dismiss(c)
			p.d.Restore(file.Name, file.Read)
		}
	}
	if parts.ClickSound(p.d, c.Button(footer.CutRight(140), widget.Button{Name: "cancel", Label: c.T("Cancel"), Key: widget.Escape})) {
		p.d.Dismiss(c)
	}
}
