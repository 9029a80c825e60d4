package textfile

import (
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"tetrad/lattice/usererr"
)

// WithFileName puts a file's name, once and printable, before an error. It returns nil for nil.
func WithFileName(fileName string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return usererr.New("%s: %w", Printable(fileName), err)
}

// At puts the line and column of a byte of text before an error.
func At(text string, offset int, err error) error {
	before := text[:min(max(offset, 0), len(text))]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return usererr.New("line %d, column %d: %w", strings.Count(before, "\n")+1, column+1, err)
}
