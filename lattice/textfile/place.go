package textfile

import (
	"errors"
	"fmt"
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

// Place returns where a byte of text lies, as "line 3, column 7".
func Place(text string, offset int) string {
	before := text[:min(max(offset, 0), len(text))]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return fmt.Sprintf("line %d, column %d", strings.Count(before, "\n")+1, column+1)
}
