package screen

import (
	"context"
	"io/fs"
	"strings"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/task"
)

// Languages is what the director needs to choose the window's language.
type Languages struct {
	// Own is the folder of the player's own translations.
	Own fs.FS

	// asked says that setting, a value of Settings.Language, is in force or being read.
	asked   bool
	setting string
	// reading gets each language after the first, since a browser has to download it.
	reading task.Task[readLanguage]
	started bool
	// sample is text in the language's script, until it is known whether a font has it.
	sample string
}

// ReloadLanguage reads the language's files again in the next frame.
func (d *Director) ReloadLanguage() { d.Languages.asked = false }

// applyLanguage puts the chosen language in force, and goes back to English if no font can draw it.
func (d *Director) applyLanguage(c *widget.Context) {
	l := &d.Languages
	if !l.asked || l.setting != d.Settings.Language {
		l.asked, l.setting = true, d.Settings.Language
		own, setting, locales := l.Own, l.setting, d.Locales
		if l.started {
			l.reading.Start(nil, func(context.Context) readLanguage { return loadLanguage(own, setting, locales) })
		} else {
			l.started = true
			d.setLanguage(c, loadLanguage(own, setting, locales)) // the first frame must not be in another language
		}
	}
	if read, ok := l.reading.Poll(); ok {
		d.setLanguage(c, read)
	} else if l.reading.Running() {
		c.Animate()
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

func (d *Director) setLanguage(c *widget.Context, read readLanguage) {
	for _, notice := range read.notices {
		d.Warn(notice)
	}
	c.SetLanguage(read.language)
	c.Animate()
	d.Languages.sample = ""
	if code := read.language.Code(); code != i18n.English().Code() {
		d.Languages.sample, _ = i18n.Names(code)
	}
}

// readLanguage is a language, with any trouble that there was in reading it.
type readLanguage struct {
	language *i18n.Language
	notices  []i18n.Message
}

// loadLanguage reads the language that the setting or else the system's locales ask for.
func loadLanguage(own fs.FS, setting string, locales []string) readLanguage {
	library, notices := i18n.OpenLibrary(own)
	code, found := library.Match(setting)
	if !found {
		code, _ = library.Match(locales...)
	}
	if !found && setting != "" {
		notices = append(notices, i18n.Msg("The settings ask for “{code}”, and there is no such language.", i18n.Text("code", setting)))
	}
	language, faults := library.Load(code)
	return readLanguage{language, append(notices, faults...)}
}

func noFont(code string) i18n.Message {
	_, name := i18n.Names(code)
	if strings.HasPrefix(code, "zh") {
		return i18n.Msg("No Chinese font is installed, so the game is in English. Install Noto Sans CJK (the package fonts-noto-cjk) and start it again.")
	}
	return i18n.Msg("No font for {language} is installed, so the game is in English. Install one, such as Noto Sans, and start it again.", i18n.Text("language", name))
}
