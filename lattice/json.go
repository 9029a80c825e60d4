package lattice

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"tetrad/lattice/usererr"
)

// unnamed is the name of a board whose JSON object gives none.
const unnamed = "custom"

// lazyJSON spares a match, which is saved after every move, from working out its board's form each time.
type lazyJSON struct {
	once sync.Once
	text []byte
}

// MarshalJSON writes the whole board, even a built-in one, as an object with the keys of its file.
func (l *Lattice) MarshalJSON() ([]byte, error) {
	if l.json == nil {
		return nil, usererr.New("the board has no cell")
	}
	l.json.once.Do(func() { l.json.text = l.shortestForm().json() })
	return slices.Clone(l.json.text), nil
}

// UnmarshalJSON reads the name of a built-in board, or an object with the keys of a lattice file.
func (l *Lattice) UnmarshalJSON(data []byte) error {
	if bytes.Count(data, []byte(",")) > mostValues {
		return errManyValues
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	first, err := decoder.Token()
	if err != nil {
		return err
	}
	var read *Lattice
	switch name, isName := first.(string); {
	case isName:
		read, err = Builtin(name)
	case first == json.Delim('{'):
		read, err = readJSONObject(decoder)
	default:
		err = usererr.New("a lattice must be the name of a built-in board, or an object with the keys of a lattice file")
	}
	if err == nil {
		*l = *read
	}
	return err
}

func readJSONObject(decoder *json.Decoder) (*Lattice, error) {
	keys := document{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		v, err := readJSONValue(decoder, 0)
		if err != nil {
			return nil, usererr.New("%.40q: %w", key, err)
		}
		if err := keys.set(key, v); err != nil {
			return nil, err
		}
	}
	return keys.build(unnamed)
}

func readJSONValue(decoder *json.Decoder, depth int) (value, error) {
	token, err := decoder.Token()
	switch token := token.(type) {
	case string:
		return value{kind: textKind, text: token}, nil
	case bool:
		return value{kind: truthKind, text: fmt.Sprint(token)}, nil
	case json.Number:
		return value{kind: numberKind, number: parseNumber(string(token))}, nil
	case json.Delim:
		if token != '[' {
			return value{}, usererr.New("no key of a lattice takes an object")
		}
		return readJSONList(decoder, depth+1)
	default:
		return value{}, err
	}
}

func readJSONList(decoder *json.Decoder, depth int) (value, error) {
	if depth > deepestList {
		return value{}, errNesting
	}
	v := value{kind: listKind, items: make([]value, 0, 3)}
	for decoder.More() {
		item, err := readJSONValue(decoder, depth)
		if err != nil {
			return value{}, err
		}
		v.items = append(v.items, item)
	}
	_, err := decoder.Token()
	return v, err
}
