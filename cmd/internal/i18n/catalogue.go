package i18n

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const maxCatalogueMiB = 1

var (
	placeholder = regexp.MustCompile(`\{\w+\}`)
	// notHeaderText finds comment lines, and the seams between adjacent strings.
	notHeaderText = regexp.MustCompile(`(?m)^\s*#.*|"\s*"`)
	charsetName   = regexp.MustCompile(`charset=([\w.:-]+)`)
)

// catalogue is what a PO file holds.
type catalogue struct {
	entries map[Phrase]entry
	rule    *pluralRule
	// faulty lists the messages that were left out because their placeholders or plural forms are wrong.
	faulty []Phrase
}

// readCatalogue reads a PO file. rule serves if its header gives none.
func readCatalogue(r io.Reader, rule *pluralRule) (catalogue, error) {
	messages, err := readMessages(r)
	if err != nil {
		return catalogue{}, err
	}
	if len(messages) == 0 {
		return catalogue{}, usererr.New("there are no messages in it")
	}
	// The header counts even if it is fuzzy.
	if i := slices.IndexFunc(messages, func(m poMessage) bool { return m.context+m.id == "" }); i >= 0 {
		if rule, err = pluralRuleOf(messages[i].forms[0], rule); err != nil {
			return catalogue{}, err
		}
	}
	c, seen := catalogue{entries: map[Phrase]entry{}, rule: rule}, map[Phrase]bool{}
	for _, m := range messages {
		phrase := InContext(m.context, m.id)
		switch e := (entry{m.forms, rule}); {
		case seen[phrase]:
			return catalogue{}, usererr.New("line %d: the message %.40q is given twice", m.line, m.id)
		case m.id == "" || m.fuzzy || strings.Join(m.forms, "") == "":
		case e.fits(m):
			c.entries[phrase] = e
		default:
			c.faulty = append(c.faulty, phrase)
		}
		seen[phrase] = true
	}
	return c, nil
}

// readMessages goes by the charset that the header declares, unless an editor has marked the file as Unicode.
func readMessages(r io.Reader) ([]poMessage, error) {
	data, err := textfile.ReadBytes(r, maxCatalogueMiB)
	if err != nil {
		return nil, err
	}
	const headerWithin = 16 << 10
	charset := encoding.Nop
	name := charsetName.FindSubmatch(notHeaderText.ReplaceAll(data[:min(len(data), headerWithin)], nil))
	if name != nil && !bytes.EqualFold(name[1], []byte("UTF-8")) && !bytes.HasPrefix(data, []byte("\ufeff")) {
		if declared := findCharset(string(name[1])); declared != nil {
			charset = declared
			data, _ = charset.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
		} else if !utf8.Valid(data) && string(name[1]) != "CHARSET" { // as the template has it
			return nil, usererr.New("the charset %.40q is unknown; save the file as UTF-8", name[1])
		}
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	return parsePO(text, charset)
}

// fits reports whether every form that can be shown is there, with the placeholders of the English.
func (e entry) fits(m poMessage) bool {
	wanted, shown := Placeholders(m.id+m.plural), []int{0}
	if m.plural != "" {
		shown = e.rule.used
	}
	unclosed := func(text string) int { return strings.Count(text, "{") - strings.Count(text, "}") }
	return !slices.ContainsFunc(shown, func(i int) bool {
		if i >= len(e.forms) || e.forms[i] == "" {
			return true
		}
		form := e.forms[i]
		if m.plural != "" && slices.Contains(wanted, "{n}") {
			form += "{n}" // A form may spell its number out, as in "one move".
		}
		return unclosed(form) != unclosed(m.id) || !slices.Equal(Placeholders(form), wanted)
	})
}

// Placeholders returns the placeholders of a text, with their braces, sorted and once each.
func Placeholders(text string) []string {
	found := placeholder.FindAllString(text, -1)
	slices.Sort(found)
	return slices.Compact(found)
}
