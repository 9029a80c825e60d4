package game

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// The limits of a record.
const (
	maxWarnings = 5
	maxKeys     = 100
	maxSeconds  = 1e9 // well within a time.Duration
)

// ErrNewerFormat is the error for a record from a later release. Such a file is not damaged and should be kept.
var ErrNewerFormat = usererr.New("the record is from a newer version of Tetrad")

// ReadRecord reads a record of up to 16 MiB; Open checks its options and moves. Errors begin with fileName and name
// the place at fault. An unknown key may be a later release's, so it is only a warning, unless it looks like a slip for one that is missing.
func ReadRecord(fileName string, r io.Reader) (record Record, warnings []error, err error) {
	var reader recordReader
	if reader.file, err = textfile.Read(r, textfile.MaxMiB); err == nil {
		record, err = reader.read()
	}
	return record, reader.warnings, textfile.WithFileName(fileName, err)
}

// recordReader reads one key at a time, so that an error can tell where it stands.
type recordReader struct {
	file     string
	warnings []error
}

func (r *recordReader) read() (Record, error) {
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
		return Record{}, usererr.New(`the key "game" is missing or empty`)
	}
	return record, nil
}

// checkFormat comes first, because a newer format may have changed any other key.
func (r *recordReader) checkFormat(top element) error {
	if top.text[0] != '{' {
		return r.mismatch(top, usererr.Term("a record"), "an object in braces")
	}
	for key, e := range top.members() {
		if !strings.EqualFold(key, "format") {
			continue
		}
		switch format, _ := strconv.ParseFloat(e.text, 64); {
		case format > newestFormat:
			return usererr.New("%w: it has format %.20s, and this version reads up to format %d", ErrNewerFormat, e.text, newestFormat)
		case format < Format || format != float64(int(format)):
			return r.mismatch(e, "format", "1, 2 or 3")
		}
		return nil
	}
	return usererr.New(`the key "format" is missing: a game record begins {"format": %d`, Format)
}

func (r *recordReader) readObject(object element, fields []field) error {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	given := map[string]bool{}
	slips := map[string]error{} // by the key that was meant
	count := 0
	for key, e := range object.members() {
		if count++; count > maxKeys {
			return r.at(e, usererr.New("there are too many keys; the limit is %d", maxKeys))
		}
		nearest, edits := textfile.Nearest(key, keys)
		switch {
		case edits == 0 || len(r.warnings) == maxWarnings:
		case edits > min(len(nearest)/3, 2):
			r.warnings = append(r.warnings, usererr.New("the key %.40q is unknown, and is not used", key))
		default:
			r.warnings = append(r.warnings, usererr.New("the key %.40q is unknown, and is not used; did you mean %q?", key, nearest))
		}
		switch {
		case edits > min(len(nearest)/4, 2): // "colors" is a slip, "note" is not
		case edits > 0:
			slips[nearest] = r.at(e, usererr.New("unknown key %.40q: did you mean %q?", key, nearest))
		case given[nearest]:
			return r.at(e, usererr.New("the key %q is given twice", nearest))
		default:
			given[nearest] = true
			if err := r.readField(e, fields[slices.Index(keys, nearest)]); err != nil {
				return err
			}
		}
	}
	for _, key := range keys {
		if slips[key] != nil && !given[key] {
			return slips[key]
		}
	}
	return nil
}

func (r *recordReader) readField(e element, f field) error {
	if e.text == "null" {
		return nil
	}
	switch target := f.value.Addr().Interface().(type) {
	case *[]Player:
		return r.readPlayers(e, target)
	case **Challenge:
		return readNested(r, e, f.key, target)
	case **Match3Level:
		return readNested(r, e, f.key, target)
	case *[]int:
		return r.readInts(e, f.key, target)
	case *[]Move:
		return readTexts(r, e, f.key, target)
	case *[]string:
		return readTexts(r, e, f.key, target)
	case *int:
		n, err := r.readUint(e, f.key, math.MaxInt)
		*target = int(n)
		return err
	case *uint64:
		n, err := r.readUint(e, f.key, math.MaxUint64)
		*target = n
		return err
	case *float64:
		if !e.decode(target) || *target < 0 || *target > maxSeconds {
			return r.mismatch(e, f.key, "a number of seconds from 0 to 1,000,000,000")
		}
	case *bool:
		if !e.decode(target) {
			return r.mismatch(e, f.key, "true or false")
		}
	case *string:
		return r.readWord(e, f.key, target)
	case encoding.TextUnmarshaler:
		var word string
		return cmp.Or(r.readWord(e, f.key, &word), r.at(e, target.UnmarshalText([]byte(word))))
	default:
		if err := json.Unmarshal([]byte(e.text), target); err != nil {
			return r.at(e, usererr.New("%s: %w", f.key, err))
		}
	}
	return nil
}

// readUint takes 3.0 for 3, but not by way of a float, which would lose the last digits of a seed.
func (r *recordReader) readUint(e element, what any, limit uint64) (uint64, error) {
	digits, fraction, _ := strings.Cut(e.text, ".")
	n, err := strconv.ParseUint(digits, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax) || strings.Trim(fraction, "0") != "":
		return 0, r.mismatch(e, what, "a whole number, 0 or more")
	case err != nil || n > limit:
		return 0, r.at(e, usererr.New("%v is too large; the limit is %d", what, limit))
	}
	return n, nil
}

func (r *recordReader) readInts(list element, key string, numbers *[]int) error {
	if list.text[0] != '[' {
		return r.mismatch(list, key, "a list in brackets")
	}
	for _, e := range list.members() {
		n, err := r.readUint(e, usererr.New("item %d of %s", len(*numbers)+1, key), math.MaxInt)
		if err != nil {
			return err
		}
		*numbers = append(*numbers, int(n))
	}
	return nil
}

func readNested[T Challenge | Match3Level](r *recordReader, object element, key string, target **T) error {
	if object.text[0] != '{' {
		return r.mismatch(object, key, "an object in braces")
	}
	*target = new(T)
	return r.readObject(object, fieldsOf(*target))
}

// readWord reads a short text, such as a name or an option, and makes it safe to show.
func (r *recordReader) readWord(e element, key string, word *string) error {
	if !e.decode(word) {
		return r.mismatch(e, key, "text in quotes")
	}
	if length := utf8.RuneCountInString(*word); length > MaxPlayerName {
		return r.at(e, usererr.New("%s has %d characters; the limit is %d", key, length, MaxPlayerName))
	}
	*word = textfile.Printable(*word)
	return nil
}

func readTexts[T Move | string](r *recordReader, list element, key string, texts *[]T) error {
	if list.text[0] != '[' {
		return r.mismatch(list, key, "a list in brackets")
	}
	for _, e := range list.members() {
		text, ok := e.unquote()
		if !ok {
			return r.mismatch(e, usererr.New("item %d of %s", len(*texts)+1, key), "text in quotes")
		}
		*texts = append(*texts, T(text))
	}
	return nil
}

func (r *recordReader) readPlayers(list element, players *[]Player) error {
	if list.text[0] != '[' {
		return r.mismatch(list, "players", "a list in brackets")
	}
	for _, e := range list.members() {
		if e.text[0] != '{' {
			return r.mismatch(e, usererr.Term("a player"), `an object, as in {"name": "Amber"}`)
		}
		if len(*players) == maxPlayers {
			return r.at(e, usererr.New("there are too many players; the limit is %d", maxPlayers))
		}
		var player Player
		if err := r.readObject(e, fieldsOf(&player)); err != nil {
			return err
		}
		if err := player.check(); err != nil {
			return r.at(e, usererr.New("player %d: %w", len(*players)+1, err))
		}
		*players = append(*players, player)
	}
	return nil
}

func (r *recordReader) at(e element, err error) error {
	if err == nil {
		return nil
	}
	return textfile.At(r.file, e.offset, err)
}

// mismatch takes for what a key, or a Term or an error that names the value.
func (r *recordReader) mismatch(e element, what any, wanted usererr.Term) error {
	return r.at(e, usererr.New("%v must be %s, not %v", what, wanted, e.describe()))
}
