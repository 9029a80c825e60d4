package textfile_test

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"tetrad/lattice/textfile"
)

func TestRead(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"empty":                {"", ""},
		"UTF-8":                {"aé\n", "aé\n"},
		"BOM":                  {"\ufeffaé", "aé"},
		"BOM and a stray byte": {"\ufeffé\xe9", "é\ufffd"},
		"line ends":            {"a\r\nb\rc\n", "a\nb\nc\n"},
		"Windows-1252":         {"a\xe9\x80", "aé€"},
		"UTF-16 LE":            {"\xff\xfea\x00\xe9\x00\r\x00\n\x00", "aé\n"},
		"UTF-16 BE":            {"\xfe\xff\x00a\x00\xe9", "aé"},
	} {
		if got, err := textfile.Read(strings.NewReader(c.file), 1); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

// endless is a stream of spaces that counts what is taken from it.
type endless struct{ taken int }

func (e *endless) Read(p []byte) (int, error) {
	e.taken += len(p)
	return copy(p, strings.Repeat(" ", len(p))), nil
}

func TestReadStopsAtItsLimit(t *testing.T) {
	if _, err := textfile.Read(strings.NewReader(strings.Repeat(" ", 1<<20)), 1); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	var stream endless
	if _, err := textfile.Read(&stream, 1); err == nil || !strings.Contains(err.Error(), "1 MiB") || stream.taken > 1<<20+1 {
		t.Errorf("past the limit: %v after %d bytes", err, stream.taken)
	}
}

func TestReadRefusesBinary(t *testing.T) {
	if _, err := textfile.Read(strings.NewReader("\x89PNG\r\n\x1a\n\x00\x00"), 1); err == nil {
		t.Error("an image was read as text")
	}
}

func TestPrintable(t *testing.T) {
	if got := textfile.Printable("é\t\x1b[0m\n\u202e\u200f\u2067\u061c\u009b\xff👩\u200d🚀"); got != "é \ufffd[0m \ufffd\ufffd👩\u200d🚀" {
		t.Errorf("got %q", got)
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"mode", "moves", "align", "colours"}
	for _, c := range []struct {
		word, want string
		edits      int
	}{
		{" ALIGN ", "align", 0}, {"aling", "align", 1}, {"colors", "colours", 1}, {"move", "moves", 1}, {"nodes", "mode", 2},
	} {
		if got, edits := textfile.Nearest(c.word, choices); got != c.want || edits != c.edits {
			t.Errorf("%q: got %q at %d, want %q at %d", c.word, got, edits, c.want, c.edits)
		}
	}
}

func TestChoose(t *testing.T) {
	choices := []string{"easy", "hard"}
	if i, err := textfile.Choose("level", " Hard", choices); i != 1 || err != nil {
		t.Errorf("got %d, %v", i, err)
	}
	_, err := textfile.Choose("level", "herd", choices)
	if want := `unknown level "herd": did you mean "hard"? (choices: easy, hard)`; err == nil || err.Error() != want {
		t.Errorf("error = %v", err)
	}
	if _, err := textfile.Choose("level", strings.Repeat("x", 1<<20), choices); err == nil || len(err.Error()) > 200 {
		t.Error("a huge word is not cut short")
	}
}

func TestWithFileName(t *testing.T) {
	err := textfile.WithFileName("a\nb", &fs.PathError{Op: "open", Path: "a\nb", Err: fs.ErrNotExist})
	if !errors.Is(err, fs.ErrNotExist) || err.Error() != "a b: file does not exist" || textfile.WithFileName("a", nil) != nil {
		t.Errorf("error = %v", err)
	}
}

func TestAt(t *testing.T) {
	for offset, want := range map[int]string{-1: "line 1, column 1", 2: "line 2, column 1", 4: "line 2, column 2", 99: "line 2, column 3"} {
		if got := textfile.At("a\néb", offset, io.EOF); got.Error() != want+": EOF" {
			t.Errorf("offset %d: got %s, want %s", offset, got, want)
		}
	}
}
