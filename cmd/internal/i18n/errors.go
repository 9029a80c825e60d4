package i18n

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// Translators: the operating system says this of a file.
var _ = [...]Phrase{
	"error|no such file or directory", "error|permission denied", "error|is a directory", "error|not a directory",
	"error|no space left on device", "error|read-only file system",
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)

// ErrorPhrase returns the phrase for an error's format, which has {1}, {2} and so on in place of the verbs.
func ErrorPhrase(format string) (phrase Phrase, verbs []string) {
	text := formatVerb.ReplaceAllStringFunc(format, func(verb string) string {
		if verb == "%%" {
			return "%"
		}
		verbs = append(verbs, verb)
		return fmt.Sprintf("{%d}", len(verbs))
	})
	return InContext(ErrorContext, text), verbs
}

// translateError translates an error and those that it wraps. A library's own words stay in English.
func (l *Language) translateError(err error) string {
	var causes []error
	switch err := err.(type) { //nolint:errorlint // Each link of the chain is worded by itself.
	case *usererr.Error:
		phrase, verbs := ErrorPhrase(err.Format)
		var pairs []string
		for i, verb := range verbs {
			value := fmt.Sprintf(verb, err.Args[i])
			switch arg := err.Args[i].(type) {
			case usererr.Term:
				value = l.translate(InContext(ErrorContext, string(arg)))
			case error:
				value = l.translateError(arg)
			}
			pairs = append(pairs, fmt.Sprintf("{%d}", i+1), value)
		}
		return textfile.Printable(strings.NewReplacer(pairs...).Replace(l.translate(phrase)))
	case *fs.PathError:
		return textfile.Printable(err.Path) + ": " + l.translateError(err.Err)
	case interface{ Unwrap() error }:
		causes = []error{err.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = err.Unwrap()
	}
	// Any other wrapper keeps its own words around its causes.
	var pairs []string
	for _, cause := range causes {
		if cause != nil && cause.Error() != "" {
			pairs = append(pairs, cause.Error(), l.translateError(cause))
		}
	}
	return textfile.Printable(strings.NewReplacer(pairs...).Replace(l.translate(InContext(ErrorContext, err.Error()))))
}
