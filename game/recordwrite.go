package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

// wrapColumn is how long a line of moves may grow before the next one starts.
const wrapColumn = 88

// JSON returns the record as a file for people to read as well as programs: a
// line for each key and for each row of the board, and the moves wrapped.
// Its format is the lowest that can hold it.
func (r Record) JSON() []byte {
	r.Format = r.neededFormat()
	return append(formatObject(fieldsOf(&r), r.alwaysWrites), '\n')
}

// formatObject writes the fields that are set, and those that always stand.
func formatObject(fields []field, always func(key string) bool) []byte {
	var lines [][]byte
	for _, f := range fields {
		if !f.value.IsZero() && (f.value.Kind() != reflect.Slice || f.value.Len() > 0) || always(f.key) {
			lines = append(lines, fmt.Appendf(nil, "  %q: %s", f.key, formatField(f)))
		}
	}
	return fmt.Appendf(nil, "{\n%s\n}", bytes.Join(lines, []byte(",\n")))
}

// formatNested indents an object to stand inside another.
func formatNested(fields []field) []byte {
	return bytes.ReplaceAll(formatObject(fields, func(string) bool { return false }), []byte("\n"), []byte("\n  "))
}

// alwaysWrites names the keys whose zero is worth seeing.
func (r Record) alwaysWrites(key string) bool {
	switch key {
	case "target":
		return r.Lattice != nil
	case "seed":
		return r.Lattice == nil
	default:
		return key == "format" || key == "game" || key == "moves"
	}
}

func formatField(f field) []byte {
	switch v := f.value.Interface().(type) {
	case []Move:
		return formatList(v, wrapColumn)
	case []string:
		return formatList(v, 0)
	case []Player:
		return formatList(v, 0)
	case *Challenge:
		return formatNested(fieldsOf(v))
	case *Match3Level:
		return formatNested(fieldsOf(v))
	case json.Marshaler:
		// Called directly, a lattice keeps its spaces and is not checked again on every save.
		return orNull(v.MarshalJSON())
	default:
		return orNull(json.Marshal(v))
	}
}

// formatList starts a new line after each item that passes a width.
func formatList[T Move | string | Player](items []T, width int) []byte {
	if len(items) == 0 {
		return []byte("[]")
	}
	text, lineEnd := []byte("["), 0
	for _, item := range items {
		if len(text) > lineEnd {
			text = append(text, "\n   "...)
			lineEnd = len(text) + width
		}
		text = append(append(append(text, ' '), orNull(json.Marshal(item))...), ',')
	}
	return append(text[:len(text)-1], "\n  ]"...)
}

// orNull writes what JSON cannot hold, such as a time that is not a number, as
// null, which reads back as zero. The rest of the game is still saved.
func orNull(text []byte, err error) []byte {
	if err != nil {
		return []byte("null")
	}
	return text
}

// field is a field of a Record or of an object in one, with its key in JSON.
type field struct {
	key   string
	value reflect.Value
}

// fieldsOf lets the struct's tags be the only list of its keys.
func fieldsOf[T Record | Player | Challenge | Match3Level](object *T) []field {
	var fields []field
	for declared, value := range reflect.ValueOf(object).Elem().Fields() {
		key, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		fields = append(fields, field{key, value})
	}
	return fields
}
