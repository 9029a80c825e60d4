package i18n

import (
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// memoLimit bounds the strings that a Printer remembers; past it they are all made anew.
const memoLimit = 4096

// Printer makes text in one language. It remembers its results, so that a steady frame
// allocates nothing, and is therefore for one goroutine only.
type Printer struct {
	// Isolate puts invisible marks around an argument that runs from right to left, so that it
	// cannot reorder its sentence. The window needs them; a terminal does not.
	Isolate bool

	language *Language
	values   map[Arg]string
	texts    map[string]string
	buffer   []byte
}

// NewPrinter returns a printer for a language.
func NewPrinter(language *Language) *Printer {
	return &Printer{language: language, values: map[Arg]string{}, texts: map[string]string{}}
}

// Language returns the language in which the printer writes.
func (p *Printer) Language() *Language { return p.language }

// T translates a phrase and fills in its placeholders.
func (p *Printer) T(phrase Phrase, args ...Arg) string {
	return p.fill(p.language.translate(phrase), 0, args)
}

// N is T for a phrase whose form depends on a count, which fills the placeholder {n}.
func (p *Printer) N(one Phrase, other Plural, n int, args ...Arg) string {
	return p.fill(p.language.translatePlural(one, other, n), n, args)
}

// Say translates a message.
func (p *Printer) Say(m Message) string {
	if m.plural != "" {
		return p.N(m.phrase, m.plural, m.count, m.args[:]...)
	}
	return p.T(m.phrase, m.args[:]...)
}

// Verbatim returns text that no language changes, such as a player's name or a path.
// It tells the tests that the text has not just missed the catalogue.
func (p *Printer) Verbatim(text string) string { return p.value(Text("", text)) }

// Data returns text from a data file, such as a level's name: translated if it ships with
// the game, and as it is if the player wrote it.
func (p *Printer) Data(text string) string { return p.value(Data("", text)) }

// Err returns an error's text, translated as far as it is made of this program's own words.
func (p *Printer) Err(err error) string { return p.value(Err("", err)) }

// Number returns a whole number with its thousands grouped.
func (p *Printer) Number(n int) string { return p.value(Int("", n)) }

// Digits returns a whole number whose thousands are not grouped.
func (p *Printer) Digits(n int) string { return p.value(Digits("", n)) }

// Decimal returns a number with some decimal places.
func (p *Printer) Decimal(x float64, places uint8) string { return p.value(Decimal("", x, places)) }

// Percent returns a share from 0 to 1 as a whole percentage.
func (p *Printer) Percent(share float64) string { return p.value(Percent("", share)) }

// Date returns the day of a time, such as "31 Jan 2027".
func (p *Printer) Date(t time.Time) string { return p.value(Date("", t)) }

// Weekday returns the short name of a time's day of the week.
func (p *Printer) Weekday(t time.Time) string {
	return p.value(Arg{kind: weekdayArg, integer: wallClock(t)})
}

// DateTime returns the day, hour and minute of a time.
func (p *Printer) DateTime(t time.Time) string { return p.value(DateTime("", t)) }

// fill replaces the placeholders of a pattern. What it puts in is not searched for more.
func (p *Printer) fill(pattern string, n int, args []Arg) string {
	if p.language.pseudo {
		pattern = p.value(Data("", pattern))
	}
	if !strings.Contains(pattern, "{") {
		return pattern
	}
	p.buffer = p.buffer[:0]
	for pattern != "" {
		before, rest, _ := strings.Cut(pattern, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			break
		}
		p.buffer = append(p.buffer, before...)
		p.insert(p.value(argNamed(name, n, args)))
		pattern = after
	}
	p.buffer = append(p.buffer, pattern...)
	text, ok := p.texts[string(p.buffer)]
	if !ok {
		text = string(p.buffer)
		remember(p.texts, text, text)
	}
	return text
}

func (p *Printer) insert(value string) {
	// The mark keeps a number at the end of a name with that name.
	const isolate, rightToLeftMark, endIsolate = "\u2068", "\u200f", "\u2069"
	if p.Isolate && strings.ContainsFunc(value, runsLeft) {
		p.buffer = append(append(append(p.buffer, isolate...), value...), rightToLeftMark+endIsolate...)
	} else {
		p.buffer = append(p.buffer, value...)
	}
}

// runsLeft reports whether a character runs from right to left, or makes others do so.
func runsLeft(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.RLO
}

func argNamed(name string, n int, args []Arg) Arg {
	for i := range args {
		if args[i].name == name {
			return args[i]
		}
	}
	if name == "n" {
		return Int("", n)
	}
	return Text("", "{"+name+"}")
}

func (p *Printer) value(arg Arg) string {
	arg.name = ""
	text, ok := p.values[arg]
	if !ok {
		if text = p.language.format(arg); p.language.pseudo {
			text = disguise(text)
		}
		remember(p.values, arg, text)
	}
	return text
}

func remember[K comparable](memo map[K]string, key K, text string) {
	if len(memo) >= memoLimit {
		clear(memo)
	}
	memo[key] = text
}
