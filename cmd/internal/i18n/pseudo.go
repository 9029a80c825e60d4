package i18n

import (
	"regexp"
	"strings"

	"golang.org/x/text/language"
)

// pseudoCode chooses the pseudo-language in the settings file. Android and Chrome use the same code for theirs.
const pseudoCode = "en-XA"

// Pseudo returns a language for testing, which is English with accents and doubled vowels.
// Any plain word that is left in the window has bypassed the catalogue.
func Pseudo() *Language { return &Language{tag: language.English, pseudo: true} }

var (
	smallAccented   = []rune("åβçđéƒĝĥîĵķĺмñöþφŕšţûνŵχýž")
	capitalAccented = []rune("ÅБÇĐÉΓĜĤÎĴĶĹМÑÖÞΦŔŠŢÛΛŴЖÝŽ")

	letterOrPlaceholder = regexp.MustCompile(`\{\w+\}|[A-Za-z]`)
)

// disguise puts text into the pseudo-language. Placeholders stay as they are.
func disguise(text string) string {
	return letterOrPlaceholder.ReplaceAllStringFunc(text, func(found string) string {
		switch letter := found[0]; {
		case letter == '{':
			return found
		case letter <= 'Z':
			return string(capitalAccented[letter-'A'])
		case strings.ContainsAny(found, "aeiou"):
			return strings.Repeat(string(smallAccented[letter-'a']), 2)
		default:
			return string(smallAccented[letter-'a'])
		}
	})
}
