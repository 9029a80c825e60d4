package sharecode

import (
	"cmp"
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// ErrNoGame marks the error for a text with nothing in it that looks like a code or a record.
var ErrNoGame = usererr.New("it holds no code and no game record")

var (
	codePattern = prefixPattern(Prefix)
	// objectPattern finds the brace and first quote of a record.
	objectPattern = regexp.MustCompile(`\{\s*["“]`)
	moreJSON      = regexp.MustCompile(`^\s*([{}\]]|,\s*")`)
)

// maxCodes bounds the work for one message.
const maxCodes = 1000

var errTooMany = usererr.New("the message holds too many codes; the limit is %d", maxCodes)

// prefixPattern ignores case, since a phone begins a message with a capital. In a link the colon may be escaped.
func prefixPattern(prefix string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.TrimSuffix(prefix, ":") + `(?::|%3A)`)
}

// HasPrefix reports whether the prefix of a code stands anywhere in a text.
func HasPrefix(text string) bool { return codePattern.MatchString(text) }

// wordPattern finds the start of a code or an invitation.
var wordPattern = regexp.MustCompile(`(` + codePattern.String() + `|` + invitationPattern.String() + `)[\w\p{Pd}]{8}`)

// Mentioned reports whether a text seems to hold a code or an invitation, be that sound or not.
func Mentioned(text string) bool { return wordPattern.MatchString(text) }

// Read returns the one game in a text that has the most moves, of those that ReadAll finds.
func Read(source string, r io.Reader) (Shared, error) {
	all, err := ReadAll(source, r)
	if len(all) == 0 {
		return Shared{}, err
	}
	return Longest(all), nil
}

// Longest returns the game with the most moves, and of equals the last.
func Longest(all []Shared) (longest Shared) {
	for _, shared := range all {
		if len(shared.Record.Moves) >= len(longest.Record.Moves) {
			longest = shared
		}
	}
	return longest
}

// ReadAll returns the games in a text of up to 16 MiB, in their order: a record, or every code or link,
// alone or in a message. Of several codes of one game it keeps the latest. If a code cannot be opened,
// its error comes with the other games. Errors begin with the name of the source.
func ReadAll(source string, r io.Reader) ([]Shared, error) {
	text, err := textfile.Read(r, limitMiB)
	if err != nil {
		return nil, textfile.WithFileName(source, err)
	}
	record, recordErr := readRecord(source, text)
	if recordErr == nil || json.Valid([]byte(text)) && !strings.HasPrefix(text, `"`) {
		return record, recordErr
	}
	found, mentioned := findEnvelopes(codePattern, text)
	if len(found) > 0 {
		return openAll(source, found)
	}
	object, hasObject := findObject(text)
	switch {
	case hasObject:
		return readRecord(source, object)
	case mentioned:
		return nil, textfile.WithFileName(source, ErrDamaged)
	case strings.HasPrefix(strings.TrimSpace(text), "{"):
		return nil, recordErr
	default:
		return nil, noGameError{recordErr}
	}
}

func openAll(source string, codes []envelope) (all []Shared, firstErr error) {
	if len(codes) > maxCodes {
		return nil, textfile.WithFileName(source, errTooMany)
	}
	room, index := limit, map[string]int{}
	for _, code := range codes {
		shared, err := code.open(source, &room)
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		key := shared.identity()
		switch i, seen := index[key]; {
		case seen && shared.supersedes(all[i]):
			all[i] = shared
		case !seen || !all[i].supersedes(shared):
			index[key], all = len(all), append(all, shared)
		}
	}
	return all, firstErr
}

// identity is the same for the codes of one match, or of one sender's games on one deal.
func (s Shared) identity() string {
	return cmp.Or(s.Record.ID, s.From+"\n"+string(s.Record.Restarted().JSON()))
}

// supersedes reports whether a code makes another with the same identity needless.
func (s Shared) supersedes(other Shared) bool {
	moves, others := s.Record.Moves, other.Record.Moves
	return len(moves) >= len(others) && (s.Record.ID != "" || slices.Equal(moves[:len(others)], others))
}

func readRecord(source, text string) ([]Shared, error) {
	record, warnings, err := game.ReadRecord(source, strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return []Shared{{Record: record, Source: source, Warnings: warnings}}, nil
}

// noGameError is ErrNoGame, worded by the reader of records, which says what it found instead.
type noGameError struct{ error }

func (e noGameError) Is(target error) bool { return target == ErrNoGame }
func (e noGameError) Unwrap() error        { return e.error }

// findEnvelopes returns the sound envelopes after a prefix, and whether the text has that prefix at all.
func findEnvelopes(prefix *regexp.Regexp, text string) (found []envelope, mentioned bool) {
	parts := prefix.Split(strings.Map(dropLayout, text), -1)
	for _, letters := range parts[min(1, len(parts)):] {
		if e, ok := unseal(letters); ok {
			found = append(found, e)
		}
	}
	return found, len(parts) > 1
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
