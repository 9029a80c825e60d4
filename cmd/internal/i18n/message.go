// Package i18n puts the window's text into the player's language.
//
// Code holds English, as Phrase constants. `make messages` collects them into a gettext
// template, and a Printer looks them up in a Language when they are drawn.
package i18n

import "time"

// Phrase is a whole sentence or label in English, not yet translated. Every string constant
// that is used as a Phrase goes into the template, with any note to the translator above it.
//
// A phrase may hold placeholders, as in "{name} leads by {points}". One that is ambiguous
// begins with a context and a bar, as in "key|Home".
type Phrase string

// Plural is the English plural of the Phrase that stands before it in a call or a literal.
type Plural string

// mostArgs keeps a Message a plain value, which can be compared and made without allocating.
const mostArgs = 6

// Message is a phrase with its arguments, to be translated when it is drawn. The zero Message says nothing.
type Message struct {
	phrase Phrase
	plural Plural
	count  int
	args   [mostArgs]Arg
}

// Msg returns a message with up to six arguments.
func Msg(phrase Phrase, args ...Arg) Message {
	m := Message{phrase: phrase}
	copy(m.args[:], args)
	return m
}

// MsgN returns a message whose form depends on a count, which fills the placeholder {n}.
func MsgN(one Phrase, other Plural, n int, args ...Arg) Message {
	m := Msg(one, args...)
	m.plural, m.count = other, n
	return m
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.phrase == "" }

// String returns the message in English.
func (m Message) String() string { return NewPrinter(English()).Say(m) }

// Arg fills the placeholder that has its name.
type Arg struct {
	name    string
	kind    argKind
	places  uint8
	text    string
	err     error
	number  float64
	integer int64
}

type argKind uint8

const (
	textArg argKind = iota
	termArg
	dataArg
	errorArg
	intArg
	digitsArg
	decimalArg
	percentArg
	dateArg
	timeArg
	dateTimeArg
	monthArg
	weekdayArg
)

// Text is an argument that is shown as it is: a name, a path, a move, or text that is already translated.
func Text(name, text string) Arg { return Arg{name: name, kind: textArg, text: text} }

// Term is an argument that is itself translated, such as the name of a game.
func Term(name string, term Phrase) Arg { return Arg{name: name, kind: termArg, text: string(term)} }

// Data is an argument that is text from a data file. See Printer.Data.
func Data(name, text string) Arg { return Arg{name: name, kind: dataArg, text: text} }

// Err is an argument that is an error. See Printer.Err.
func Err(name string, err error) Arg { return Arg{name: name, kind: errorArg, err: err} }

// Int is an argument that is a whole number.
func Int(name string, n int) Arg { return Arg{name: name, kind: intArg, integer: int64(n)} }

// Digits is an argument that is a whole number whose thousands are not grouped, such as a tile or a year.
func Digits(name string, n int) Arg { return Arg{name: name, kind: digitsArg, integer: int64(n)} }

// Decimal is an argument that is a number with some decimal places.
func Decimal(name string, x float64, places uint8) Arg {
	return Arg{name: name, kind: decimalArg, number: x, places: places}
}

// Percent is an argument that is a share from 0 to 1, shown as a whole percentage with its sign.
func Percent(name string, share float64) Arg { return Arg{name: name, kind: percentArg, number: share} }

// Date is an argument that is the day of a time, in the time's own zone.
func Date(name string, t time.Time) Arg { return Arg{name: name, kind: dateArg, integer: wallClock(t)} }

// Month is the name of a time's month.
func Month(name string, t time.Time) Arg {
	return Arg{name: name, kind: monthArg, integer: wallClock(t)}
}

// Time is an argument that is the hour and minute of a time.
func Time(name string, t time.Time) Arg { return Arg{name: name, kind: timeArg, integer: wallClock(t)} }

// DateTime is Date with the hour and minute.
func DateTime(name string, t time.Time) Arg {
	return Arg{name: name, kind: dateTimeArg, integer: wallClock(t)}
}

// wallClock returns the Unix time at which a clock in UTC shows the same minute as t.
func wallClock(t time.Time) int64 {
	_, offset := t.Zone()
	return t.Truncate(time.Minute).Unix() + int64(offset)
}
