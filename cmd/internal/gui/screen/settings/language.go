package settings

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const languageOption = "language option"

// frameLanguage lays out the button that names the language in force and opens the list.
func (p *page) frameLanguage(c *widget.Context, form parts.Form) {
	if code := c.Language().Code(); code != p.named {
		p.named = code
		p.language, _ = i18n.Names(code)
	}
	r := form.Labelled("Language", c.Width(p.language, widget.Body)+2*c.Row)
	if parts.ClickSound(p.d, c.Button(r, widget.Button{Name: "language", Label: c.Verbatim(p.language)})) {
		languages := newLanguageDialog(p.d)
		p.d.Show(func(c *widget.Context) { languages.frame(c, p.d) })
	}
	c.Icon(sprite.IconRight, r.CutRight(c.Row).Centre(), 14, c.Theme.Muted)
}

// languageDialog lists the languages, each in its own words. Its first option follows the system.
type languageDialog struct {
	options []option
	chosen  int
}

type option struct{ code, name, english string }

func newLanguageDialog(d *screen.Director) *languageDialog {
	library, _ := i18n.OpenLibrary(d.Languages.Own) // the director tells of misnamed files
	dialog := &languageDialog{options: []option{{}}}
	chosen, found := library.Match(d.Settings.Language)
	for _, code := range library.Codes() {
		if found && code == chosen {
			dialog.chosen = len(dialog.options)
		}
		name, english := i18n.Names(code)
		dialog.options = append(dialog.options, option{code, name, english})
	}
	return dialog
}

func (l *languageDialog) frame(c *widget.Context, d *screen.Director) {
	if c.Focused() == (widget.ID{}) {
		c.Focus(widget.ID{Name: languageOption, Index: l.chosen})
	}
	c.Sheet(c.T("Language"), 460, func(column *scene.Rect) {
		const leastWidth = 280
		columns, done := 1+int(widget.OneIf(column.W > leastWidth)), false
		var row scene.Rect
		for i, o := range l.options {
			if i%columns == 0 {
				row = widget.Take(column, max(parts.TallButton, c.RowFor(o.label(c), column.W/float32(columns)-widget.Pad)))
			}
			button := widget.Button{ID: widget.ID{Name: languageOption, Index: i}, Label: o.label(c), On: i == l.chosen}
			if c.Button(row.Column(i%columns, columns, widget.Gap), button) {
				d.Settings.Language, done = o.code, true
				d.ReloadLanguage() // so that a translator who picks the same one again sees their changes
			}
		}
		column.CutTop(widget.Gap)
		if parts.ClickSound(d, c.Buttons(column, cancel(c)) != "" || done) {
			d.Dismiss(c)
		}
	})
}

func cancel(c *widget.Context) widget.Button {
	return widget.Button{Name: "cancel", Label: c.T("Cancel"), Key: widget.Escape}
}

func (o option) label(c *widget.Context) string {
	switch {
	case o.code == "":
		// Translators: the choice that follows the operating system's language.
		return c.T("Same as the system")
	case c.CanDraw(o.name):
		return c.Verbatim(o.name)
	default:
		return c.Verbatim(o.english)
	}
}
