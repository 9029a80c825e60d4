//go:build !js

package i18n

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"tetrad/assets"
)

func shippedFiles() map[language.Tag]poFile {
	files, _ := listFiles(assets.Locale, "locale") // only a player's files are misnamed
	return files
}

// Names returns what a language is called in itself and in English.
func Names(code string) (own, english string) {
	plain, modifier, _ := strings.Cut(code, "-x-")
	if modifier != "" {
		modifier = " (" + modifier + ")"
	}
	tag := language.Make(plain)
	if base, _ := tag.Base(); base.String() == "zh" {
		script, _ := tag.Script()
		tag, _ = language.Compose(base, script) // Chinese goes by its script, and not by a country
	}
	own, english = display.Self.Name(tag), display.English.Tags().Name(tag)
	if own == "" {
		return code, code
	}
	return cases.Title(tag, cases.NoLower).String(own) + modifier, english + modifier
}
