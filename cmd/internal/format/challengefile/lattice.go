package challengefile

import (
	"bytes"
	"encoding/json"

	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// latticeCache builds each board of a file once. Its keys are the boards as JSON.
type latticeCache map[string]*lattice.Lattice

// read goes by way of JSON, so that a board means the same here as in a record.
func (cache latticeCache) read(value any) (*lattice.Lattice, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, usererr.New("lattice: %w", err)
	}
	if board := cache[string(text)]; board != nil {
		return board, nil
	}
	board := new(lattice.Lattice)
	if err := board.UnmarshalJSON(text); err != nil {
		return nil, usererr.New("lattice: %w", err)
	}
	cache[string(text)] = board
	return board, nil
}

// latticeValue returns a built-in board's name, or the keys of any other board.
func latticeValue(board *lattice.Lattice) (any, error) {
	text, err := board.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if builtin, err := lattice.Builtin(board.Name()); err == nil {
		if same, _ := builtin.MarshalJSON(); bytes.Equal(same, text) {
			return board.Name(), nil
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var keys map[string]any
	err = decoder.Decode(&keys)
	return keys, err
}
