package i18n

import (
	"io/fs"
	"strings"
	"testing/fstest"

	"golang.org/x/text/language"

	"tetrad/assets"
	"tetrad/lattice/usererr"
)

// shippedNames spares a browser the names of all the world's languages, which would be a large part of the download.
var shippedNames = map[string][2]string{
	"da":    {"Dansk", "Danish"},
	"de":    {"Deutsch", "German"},
	"en":    {"English", "English"},
	"es":    {"Español", "Spanish"},
	"fr":    {"Français", "French"},
	"zh-CN": {"简体中文", "Simplified Chinese"},
	"zh-TW": {"繁體中文", "Traditional Chinese"},
}

// Names returns what a language is called in itself and in English. One that does not ship goes by its code.
func Names(code string) (own, english string) {
	if names, ok := shippedNames[code]; ok {
		return names[0], names[1]
	}
	return code, code
}

func shippedFiles() map[language.Tag]poFile {
	files := map[language.Tag]poFile{}
	for code := range shippedNames {
		if tag := language.Make(code); tag != language.English {
			files[tag] = poFile{site{}, "locale/" + strings.ReplaceAll(code, "-", "_") + ".po"}
		}
	}
	return files
}

// site downloads a file when it is opened.
type site struct{}

func (site) Open(name string) (fs.File, error) {
	data, err := assets.Fetch(name)
	if err != nil {
		return nil, usererr.New("the download failed")
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}
