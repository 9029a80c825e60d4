package challengefile

import (
	"errors"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// explain puts the TOML decoder's error into a player's terms, with its line.
func explain(err error, text string) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		key := first.Key()
		return usererr.New("line %d: %w", line, textfile.Unknown("key", key[len(key)-1], keyNames()))
	}
	fault, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	number, _ := fault.Position()
	line := lineOf(text, number)
	key, _, _ := strings.Cut(strings.ToLower(line), "=")
	key = strings.TrimSpace(key)
	cause := errors.New(textfile.Printable(strings.TrimPrefix(fault.Error(), "toml: ")))
	switch wanted := wantedBy(key); {
	case strings.ContainsAny(line, "“”„‘’"):
		cause = usererr.New(`this line has a curly quote; write a straight one, "`)
	case strings.ContainsRune(line, '\u00a0'):
		cause = usererr.New("this line has a no-break space; write an ordinary one")
	case wanted != "" && !strings.Contains(cause.Error(), "already"):
		cause = usererr.New("%s must be %s", key, wanted)
	}
	return usererr.New("line %d: %w", number, cause)
}

func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return line
		}
	}
	return ""
}

func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
	return key
}

func keyNames() []string {
	var keys []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[file]()) {
		if key := keyOf(field); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// wantedBy says what kind of value a key takes, if it is a plain one.
func wantedBy(key string) usererr.Term {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[file]()) {
		if key == "" || keyOf(field) != key {
			continue
		}
		switch kind := field.Type.Kind(); {
		case strings.Contains(string(field.Tag), "multiline"):
			return `rows of text between """ and """`
		case kind == reflect.String:
			return "text in quotes"
		case kind == reflect.Bool:
			return "true or false, in lower case"
		case kind == reflect.Int || kind == reflect.Uint64:
			return "a whole number in plain digits"
		case kind == reflect.Slice && field.Type.Elem().Kind() == reflect.Int:
			return "a list of whole numbers, as in [10, 20]"
		case kind == reflect.Slice && field.Type.Elem().Kind() == reflect.String:
			return "a list in brackets, each item in quotes"
		}
	}
	return ""
}
