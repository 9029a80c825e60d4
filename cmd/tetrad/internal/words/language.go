package words

import (
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Language is a catalogue of translations, with a way to write numbers and dates.
type Language struct{ tag language.Tag }

// English returns the language of the source, which needs no catalogue.
func English() *Language { return &Language{tag: language.English} }

func (l *Language) translate(phrase Phrase) string {
	return string(phrase[strings.IndexByte(string(phrase), '|')+1:])
}

func (l *Language) translatePlural(one Phrase, other Plural, n int) string {
	if n == 1 {
		return l.translate(one)
	}
	return string(other)
}

func (l *Language) format(arg Arg) string {
	numbers := message.NewPrinter(l.tag)
	switch arg.kind {
	case termArg:
		return l.translate(Phrase(arg.text))
	case intArg:
		return strings.Replace(numbers.Sprint(number.Decimal(arg.whole)), "-", "−", 1)
	case decimalArg:
		return numbers.Sprint(number.Decimal(arg.number, number.Scale(int(arg.places))))
	case percentArg:
		return numbers.Sprint(number.Percent(arg.number))
	case dateArg:
		return time.Unix(arg.whole, 0).UTC().Format("2 Jan 2006")
	case dateTimeArg:
		return time.Unix(arg.whole, 0).UTC().Format("2 Jan 2006, 15:04")
	default:
		return arg.text
	}
}

// Traditional reports whether the language is written in traditional Chinese characters.
func (l *Language) Traditional() bool {
	script, _ := l.tag.Script()
	return script.String() == "Hant"
}
