// Package textfile reads text as people really save it, and words the errors
// that every reader of a player's file needs.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/lattice/usererr"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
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

// Decode returns a file's text as UTF-8 with LF line ends. It accepts a byte
// order mark, UTF-16 in either order, Windows-1252, and CRLF or CR line ends.
func Decode(data []byte) (string, error) {
	data, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", usererr.New("this is not a text file")
	}
	return lineEnds.Replace(strings.TrimLeft(string(data), "\ufeff")), nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// encodingOf can tell UTF-16 without its mark because our files all begin with an ASCII character.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) >= 2 && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case len(data) >= 2 && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	case utf8.Valid(data):
		return encoding.Nop
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return utf.UTF8 // marked as such, so only the stray bytes are lost
	default:
		return charmap.Windows1252
	}
}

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
