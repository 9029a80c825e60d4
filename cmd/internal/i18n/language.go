package i18n

import (
	"strings"

	"golang.org/x/text/language"
)

// The contexts of the messages that are found by their English text, and not named in code.
const (
	DataContext  = "level"
	ErrorContext = "error"
)

// Language is a catalogue of translations, with a way to write numbers and dates. It never changes.
type Language struct {
	tag     language.Tag
	entries map[Phrase]entry
	// pseudo accents all text in place of translating it.
	pseudo bool
}

// entry is one message's translation.
type entry struct {
	forms []string
	// rule is that of the file which gave the forms.
	rule *pluralRule
}

// English returns the language of the source, which needs no catalogue.
func English() *Language { return &Language{tag: language.English} }

// Code returns the language's tag, such as "de" or "zh-TW".
func (l *Language) Code() string { return l.tag.String() }

// Traditional reports whether the language is written in traditional Chinese characters.
func (l *Language) Traditional() bool {
	script, _ := l.tag.Script()
	return script.String() == "Hant"
}

// Translates reports whether the catalogue has a phrase.
func (l *Language) Translates(phrase Phrase) bool { return l.entries[phrase].forms != nil }

// Split returns a phrase's context, if it has one, and its English text.
func (p Phrase) Split() (context, text string) {
	if context, text, found := strings.Cut(string(p), "|"); found {
		return context, text
	}
	return "", string(p)
}

// InContext returns the phrase for a text in a context, which may be empty.
func InContext(context, text string) Phrase {
	if context == "" {
		return Phrase(text)
	}
	return Phrase(context + "|" + text)
}

func (l *Language) translate(phrase Phrase) string {
	if e, ok := l.entries[phrase]; ok {
		return e.forms[0]
	}
	_, text := phrase.Split()
	return text
}

func (l *Language) translatePlural(one Phrase, other Plural, n int) string {
	switch e, ok := l.entries[one]; {
	case ok:
		return e.rule.choose(e.forms, n)
	case n == 1:
		return l.translate(one)
	default:
		return string(other)
	}
}

func (l *Language) translateData(text string) string {
	if e, ok := l.entries[InContext(DataContext, text)]; ok {
		return e.forms[0]
	}
	return text
}
