// Package textfile reads text as people really save it, and words the errors
// that every reader of a player's file needs.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tetrad/lattice/usererr"
)

// MaxMiB is the limit of the largest texts: lattice files, records and codes. It is
// several times what a full match on the largest board takes.
const MaxMiB = 16

// Read is ReadBytes and then Decode.
func Read(r io.Reader, limitMiB int) (string, error) {
	data, err := ReadBytes(r, limitMiB)
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// ReadBytes refuses more than limitMiB mebibytes without reading on.
func ReadBytes(r io.Reader, limitMiB int) ([]byte, error) {
	limit := int64(limitMiB) << 20
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, usererr.New("the file is too large; the limit is %d MiB", limitMiB)
	}
	return data, err
}

// Decode returns a file's text as UTF-8 with LF line ends. It takes UTF-8, UTF-16 with
// its byte order mark and Windows-1252, with any line ends.
func Decode(data []byte) (string, error) {
	unmarked := encoding.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	data, _, err := transform.Bytes(utf.BOMOverride(unmarked.NewDecoder()), data)
	if bytes.IndexByte(data, 0) >= 0 {
		return "", usererr.New("this is not a text file, or it is UTF-16 without a byte order mark")
	}
	return lineEnds.Replace(strings.TrimLeft(strings.ToValidUTF8(string(data), "\ufffd"), "\ufeff")), err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Printable makes a player's text safe to show on one line: white space
// becomes a space, and control characters and terminal escapes become U+FFFD.
// Direction marks are dropped, so that they cannot reorder the text around it.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsGraphic(r), unicode.Is(unicode.Join_Control, r): // Persian and emoji need joiners
			return r
		default:
			return utf8.RuneError
		}
	}, text)
}
