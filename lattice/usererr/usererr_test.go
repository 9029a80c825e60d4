package usererr_test

import (
	"errors"
	"io"
	"io/fs"
	"slices"
	"testing"

	"tetrad/lattice/usererr"
)

func TestAnErrorReadsAsEnglishAndKeepsItsParts(t *testing.T) {
	err := usererr.New("%.2q must be %s: %w", "size", usererr.Term("a list"), io.EOF)
	if got := err.Error(); got != `"si" must be a list: EOF` {
		t.Errorf("it reads %s", got)
	}
	parts, ok := errors.AsType[*usererr.Error](err)
	if !ok || parts.Format != "%.2q must be %s: %w" || !slices.Equal(parts.Args, []any{"size", usererr.Term("a list"), io.EOF}) {
		t.Errorf("its parts are %#v", parts)
	}
}

func TestOnlyWrappedCausesAreFound(t *testing.T) {
	sentinel := usererr.New("too new")
	err := usererr.New("%w, %w, %v", sentinel, &fs.PathError{Err: fs.ErrNotExist}, io.EOF)
	for cause, want := range map[error]bool{sentinel: true, fs.ErrNotExist: true, io.EOF: false, usererr.New("too new"): false} {
		if errors.Is(err, cause) != want {
			t.Errorf("errors.Is(%q) is %t", cause, !want)
		}
	}
}
