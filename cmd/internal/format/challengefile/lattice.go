package challengefile

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"strings"

	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// OwnLattices returns the file of the player's lattice with a name.
type OwnLattices func(name string) (fileName, text string, err error)

// board is the lattice of a challenge. A built-in one is small, and is built at once. Any other may take
// megabytes for a line of its file, so it is built each time that it is played, and is not kept.
type board struct {
	// key stands for the board in a challenge's hash.
	key     string
	builtin *lattice.Lattice
	build   func() (*lattice.Lattice, error)
}

// boards finds the lattices of one file.
type boards struct {
	own   OwnLattices // may be nil
	named map[string]board
}

func newBoards(own OwnLattices) boards { return boards{own, map[string]board{}} }

// find takes the value of a "lattice" key.
func (b boards) find(value any) (found board, err error) {
	switch value := value.(type) {
	case nil:
		return board{}, nil
	case string:
		name := strings.ToLower(strings.TrimSpace(value))
		if found = b.named[name]; found.key == "" {
			found, err = b.read(name)
			b.named[name] = found
		}
	case map[string]any:
		found, err = tableBoard(value)
	default:
		err = usererr.New("a lattice must be the name of a built-in board, or an object with the keys of a lattice file")
	}
	if err != nil {
		return board{}, usererr.New("lattice: %w", err)
	}
	return found, nil
}

// notGeometry finds what in a lattice file has no bearing on play: its name, comments and blanks.
var notGeometry = regexp.MustCompile(`(?im)^\s*name\s*=.*|#.*|[ \t]+`)

func (b boards) read(name string) (board, error) {
	builtin, err := lattice.Builtin(name)
	switch {
	case err == nil:
		return board{key: name, builtin: builtin}, nil
	case b.own == nil:
		return board{}, err
	}
	fileName, text, err := b.own(name)
	if err != nil {
		return board{}, err
	}
	return board{
		key:   digest([]byte(textOf(rowsOf(notGeometry.ReplaceAllString(text, ""))))),
		build: func() (*lattice.Lattice, error) { return lattice.Read(fileName, strings.NewReader(text)) },
	}, nil
}

// tableBoard goes by way of JSON, so that a board means the same here as in a record.
func tableBoard(table map[string]any) (board, error) {
	text, err := json.Marshal(table)
	maps.DeleteFunc(table, func(key string, _ any) bool { return strings.EqualFold(key, "name") })
	unnamed, _ := json.Marshal(table) // It fails only if the first did.
	return board{key: digest(bytes.ToLower(unnamed)), build: func() (*lattice.Lattice, error) {
		l := new(lattice.Lattice)
		return l, l.UnmarshalJSON(text)
	}}, err
}

// latticeValue returns a built-in board's name, or the keys of any other board.
func latticeValue(l *lattice.Lattice) (any, error) {
	text, err := l.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if builtin, err := lattice.Builtin(l.Name()); err == nil {
		if same, _ := builtin.MarshalJSON(); bytes.Equal(same, text) {
			return l.Name(), nil
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var keys map[string]any
	err = decoder.Decode(&keys)
	return keys, err
}
