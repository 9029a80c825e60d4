package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"tetrad/cmd/internal/store/storage"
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
	// name is where the value was read, and where the next one may be written.
	name string
}

// find reads a file, from the home or in a transaction. It has a damaged one set aside, and passes over one from
// a newer version in favour of a file of this version beside it. After an error nothing may be written in its place.
func find[T any](h *home, files fs.FS, name string, decode decoder[T]) (found[T], error) {
	var value T
	data, err := readLimited(files, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return found[T]{name: name}, nil
	case err == nil:
		value, err = decode(path.Base(name), data)
	case !errors.Is(err, errTooLarge):
		h.tell(Notice{Kind: CannotRead, Cause: h.failure(name, err)})
		return found[T]{}, h.failure(name, err)
	}
	tx, writing := files.(storage.Tx)
	switch {
	case err == nil:
		return found[T]{value, data, true, name}, nil
	case errors.Is(err, game.ErrNewerFormat):
		ours := olderName(name)
		h.tell(Notice{Kind: NewerFile, File: h.Path(name), Other: path.Base(ours)})
		return find(h, files, ours, decode)
	case writing:
		return found[T]{name: name}, h.setAside(tx, name, err)
	}
	// It is read again under the lock, since another copy may have replaced it by then.
	h.update("damaged "+name, func(tx storage.Tx) error {
		_, _ = find(h, tx, name, decode) // which tells the player
		return nil
	}, nil)
	return found[T]{}, err
}

// olderName returns the name that this version uses beside a newer one's file.
func olderName(name string) string {
	return fmt.Sprintf("%s.v%d%s", strings.TrimSuffix(name, path.Ext(name)), format, path.Ext(name))
}

// setAside moves a damaged file out of the way and tells the player.
func (h *home) setAside(tx storage.Tx, name string, damage error) error {
	aside := freeName(tx, name+".damaged", "")
	if err := tx.Rename(name, aside); err != nil {
		h.tell(Notice{Kind: CannotSetAside, File: h.Path(name), Cause: damage})
		return err
	}
	h.tell(Notice{Kind: SetAside, File: h.Path(aside), Cause: damage})
	return nil
}

// readLimited refuses what would take long or for ever to read, such as a pipe.
func readLimited(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, usererr.New("this is not an ordinary file")
	case info.Size() > maxFileMiB<<20:
		return nil, errTooLarge
	}
	return fs.ReadFile(files, name)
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
