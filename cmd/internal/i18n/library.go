package i18n

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Library is the languages that there are: English, those that ship, and the player's own.
type Library struct{ shipped, own map[language.Tag]poFile }

type poFile struct {
	folder fs.FS
	name   string
}

// OpenLibrary lists the languages, with those in a folder of the player's, which may be nil or missing.
// It reads no file yet. It returns a notice for each PO file whose name is no language's.
func OpenLibrary(folder fs.FS) (library Library, notices []Message) {
	library.shipped = shippedFiles()
	if folder != nil {
		library.own, notices = listFiles(folder, ".")
	}
	return library, notices
}

func listFiles(folder fs.FS, dir string) (files map[language.Tag]poFile, notices []Message) {
	files = map[language.Tag]poFile{}
	entries, _ := fs.ReadDir(folder, dir) // Most players have no such folder.
	for _, entry := range entries {
		name := entry.Name()
		if !strings.EqualFold(path.Ext(name), ".po") || name[0] == '.' {
			continue
		}
		if tag, ok := parseLocale(strings.TrimSuffix(name, path.Ext(name))); ok {
			files[tag] = poFile{folder, path.Join(dir, name)}
		} else {
			notices = append(notices, Msg("{file} is not used: name it after its language’s code, such as it.po or pt_BR.po.", Text("file", name)))
		}
	}
	return files, notices
}

// tags returns every language, in the order of their codes.
func (l Library) tags() []language.Tag {
	tags := slices.AppendSeq(slices.AppendSeq([]language.Tag{language.English}, maps.Keys(l.shipped)), maps.Keys(l.own))
	slices.SortFunc(tags, func(a, b language.Tag) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(tags)
}

// Codes returns the code of each language, in order.
func (l Library) Codes() (codes []string) {
	for _, tag := range l.tags() {
		codes = append(codes, tag.String())
	}
	return codes
}

// Match returns the code of the language for the first of some locales, such as "de_AT", that has one.
// If none has, it returns English and false.
func (l Library) Match(locales ...string) (code string, found bool) {
	for _, locale := range locales {
		wanted, ok := parseLocale(locale)
		if wanted.String() == pseudoCode {
			return pseudoCode, true
		}
		if tags := serving(wanted, l.tags()); ok && len(tags) > 0 {
			return tags[0].String(), true
		}
	}
	return language.English.String(), false
}

// layers returns the files that make up a language, the best first. The player's own
// lie over the one that ships, but a variant such as de@formal only if it is asked for.
func (l Library) layers(wanted language.Tag) (files []poFile) {
	for _, source := range []map[language.Tag]poFile{l.own, l.shipped} {
		for _, tag := range serving(wanted, l.tags()) {
			modifier := modifierOf(tag)
			otherScript := !sameWriting(tag, wanted) && len(serving(wanted, slices.Collect(maps.Keys(l.shipped)))) > 0
			if file, ok := source[tag]; ok && !otherScript && (modifier == "" || modifier == modifierOf(wanted)) {
				files = append(files, file)
			}
		}
	}
	return files
}

// Load reads a language. Whatever is wrong in a file falls back to English, and is told in a notice.
func (l Library) Load(code string) (loaded *Language, notices []Message) {
	if code == pseudoCode {
		return Pseudo(), nil
	}
	loaded, rule := &Language{tag: language.Make(code), entries: map[Phrase]entry{}}, englishRule
	for _, file := range slices.Backward(l.layers(loaded.tag)) {
		name := Text("file", path.Base(file.name))
		read, err := file.read(rule)
		if err != nil {
			return English(), []Message{Msg("{file} cannot be read, so the game is in English: {cause}", name, Err("cause", err))}
		}
		rule = read.rule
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

func (f poFile) read(rule *pluralRule) (catalogue, error) {
	file, err := f.folder.Open(f.name)
	if err != nil {
		return catalogue{}, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return readCatalogue(file, rule)
}
