package main

import (
	"fmt"
	"slices"
	"strings"

	"tetrad/cmd/internal/i18n"
)

const header = `# The words of Tetrad's window. "make messages" writes this file; docs/languages.md says how to translate it.
msgid ""
msgstr ""
"Project-Id-Version: tetrad\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
`

// message is one entry of the template.
type message struct {
	phrase i18n.Phrase
	plural string
	notes  []string
	// files has no line numbers, so that most edits leave the template current.
	files []string
}

// template keeps messages in the order in which they were found, so that a screen's stand together.
type template struct {
	messages []*message
	byPhrase map[i18n.Phrase]*message
}

func newTemplate() *template { return &template{byPhrase: map[i18n.Phrase]*message{}} }

func (t *template) add(phrase i18n.Phrase, file, note string) *message {
	m := t.byPhrase[phrase]
	if m == nil {
		m = &message{phrase: phrase}
		t.byPhrase[phrase], t.messages = m, append(t.messages, m)
	}
	if note != "" && !slices.Contains(m.notes, note) {
		m.notes = append(m.notes, note)
	}
	if !slices.Contains(m.files, file) {
		m.files = append(m.files, file)
	}
	return m
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

// String returns the template as a POT file.
func (t *template) String() string {
	var out strings.Builder
	field := func(keyword, text string) { fmt.Fprintf(&out, "%s \"%s\"\n", keyword, escaper.Replace(text)) }
	out.WriteString(header)
	for _, m := range t.messages {
		out.WriteString("\n")
		for _, note := range m.notes {
			fmt.Fprintf(&out, "#. %s\n", note)
		}
		fmt.Fprintf(&out, "#: %s\n", strings.Join(m.files, " "))
		context, text := m.phrase.Split()
		if context != "" {
			field("msgctxt", context)
		}
		field("msgid", text)
		if m.plural == "" {
			field("msgstr", "")
			continue
		}
		field("msgid_plural", m.plural)
		field("msgstr[0]", "")
		field("msgstr[1]", "")
	}
	return out.String()
}
