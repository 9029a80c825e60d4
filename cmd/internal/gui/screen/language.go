package screen

import (
	"io/fs"
	"strings"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
)

// Languages is what the director needs to choose the window's language.
type Languages struct {
	// Own is the folder of the player's own translations.
	Own fs.FS

	// loaded says that setting, a value of Settings.Language, is in force.
	loaded  bool
	setting string
	// sample is text in the language's script, until it is known whether a font has it.
	sample string
}

// ReloadLanguage reads the language's files again in the next frame.
func (d *Director) ReloadLanguage() { d.Languages.loaded = false }

// applyLanguage puts the chosen language in force, and goes back to English if no font can draw it.
func (d *Director) applyLanguage(c *widget.Context) {
	l := &d.Languages
	if !l.loaded || l.setting != d.Settings.Language {
		l.loaded, l.setting = true, d.Settings.Language
		language := d.loadLanguage()
		c.SetLanguage(language)
		c.Animate()
		l.sample = ""
		if language.Code() != i18n.English().Code() {
			l.sample, _ = i18n.Names(language.Code())
		}
	}
	if l.sample == "" {
		return
	}
	if !c.CanDraw(l.sample) {
		d.Warn(noFont(c.Language().Code()))
		c.SetLanguage(i18n.English())
		c.Animate()
	}
	if !c.Typesetter.Searching() {
		l.sample = ""
	}
}

// loadLanguage reads the language that the settings or else the system ask for, and tells of any trouble.
func (d *Director) loadLanguage() *i18n.Language {
	library, notices := i18n.OpenLibrary(d.Languages.Own)
	code, found := library.Match(d.Settings.Language)
	if !found {
		code, _ = library.Match(d.Locales...)
	}
	if !found && d.Settings.Language != "" {
		notices = append(notices, i18n.Msg("The settings ask for “{code}”, and there is no such language.", i18n.Text("code", d.Settings.Language)))
	}
	language, faults := library.Load(code)
	for _, notice := range append(notices, faults...) {
		d.Warn(notice)
	}
	return language
}

func noFont(code string) i18n.Message {
	_, name := i18n.Names(code)
	if strings.HasPrefix(code, "zh") {
		return i18n.Msg("No Chinese font is installed, so the game is in English. Install Noto Sans CJK (the package fonts-noto-cjk) and start it again.")
	}
	return i18n.Msg("No font for {language} is installed, so the game is in English. Install one, such as Noto Sans, and start it again.", i18n.Text("language", name))
}
