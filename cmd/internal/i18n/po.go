package i18n

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"

	"tetrad/lattice/usererr"
)

// poMessage is one entry of a PO file.
type poMessage struct {
	line                int
	context, id, plural string
	// forms holds msgstr, or msgstr[0], msgstr[1] and so on.
	forms []string
	fuzzy bool
}

// poField is a keyword with the strings after it, joined.
type poField struct {
	line    int
	keyword string
	text    []byte
	// fuzzy says that a comment before the field has that flag.
	fuzzy bool
}

var (
	poKeyword = regexp.MustCompile(`^(msgctxt|msgid_plural|msgid|msgstr(\s*\[\s*\d+\s*\])?)`)
	poEscape  = regexp.MustCompile(`(\\[0-7]{1,3}|\\x[[:xdigit:]]+)+|\\.`)
	// poStray finds more text after what seemed to be a closing quote.
	poStray = regexp.MustCompile(`^\s*[^\s"#]`)
)

// parsePO reads the syntax that msgfmt does. charset is that of the bytes which are written as numeric escapes.
func parsePO(text string, charset encoding.Encoding) ([]poMessage, error) {
	fields, err := poFields(text, charset)
	if err != nil {
		return nil, err
	}
	var messages []poMessage
	var line int
	take := func(keyword string, into *string) bool {
		if len(fields) == 0 || fields[0].keyword != keyword {
			return false
		}
		*into, line, fields = strings.ToValidUTF8(string(fields[0].text), "\ufffd"), fields[0].line, fields[1:]
		return true
	}
	for len(fields) > 0 {
		m, form := poMessage{line: fields[0].line, fuzzy: fields[0].fuzzy}, ""
		line = m.line
		switch take("msgctxt", &m.context); {
		case !take("msgid", &m.id):
			return nil, usererr.New("line %d: %s is missing", line, "msgid")
		case take("msgid_plural", &m.plural):
			for take(fmt.Sprintf("msgstr[%d]", len(m.forms)), &form) {
				m.forms = append(m.forms, form)
			}
			if m.forms == nil || len(fields) > 0 && strings.HasPrefix(fields[0].keyword, "msgstr[") {
				return nil, usererr.New("line %d: %s is missing", line, fmt.Sprintf("msgstr[%d]", len(m.forms)))
			}
		case take("msgstr", &form):
			m.forms = []string{form}
		default:
			return nil, usererr.New("line %d: %s is missing", line, "msgstr")
		}
		messages = append(messages, m)
	}
	return messages, nil
}

func poFields(text string, charset encoding.Encoding) (fields []poField, err error) {
	fuzzy, number, continued := false, 0, 0
	// A backslash at the end of a line joins it to the next. Text files have no NUL, so that can mark the place.
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", "\x00")) {
		number, continued = number+1+continued, strings.Count(line, "\x00")
		for line = strings.TrimSpace(strings.ReplaceAll(line, "\x00", "")); line != ""; line = strings.TrimSpace(line) {
			switch keyword, length := poKeyword.FindString(line), stringLength(line); {
			case line[0] == '#':
				fuzzy, line = fuzzyAfter(line, fuzzy), ""
			case keyword != "":
				fields = append(fields, poField{line: number, keyword: strings.Join(strings.Fields(keyword), ""), fuzzy: fuzzy})
				fuzzy, line = false, line[len(keyword):]
			case length < 0 || len(fields) == 0:
				return nil, usererr.New("line %d: expected msgid or msgstr, and text in straight double quotes", number)
			default:
				part, ok := unescape(line[1:length-1], charset)
				if line = line[length:]; !ok || poStray.MatchString(line) && !poKeyword.MatchString(strings.TrimSpace(line)) {
					return nil, usererr.New("line %d: a quote or a backslash within the text needs a backslash before it", number)
				}
				fields[len(fields)-1].text = append(fields[len(fields)-1].text, part...)
			}
		}
	}
	return fields, nil
}

// fuzzyAfter reports whether the next message is fuzzy, once a comment has been read.
func fuzzyAfter(comment string, fuzzy bool) bool {
	if strings.HasPrefix(comment, "#~") {
		return false // The flags so far belonged to this obsolete message.
	}
	flags, ok := strings.CutPrefix(comment, "#,")
	return fuzzy || ok && slices.Contains(strings.Fields(strings.ReplaceAll(flags, ",", " ")), "fuzzy")
}

// stringLength measures the string in quotes at the start of a text, or returns -1.
func stringLength(text string) int {
	for i := 1; text[0] == '"' && i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return -1
}

// unescape replaces C's escapes, and reports whether it knew them all.
func unescape(text string, charset encoding.Encoding) (plain string, ok bool) {
	if ok = true; !strings.Contains(text, `\`) {
		return text, ok
	}
	plain = poEscape.ReplaceAllStringFunc(text, func(escapes string) string {
		if i := strings.IndexByte(`abfnrtv\"`, escapes[1]); i >= 0 {
			return "\a\b\f\n\r\t\v\\\""[i : i+1]
		}
		var data []byte
		for digits := range strings.SplitSeq(escapes[1:], `\`) {
			value, err := strconv.ParseUint("0"+digits, 0, 8) // 0303 or 0xc3
			data, ok = append(data, byte(value)), ok && err == nil
		}
		data, _ = charset.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
		return string(data)
	})
	return plain, ok
}
