package screentest

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
)

// translations returns the languages that ship, English apart.
var translations = sync.OnceValue(func() (all []*i18n.Language) {
	library, _ := i18n.OpenLibrary(nil)
	for _, code := range library.Codes() {
		if language, _ := library.Load(code); code != i18n.English().Code() {
			all = append(all, language)
		}
	}
	return all
})

// AuditLanguages checks that every word on the screen comes from the catalogue, that no widget's ID
// depends on the language, and that in each language the text fits a small and an ordinary window.
// Only a line that holds one of the texts in mayCut may end in an ellipsis.
func (d *Driver) AuditLanguages(mayCut ...string) {
	d.t.Helper()
	was, language := d.Input, d.UI.Language()
	d.auditCatalogue()
	for _, size := range [][2]int{{800, 600}, {1280, 720}} {
		d.Input.Width, d.Input.Height = size[0], size[1]
		for _, translation := range translations() {
			d.speak(translation)
			d.auditText(holdsAny(mayCut))
			for _, line := range d.UI.Lines() {
				if !d.UI.CanDraw(line.Text) {
					d.t.Errorf("%s, no font has all of %q", d.situation(), line.Text)
				}
			}
		}
	}
	d.Input.Width, d.Input.Height = was.Width, was.Height
	d.speak(language)
}

func holdsAny(parts []string) func(text string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
}

// plainWord finds what the pseudo-language would have disguised. A lone letter may be a key or part of a move.
var plainWord = regexp.MustCompile(`[A-Za-z]{2}|\{\w+\}`)

func (d *Driver) auditCatalogue() {
	d.t.Helper()
	d.speak(i18n.Pseudo())
	for _, line := range d.UI.Lines() {
		if !line.Typed && plainWord.MatchString(line.Text) {
			d.t.Errorf("%q bypasses the catalogue", line.Text)
		}
	}
	for _, spot := range d.UI.Spots() {
		if disguised(spot.ID) || spot.Label != "" && spot.ID.Name == spot.Label {
			d.t.Errorf("the label %q is a widget's ID", spot.ID.Name)
		}
	}
}

// disguised reports whether an ID holds a letter of the pseudo-language.
func disguised(id widget.ID) bool {
	return strings.ContainsAny(id.Name, i18n.NewPrinter(i18n.Pseudo()).Verbatim("aeiou"))
}

func (d *Driver) speak(language *i18n.Language) {
	d.t.Helper()
	d.UI.SetLanguage(language)
	d.Settle()
}
