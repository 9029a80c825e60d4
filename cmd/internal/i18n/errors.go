package i18n

import (
	"regexp"
	"strings"
)

// Errors are made in English, by packages that know no catalogue, and the commands print them so.
// The template lists the format of each, with {1}, {2} and so on for its verbs. The window
// translates an error by finding the format that made it.

// longestError bounds the work. A longer error quotes a file at length, and stays in English.
const longestError = 2000

var numbered = regexp.MustCompile(`\{\d+\}`)

// Translators: the operating system says this of a file.
var _ = [...]Phrase{
	"error|no such file or directory", "error|permission denied", "error|is a directory", "error|not a directory",
	"error|no space left on device", "error|read-only file system",
}

func (l *Language) translateError(text string) string {
	if len(l.entries) == 0 || len(text) > longestError {
		return text
	}
	// Of the formats that fit, the one that accounts for most of the text wins.
	var best Phrase
	var bestValues []string
	for phrase := range l.entries {
		context, format := phrase.Split()
		if context != ErrorContext || len(phrase) < len(best) || len(phrase) == len(best) && phrase > best {
			continue
		}
		if values, ok := match(format, text); ok {
			best, bestValues = phrase, values
		}
	}
	if best == "" {
		if place, cause, found := strings.Cut(text, ": "); found {
			return l.translateError(place) + ": " + l.translateError(cause)
		}
		return text
	}
	var pairs []string
	for i, placeholder := range numbered.FindAllString(string(best), -1) {
		pairs = append(pairs, placeholder, l.translateError(bestValues[i])) // it may be a wrapped error
	}
	return strings.NewReplacer(pairs...).Replace(l.translate(best))
}

// match returns the values that make a format into a text, if there are any.
func match(format, text string) (values []string, ok bool) {
	fixed := numbered.Split(format, -1)
	rest, ok := strings.CutPrefix(text, fixed[0])
	if !ok || len(fixed) == 1 {
		return nil, ok && rest == ""
	}
	if rest, ok = strings.CutSuffix(rest, fixed[len(fixed)-1]); !ok {
		return nil, false
	}
	for _, between := range fixed[1 : len(fixed)-1] {
		var value string
		if value, rest, ok = strings.Cut(rest, between); !ok {
			return nil, false
		}
		values = append(values, value)
	}
	values = append(values, rest)
	// A format that begins with a value must not swallow the file and line that stand before it.
	return values, fixed[0] != "" || !strings.Contains(values[0], ": ")
}
