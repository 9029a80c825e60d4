package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	// format is the version of every stored file that is not a game record.
	format = 1
	// maxFileMiB bounds any file read here; some decoders have lower limits.
	maxFileMiB = 64
)

var errTooLarge = usererr.New("the file is too large; the limit is %d MiB", maxFileMiB)

// A decoder reads one kind of file. Its errors name the file; for a file from a
// newer version they wrap game.ErrNewerFormat.
type decoder[T any] func(name string, data []byte) (T, error)

// found is the outcome of looking for a file.
type found[T any] struct {
	value  T
	data   []byte
	exists bool
	// path is where the value was read, and where the next one may be written.
	path string
}

// find reads a file. It sets a damaged one aside, and passes over one from a
// newer version in favour of a file of this version beside it. After an error
// nothing may be written in the file's place.
func find[T any](d *disk, path string, decode decoder[T]) (found[T], error) {
	var value T
	data, err := readLimited(path)
	switch {
	case isMissing(err):
		return found[T]{path: path}, nil
	case errors.Is(err, errTooLarge):
		return found[T]{path: path}, d.setAside(path, err)
	case err != nil:
		d.tell(i18n.Msg("Tetrad cannot read a file, and has left it as it is: {cause}", causeArg(failure(path, err))))
		return found[T]{}, failure(path, err)
	}
	value, err = decode(filepath.Base(path), data)
	switch {
	case errors.Is(err, game.ErrNewerFormat):
		extension := filepath.Ext(path)
		ours := fmt.Sprintf("%s.v%d%s", strings.TrimSuffix(path, extension), format, extension)
		d.tell(i18n.Msg("{file} is from a newer Tetrad and is left untouched; this one uses {other}.",
			fileArg(path), i18n.Text("other", filepath.Base(ours))))
		return find(d, ours, decode)
	case err != nil:
		return found[T]{path: path}, d.setAside(path, err)
	}
	return found[T]{value, data, true, path}, nil
}

// setAside moves a damaged file out of the way and tells the player.
func (d *disk) setAside(path string, damage error) error {
	aside := freePath(path+".damaged", "")
	switch err := os.Rename(path, aside); {
	case isMissing(err): // another copy of the program was first
		return nil
	case err != nil:
		d.tell(i18n.Msg("{file} is damaged and is left as it is ({cause}).", fileArg(path), causeArg(damage)))
		return failure(path, err)
	}
	d.tell(i18n.Msg("A damaged file was set aside as {file} ({cause}).", fileArg(aside), causeArg(damage)))
	return nil
}

func readLimited(path string) ([]byte, error) {
	if err := checkOrdinary(path); err != nil {
		return nil, err
	}
	return robustio.ReadFile(path)
}

// checkOrdinary refuses what would take long or for ever to read, such as a pipe.
func checkOrdinary(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return usererr.New("this is not an ordinary file")
	case info.Size() > maxFileMiB<<20:
		return errTooLarge
	}
	return nil
}

// versioned begins each of the store's own JSON objects.
type versioned struct {
	Format int `json:"format"`
}

func (v versioned) check() error {
	switch {
	case v.Format > format:
		return game.ErrNewerFormat
	case v.Format < 1:
		return usererr.New(`"format" is missing or below 1`)
	}
	return nil
}

// unmarshal reads the version first, since a newer file's other keys may mean anything.
func unmarshal[T any](data []byte) (T, error) {
	var value T
	var version versioned
	if err := json.Unmarshal(data, &version); err != nil {
		return value, err
	}
	if err := version.check(); err != nil {
		return value, err
	}
	err := json.Unmarshal(data, &value)
	return value, err
}

// marshal returns a struct as one line of JSON with the version in front.
func marshal[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the stored types hold only text, whole numbers and times of day
	}
	return fmt.Appendf(nil, "{\"format\":%d,%s\n", format, data[1:])
}

func decodeJSON[T any](name string, data []byte) (value T, err error) {
	text, err := textfile.Read(bytes.NewReader(data), maxFileMiB)
	if err == nil {
		value, err = unmarshal[T]([]byte(text))
	}
	if err != nil {
		return value, textfile.WithFileName(name, err)
	}
	return value, nil
}
