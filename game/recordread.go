package game

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"tetrad/lattice/textfile"
)

// recordLimitMiB is several times what a full match on the largest board takes.
const recordLimitMiB = 16

// ErrNewerFormat is the error for a record from a later release. Such a file is not damaged and should be kept.
var ErrNewerFormat = errors.New("the record is from a newer version of Tetrad")

// ReadRecord reads a record of up to 16 MiB; Open checks its options and moves.
// Errors begin with fileName and name the place at fault. Unknown keys are left
// to later releases, unless they look like a slip for a known one.
func ReadRecord(fileName string, r io.Reader) (Record, error) {
	text, err := textfile.Read(r, recordLimitMiB)
	if err != nil {
		return Record{}, textfile.Blame(fileName, err)
	}
	record, err := recordReader{text}.read()
	if err != nil {
		return Record{}, textfile.Blame(fileName, err)
	}
	return record, nil
}

// recordReader reads one key at a time, so that an error can tell where it stands.
type recordReader struct{ file string }

func (r recordReader) read() (Record, error) {
	top, err := parseJSON(r.file)
	if err != nil {
		return Record{}, err
	}
	if err := r.checkFormat(top); err != nil {
		return Record{}, err
	}
	var record Record
	if err := r.readObject(top, fieldsOf(&record)); err != nil {
		return Record{}, err
	}
	if record.Game = strings.ToLower(strings.TrimSpace(record.Game)); record.Game == "" {
		return Record{}, errors.New(`the key "game" is missing or empty`)
	}
	return record, nil
}

// checkFormat comes first, because a newer format may have changed any other key.
func (r recordReader) checkFormat(top element) error {
	if top.text[0] != '{' {
		return r.mismatch(top, "a record", "an object in braces")
	}
	for key, e := range top.members() {
		if !strings.EqualFold(key, "format") {
			continue
		}
		switch format, _ := strconv.ParseFloat(e.text, 64); {
		case format > Format:
			return fmt.Errorf("%w: it has format %.20s, and this version reads format %d", ErrNewerFormat, e.text, Format)
		case format != Format:
			return r.mismatch(e, "format", strconv.Itoa(Format))
		}
		return nil
	}
	return fmt.Errorf(`the key "format" is missing: a game record begins {"format": %d`, Format)
}

func (r recordReader) readObject(object element, fields []field) error {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	seen, unknown := make([]bool, len(fields)), 0
	for key, e := range object.members() {
		var err error
		switch i := slices.Index(keys, strings.ToLower(key)); {
		case i < 0:
			unknown++
			err = r.blame(e, checkUnknownKey(key, keys, unknown))
		case seen[i]:
			err = r.blame(e, fmt.Errorf("the key %q is given twice", keys[i]))
		case e.text != "null":
			seen[i], err = true, r.readField(e, fields[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

const maxUnknownKeys = 100

func checkUnknownKey(key string, known []string, count int) error {
	if count > maxUnknownKeys {
		return fmt.Errorf("there are too many unknown keys; the limit is %d", maxUnknownKeys)
	}
	// One slip for every four letters: "colors" and "move" are mistakes, "note" and "date" are not.
	if nearest, edits := textfile.Nearest(strings.TrimSpace(key), known); edits <= min(len(nearest)/4, 2) {
		return fmt.Errorf("unknown key %.40q: did you mean %q?", key, nearest)
	}
	return nil
}

func (r recordReader) readField(e element, f field) error {
	switch target := f.value.Addr().Interface().(type) {
	case *[]Player:
		return r.readPlayers(e, target)
	case *[]Move:
		return readTexts(r, e, f.key, target)
	case *[]string:
		return readTexts(r, e, f.key, target)
	case *int, *uint64, *float64:
		return r.readNumber(e, f)
	case *bool:
		if json.Unmarshal([]byte(e.text), target) != nil {
			return r.mismatch(e, f.key, "true or false")
		}
		return nil
	case *string, encoding.TextUnmarshaler:
		if e.text[0] != '"' {
			return r.mismatch(e, f.key, "text in quotes")
		}
		return r.blame(e, json.Unmarshal([]byte(e.text), target))
	default:
		if err := json.Unmarshal([]byte(e.text), target); err != nil {
			return r.blame(e, fmt.Errorf("%s: %w", f.key, err))
		}
		return nil
	}
}

// largestNumber bounds every number but the seed, so that sums and durations cannot overflow.
const largestNumber = 1e9

// readNumber takes 3.0 for 3. No number in a record is negative.
func (r recordReader) readNumber(e element, f field) error {
	n, err := strconv.ParseFloat(e.text, 64)
	inRange := err == nil && n >= 0 && n <= largestNumber
	switch f.value.Kind() {
	case reflect.Uint64:
		// A float would lose the last digits of a large seed.
		digits, fraction, _ := strings.Cut(e.text, ".")
		seed, err := strconv.ParseUint(digits, 10, 64)
		if err != nil || strings.Trim(fraction, "0") != "" {
			return r.mismatch(e, f.key, "a whole number from 0 to 18,446,744,073,709,551,615")
		}
		f.value.SetUint(seed)
	case reflect.Float64:
		if !inRange {
			return r.mismatch(e, f.key, "a number of seconds from 0 to 1,000,000,000")
		}
		f.value.SetFloat(n)
	default:
		if !inRange || n != math.Trunc(n) {
			return r.mismatch(e, f.key, "a whole number from 0 to 1,000,000,000")
		}
		f.value.SetInt(int64(n))
	}
	return nil
}

func readTexts[T Move | string](r recordReader, list element, key string, texts *[]T) error {
	if list.text[0] != '[' {
		return r.mismatch(list, key, "a list in brackets")
	}
	for _, e := range list.members() {
		var text T
		if e.text[0] != '"' || json.Unmarshal([]byte(e.text), &text) != nil {
			return r.mismatch(e, fmt.Sprintf("item %d of %s", len(*texts)+1, key), "text in quotes")
		}
		*texts = append(*texts, text)
	}
	return nil
}

func (r recordReader) readPlayers(list element, players *[]Player) error {
	if list.text[0] != '[' {
		return r.mismatch(list, "players", "a list in brackets")
	}
	for _, e := range list.members() {
		if e.text[0] != '{' {
			return r.mismatch(e, "a player", `an object, as in {"name": "Amber"}`)
		}
		if len(*players) == maxPlayers {
			return r.blame(e, fmt.Errorf("there are too many players; the limit is %d", maxPlayers))
		}
		var player Player
		if err := r.readObject(e, fieldsOf(&player)); err != nil {
			return err
		}
		if err := player.check(); err != nil {
			return r.blame(e, fmt.Errorf("player %d: %w", len(*players)+1, err))
		}
		player.Name = textfile.Printable(player.Name)
		*players = append(*players, player)
	}
	return nil
}

func (r recordReader) blame(e element, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", textfile.Place(r.file, e.offset), err)
}

func (r recordReader) mismatch(e element, what, wanted string) error {
	return r.blame(e, fmt.Errorf("%s must be %s, not %v", what, wanted, e))
}
