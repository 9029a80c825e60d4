// Package keys checks the set-up keys of a record for a game's rules.
package keys

import (
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// Only refuses a record that sets any set-up key but those that the named game takes.
func Only(r game.Record, name string, takes ...string) error {
	for _, option := range []struct {
		key string
		set bool
	}{
		{"lattice", r.Lattice != nil},
		{"target", r.Target != 0},
		{"players", len(r.Players) > 0},
		{"opening", r.Opening != ""},
		{"rule", r.Rule != ""},
		{"clock", r.Clock != game.Clock{}},
		{"challenge", r.Challenge != nil},
		{"mesh", r.Mesh != lattice.Cubic},
		{"size", r.Size != game.Size{}},
		{"colours", r.Colours != 0},
		{"deal", r.Deal != ""},
		{"specials", r.Specials},
		{"mode", r.Mode != ""},
		{"spawn", r.Spawn != ""},
		{"board", len(r.Board) > 0},
		{"solution", len(r.Solution) > 0},
		{"time_limit", r.TimeLimit != 0},
	} {
		if option.set && !slices.Contains(takes, option.key) {
			return usererr.New("%s has no option %q; it takes %s", name, option.key, strings.Join(takes, ", "))
		}
	}
	return nil
}

// Word returns the choice that a value names in any letter case, or the first if it is empty.
func Word(key, value string, choices ...string) (string, error) {
	if value == "" {
		return choices[0], nil
	}
	i, err := textfile.Choose(usererr.Term(key), value, choices)
	return choices[i], err
}
