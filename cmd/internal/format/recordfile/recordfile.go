// Package recordfile reads a record that a player may have written, and says which of its settings have no effect.
package recordfile

import (
	"encoding/json"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	limitMiB     = 16 // as game.ReadRecord has
	mostWarnings = 5
)

// Read is game.ReadRecord, with a warning for each key that no record has.
func Read(name string, r io.Reader) (record game.Record, warnings []error, err error) {
	text, err := textfile.Read(r, limitMiB)
	if err != nil {
		return record, nil, textfile.WithFileName(name, err)
	}
	if record, err = game.ReadRecord(name, strings.NewReader(text)); err != nil {
		return record, nil, err
	}
	warnings = unknownKeys([]byte(text), reflect.TypeFor[game.Record]())
	return record, warnings[:min(len(warnings), mostWarnings)], nil
}

// unknownKeys checks an object, and the players and the challenge inside it, against the keys of a struct.
func unknownKeys(object []byte, of reflect.Type) (warnings []error) {
	var given map[string]json.RawMessage
	_ = json.Unmarshal(object, &given) // the record has been read, so this is an object or null
	var keys []string
	for field := range of.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		keys = append(keys, key)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		switch nearest, edits := textfile.Nearest(key, keys); {
		case edits > 2 || edits > len(nearest)/3:
			warnings = append(warnings, usererr.New("the key %.40q is unknown, and is not used", key))
		case edits > 0:
			warnings = append(warnings, usererr.New("the key %.40q is unknown, and is not used; did you mean %q?", key, nearest))
		case nearest == "challenge":
			warnings = append(warnings, unknownKeys(given[key], reflect.TypeFor[game.Challenge]())...)
		case nearest == "players":
			var players []json.RawMessage
			_ = json.Unmarshal(given[key], &players) // as above
			for _, player := range players {
				warnings = append(warnings, unknownKeys(player, reflect.TypeFor[game.Player]())...)
			}
		}
	}
	return warnings
}

// Overridden warns of the settings of a record that the rules dropped or changed in making it whole.
func Overridden(given, whole game.Record) (warnings []error) {
	if given.TimeLimit != 0 && whole.TimeLimit == 0 {
		warnings = append(warnings, usererr.New(`"time_limit" is not used without "mode": "timed"`))
	}
	if given.Colours != 0 && given.Colours != whole.Colours {
		warnings = append(warnings, usererr.New(`"colours" is not used, since the board has %d`, whole.Colours))
	}
	if given.Size != (game.Size{}) && given.Size != whole.Size {
		warnings = append(warnings, usererr.New(`"size" is not used, since the board has another`))
	}
	if len(given.Solution) > 0 && len(whole.Solution) == 0 {
		warnings = append(warnings, usererr.New(`"solution" is not used, since it does not clear the board`))
	}
	return warnings
}
