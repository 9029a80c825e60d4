package lattice

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// Read reads a lattice file. Errors begin with fileName and name the line at
// fault. A board with no name takes the file's, less its folder and extension.
func Read(fileName string, r io.Reader) (*Lattice, error) {
	text, err := textfile.Read(r, textfile.MaxMiB)
	if err != nil {
		return nil, textfile.WithFileName(fileName, err)
	}
	keys, err := parseTOML(text)
	if err != nil {
		return nil, textfile.WithFileName(fileName, err)
	}
	l, err := keys.build(stem(fileName))
	return l, textfile.WithFileName(fileName, err)
}

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// tomlReader uses go-toml's parser rather than its decoder, which does not tell where a value stood.
type tomlReader struct {
	unstable.Parser
	text string
	// line is the line of offset, which only moves forward.
	line, offset int
}

func parseTOML(text string) (document, error) {
	if strings.TrimSpace(text) == "" {
		return nil, usererr.New("the file is empty")
	}
	if err := checkLength(text); err != nil {
		return nil, err
	}
	r := tomlReader{text: text, line: 1}
	r.Reset([]byte(text))
	keys := document{}
	for r.NextExpression() {
		if err := r.readExpression(keys); err != nil {
			return nil, usererr.New("line %d: %w", r.line, err)
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](r.Error()); ok {
		// A highlight is a slice of the data, so they end at the same place.
		offset := min(cap(r.Data())-cap(syntax.Highlight), len(text))
		return nil, textfile.At(text, offset, explainSyntax(syntax.Message, text[offset:]))
	}
	return keys, r.Error()
}

func checkLength(text string) error {
	number, commas := 0, 0
	for line := range strings.Lines(text) {
		number++
		content, _, _ := strings.Cut(line, "#")
		if commas += strings.Count(content, ","); commas > mostValues {
			return usererr.New("line %d: %w", number, errManyValues)
		}
	}
	return nil
}

// explainSyntax rewords the parser's message for the slips that people make most. rest starts at the fault.
func explainSyntax(message, rest string) error {
	first, _ := utf8.DecodeRuneInString(rest)
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
	atValue := strings.HasSuffix(message, "at start of value")
	switch {
	case strings.ContainsRune("“”„‘’", first):
		return usererr.New(`%c is a curly quote; write a straight one, "`, first)
	case first == '\u00a0':
		return usererr.New("this is a no-break space; write an ordinary one")
	case atValue && (strings.EqualFold(word, "true") || strings.EqualFold(word, "false")):
		return usererr.New("write %s in lower case", strings.ToLower(word))
	case atValue && word != "":
		return usererr.New("text goes in quotes, as in %.40q", word)
	case first == ',' && strings.HasPrefix(message, "expected newline"):
		return usererr.New("unexpected comma: a fraction is written 2.5, and a list goes in brackets")
	default:
		return errors.New(textfile.Printable(message))
	}
}

func (r *tomlReader) readExpression(keys document) error {
	node := r.Expression()
	parts := node.Key()
	parts.Next()
	r.advance(parts.Node())
	key := string(parts.Node().Data)
	if node.Kind != unstable.KeyValue || !parts.IsLast() {
		return usererr.New("%.40q starts a table, but a lattice file has only plain keys (choices: %s)", key, strings.Join(fileKeys, ", "))
	}
	line := r.line
	v, err := r.readValue(node.Value(), 0)
	if err != nil {
		return err
	}
	if v.kind == listKind {
		v.line = line
	}
	if err := keys.set(key, v); err != nil {
		r.line = line
		return err
	}
	return nil
}

func (r *tomlReader) readValue(node *unstable.Node, depth int) (value, error) {
	r.advance(node)
	v := value{line: r.line}
	switch node.Kind {
	case unstable.String:
		v.kind, v.text = textKind, string(node.Data)
		raw := r.Raw(node.Raw)
		v.spread = slices.Contains(raw, '\n')
		if v.spread && raw[len(`"""`)] == '\n' {
			v.line++ // TOML drops a line end right after the opening quotes.
		}
	case unstable.Bool:
		v.kind, v.text = truthKind, string(node.Data)
	case unstable.Integer, unstable.Float:
		v.kind, v.number = numberKind, parseNumber(string(node.Data))
	case unstable.Array:
		return r.readList(node, depth+1)
	}
	return v, nil
}

func (r *tomlReader) readList(node *unstable.Node, depth int) (value, error) {
	if depth > deepestList {
		return value{}, errNesting
	}
	v := value{kind: listKind, line: r.line, items: make([]value, 0, 3)}
	for children := node.Children(); children.Next(); {
		item, err := r.readValue(children.Node(), depth)
		if err != nil {
			return value{}, err
		}
		v.items = append(v.items, item)
	}
	if len(v.items) > 0 {
		// The parser does not place a list, only what is in it.
		v.line = v.items[0].line
	}
	return v, nil
}

func (r *tomlReader) advance(node *unstable.Node) {
	if offset := int(node.Raw.Offset); offset > r.offset {
		r.line += strings.Count(r.text[r.offset:offset], "\n")
		r.offset = offset
	}
}

// parseNumber reads a number whose syntax has been checked. One out of range comes back huge, for a limit to refuse.
func parseNumber(text string) float64 {
	text = strings.ReplaceAll(text, "_", "")
	if strings.HasSuffix(text, "nan") {
		text = "nan" // Go takes no sign on it.
	}
	n, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		whole, _ := strconv.ParseInt(text, 0, 64) // hexadecimal, octal or binary
		return float64(whole)
	}
	return n
}
