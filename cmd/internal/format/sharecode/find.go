package sharecode

import (
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"unicode"

	"tetrad/cmd/internal/format/recordfile"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// ErrNoGame marks the error for a text with nothing in it that looks like a code or a record.
var ErrNoGame = usererr.New("it holds no code and no game record")

var (
	// codePattern ignores case, since a phone begins a message with a capital.
	codePattern = regexp.MustCompile(`(?i)` + Prefix)
	// objectPattern finds the brace and first quote of a record.
	objectPattern = regexp.MustCompile(`\{\s*["“]`)
	moreJSON      = regexp.MustCompile(`^\s*([{}\]]|,\s*")`)
)

// wordPattern finds the start of a code or an invitation.
var wordPattern = regexp.MustCompile(`(?i)(` + Prefix + `|` + InvitationPrefix + `)[\w-]{8}`)

// Mentioned reports whether a text seems to hold a code or an invitation, be that sound or not.
func Mentioned(text string) bool { return wordPattern.MatchString(text) }

// Read returns the game in a text of up to 16 MiB: a record or a code, alone or in a
// message. Errors begin with the name of the source.
func Read(source string, r io.Reader) (Shared, error) {
	text, err := textfile.Read(r, limitMiB)
	if err != nil {
		return Shared{}, textfile.WithFileName(source, err)
	}
	whole, recordErr := readRecord(source, text)
	if recordErr == nil || json.Valid([]byte(text)) && !strings.HasPrefix(text, `"`) {
		return whole, recordErr
	}
	found, sound, mentioned := findCode(codePattern, text)
	if sound {
		return found.open(source)
	}
	object, hasObject := findObject(text)
	switch {
	case hasObject:
		return readRecord(source, object)
	case mentioned:
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	case strings.HasPrefix(strings.TrimSpace(text), "{"):
		return Shared{}, recordErr
	default:
		return Shared{}, noGameError{recordErr}
	}
}

func readRecord(source, text string) (Shared, error) {
	record, warnings, err := recordfile.Read(source, strings.NewReader(text))
	return Shared{Record: record, Warnings: warnings}, err
}

// noGameError is ErrNoGame, worded by the reader of records, which says what it found instead.
type noGameError struct{ error }

func (e noGameError) Is(target error) bool { return target == ErrNoGame }
func (e noGameError) Unwrap() error        { return e.error }

// findCode returns the sound code with the most moves, which in a conversation about one
// match is the latest. It also reports whether there is anything that begins like a code.
func findCode(prefix *regexp.Regexp, text string) (latest envelope, sound, mentioned bool) {
	parts := prefix.Split(strings.Map(dropLayout, text), -1)
	for _, letters := range parts[min(1, len(parts)):] {
		if e, ok := unseal(letters); ok && e.moveCount() >= latest.moveCount() {
			latest, sound = e, true
		}
	}
	return latest, sound, len(parts) > 1
}

// dropLayout takes out what chat and mail programs put into a long word: line breaks
// with their indents and quote marks, invisible breaks, and backslashes that guard against markup.
func dropLayout(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>' || r == '\\' {
		return -1
	}
	return r
}

// findObject returns the JSON object in a message, on the line where it stood so that errors name that line.
// The words after it stay if they are more JSON, for which the reader has a better message.
func findObject(text string) (string, bool) {
	at := objectPattern.FindStringIndex(text)
	if at == nil {
		return "", false
	}
	before, object := text[:at[0]], text[at[0]:]
	var whole json.RawMessage
	if json.NewDecoder(strings.NewReader(object)).Decode(&whole) == nil && !moreJSON.MatchString(object[len(whole):]) {
		object = string(whole)
	}
	return strings.Repeat("\n", strings.Count(before, "\n")) + object, true
}
