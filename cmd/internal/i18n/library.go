package i18n

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"tetrad/assets"
)

// Library is the languages that there are: English, those that ship, and the player's own.
type Library struct {
	// shipped and own hold the path of each language's PO file.
	shipped, own map[language.Tag]string
	folder       fs.FS
}

// OpenLibrary lists the languages, with those in a folder of the player's, which may be nil or missing.
// It reads no file yet. It returns a notice for each PO file whose name is no language's.
func OpenLibrary(folder fs.FS) (library Library, notices []Message) {
	library = Library{folder: folder, shipped: map[language.Tag]string{}, own: map[language.Tag]string{}}
	shipped, _ := fs.Glob(assets.Locale, "locale/*.po") // the pattern is sound
	for _, path := range shipped {
		library.shipped[language.Make(stem(path))] = path
	}
	if folder == nil {
		return library, nil
	}
	files, _ := fs.ReadDir(folder, ".") // most players have no such folder
	for _, file := range files {
		if name := file.Name(); !strings.EqualFold(filepath.Ext(name), ".po") || name[0] == '.' {
			continue
		}
		path := file.Name()
		if tag, err := language.Parse(stem(path)); err == nil {
			library.own[tag] = path
		} else {
			notices = append(notices, Msg("{file} is not used: name it after its language’s code, such as it.po or pt_BR.po.", Text("file", file.Name())))
		}
	}
	return library, notices
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Codes returns the code of each language, in order.
func (l Library) Codes() []string {
	codes := []string{language.English.String()}
	for _, files := range []map[language.Tag]string{l.shipped, l.own} {
		for tag := range files {
			codes = append(codes, tag.String())
		}
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

// Match returns the code of the language for the first of some locales, such as "de_AT", that has one.
// If none has, it returns English and false.
func (l Library) Match(locales ...string) (code string, found bool) {
	for _, locale := range locales {
		locale, _, _ = strings.Cut(locale, "@")
		wanted, err := language.Parse(locale)
		if err != nil || wanted.IsRoot() {
			continue
		}
		codes := slices.DeleteFunc(l.Codes(), func(code string) bool { return !sameWriting(language.Make(code), wanted) })
		if exact := wanted.String(); exact == pseudoCode || slices.Contains(codes, exact) {
			return exact, true
		}
		if len(codes) > 0 {
			return codes[0], true
		}
	}
	return language.English.String(), false
}

// sameWriting reports whether two tags differ at most in their region.
func sameWriting(a, b language.Tag) bool {
	baseA, _ := a.Base()
	baseB, _ := b.Base()
	scriptA, _ := a.Script()
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}

// Load reads a language, with the player's own file laid over the one that ships. Whatever is
// wrong in a file falls back to English, and is told in a notice.
func (l Library) Load(code string) (loaded *Language, notices []Message) {
	if code == pseudoCode {
		return Pseudo(), nil
	}
	loaded = &Language{tag: language.Make(code), entries: map[Phrase]entry{}}
	for _, source := range []struct {
		path  string
		files fs.FS
	}{
		{l.shipped[loaded.tag], assets.Locale},
		{l.own[loaded.tag], l.folder},
	} {
		if source.path == "" {
			continue
		}
		name := Text("file", filepath.Base(source.path))
		read, err := readFile(source.files.Open(source.path))
		if err != nil {
			return English(), []Message{Msg("{file} cannot be read, so the game is in English: {cause}", name, Err("cause", err))}
		}
		maps.Copy(loaded.entries, read.entries)
		for _, phrase := range read.faulty {
			delete(loaded.entries, phrase)
		}
		if len(read.faulty) > 0 {
			_, first := read.faulty[0].Split()
			notices = append(notices, MsgN(
				"{file}: “{message}” is shown in English, because its translation has the wrong placeholders or plural forms.",
				"{file}: {n} messages, such as “{message}”, are shown in English, because their translations have the wrong placeholders or plural forms.",
				len(read.faulty), name, Text("message", first)))
		}
	}
	return loaded, notices
}

func readFile(file fs.File, err error) (catalogue, error) {
	if err != nil {
		return catalogue{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return readCatalogue(file)
}
