package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// element is a well-formed JSON value and where in its file it starts.
type element struct {
	text   string
	offset int
}

// parseJSON checks the syntax of a whole file and returns its value.
func parseJSON(file string) (element, error) {
	if strings.TrimSpace(file) == "" {
		return element{}, usererr.New("the file is empty")
	}
	var raw json.RawMessage
	err := json.Unmarshal([]byte(file), &raw)
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return element{string(raw), len(file) - len(strings.TrimLeft(file, " \t\n"))}, err
	}
	offset := max(int(syntax.Offset)-1, 0)
	var cause error
	switch at, _ := utf8.DecodeRuneInString(file[offset:]); {
	case strings.HasPrefix(file, "SAVEFILE:"):
		return element{}, usererr.New("this is a saved game of Same Game; open it there, and copy its ID (Game, Specific)")
	case strings.HasSuffix(syntax.Error(), "unexpected end of JSON input"):
		cause = usererr.New("the file stops here, in the middle of the record")
	case strings.ContainsRune("“”„‘’«»", at):
		cause = usererr.New(`%c is a curly quote; write a straight one, "`, at)
	case at == '\'':
		cause = usererr.New(`JSON needs double quotes, "`)
	case at == '\u00a0' || at == '\u202f':
		cause = usererr.New("this is a no-break space; write an ordinary one")
	case at > unicode.MaxASCII:
		cause = usererr.New("the character %#U cannot stand here", at)
	case strings.HasSuffix(syntax.Error(), "exceeded max depth"):
		cause = usererr.New("lists and objects are nested too deeply; the limit is 10,000 levels")
	case (file[offset] == ']' || file[offset] == '}') && strings.HasSuffix(strings.TrimSpace(file[:offset]), ","):
		cause = usererr.New("JSON allows no comma before a closing bracket")
	default:
		cause = usererr.New("this is not valid JSON: %w", syntax)
	}
	return element{}, textfile.At(file, offset, cause)
}

// members yields the keys and values of an object, or the items of a list with empty keys.
func (e element) members() iter.Seq2[string, element] {
	return func(yield func(string, element) bool) {
		// The text is well formed, so the decoder cannot fail.
		decoder := json.NewDecoder(strings.NewReader(e.text))
		opening, _ := decoder.Token()
		var raw json.RawMessage
		for decoder.More() {
			var key string
			if opening == json.Delim('{') {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			if decoder.Decode(&raw) != nil {
				return
			}
			end := int(decoder.InputOffset())
			if start := end - len(raw); !yield(key, element{e.text[start:end], e.offset + start}) {
				return
			}
		}
	}
}

// decode reports whether the value is of the kind that target points to.
func (e element) decode(target any) bool { return json.Unmarshal([]byte(e.text), target) == nil }

// unquote returns the value if it is text. Most moves need no decoding.
func (e element) unquote() (string, bool) {
	if e.text[0] != '"' {
		return "", false
	}
	if !strings.Contains(e.text, `\`) {
		return e.text[1 : len(e.text)-1], true
	}
	var text string
	ok := e.decode(&text)
	return text, ok
}

// describe returns the value as an argument of an error.
func (e element) describe() any {
	switch e.text[0] {
	case '[':
		return usererr.Term("a list")
	case '{':
		return usererr.Term("an object")
	default:
		return textfile.Printable(fmt.Sprintf("%.40s", e.text))
	}
}
