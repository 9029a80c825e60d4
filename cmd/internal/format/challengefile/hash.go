package challengefile

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
)

// numberedHash matches the ID of a second or later challenge with one hash.
var numberedHash = regexp.MustCompile(`^(own-[0-9a-f]{16})-\d+$`)

// ProgressKey returns the name under which the progress of the challenge with an ID is summed.
// Identical challenges have IDs of their own, but share their progress.
func ProgressKey(id string) string { return numberedHash.ReplaceAllString(id, "$1") }

// hash names an entry's position and goal, whatever their order, spacing and letter case.
// Players' stars are kept under it, so it must never change. board stands for the lattice.
func (e entry) hash(gameName, board string) string {
	e.ID, e.Name, e.Text, e.Stars, e.Solution, e.Lattice = "", "", "", nil, nil, nil
	e.Difficulty, e.Hard = 0, false
	keys := map[string]any{"game": gameName, "lattice": board}
	for _, field := range reflect.VisibleFields(reflect.TypeOf(e)) {
		value := reflect.ValueOf(e).FieldByIndex(field.Index)
		if key := keyOf(field); key != "" && !value.IsZero() {
			var rows []string
			for _, row := range rowsOf(strings.ToLower(fmt.Sprint(value))) {
				rows = append(rows, strings.Join(strings.Fields(row), " "))
			}
			keys[key] = rows
		}
	}
	text, _ := json.Marshal(keys) // They are all text. It sorts them.
	return "own-" + digest(text)
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }
