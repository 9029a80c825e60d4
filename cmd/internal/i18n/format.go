package i18n

import (
	"strings"
	"time"
	"unicode"

	"github.com/goodsign/monday"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"tetrad/lattice/textfile"
)

// format writes an argument in the language.
func (l *Language) format(arg Arg) string {
	switch arg.kind {
	case termArg:
		return l.translate(Phrase(arg.text))
	case dataArg:
		return l.translateData(arg.text)
	case errorArg:
		return l.translateError(arg.err)
	case intArg:
		return l.number(number.Decimal(arg.integer))
	case digitsArg:
		return l.number(number.Decimal(arg.integer, number.NoSeparator()))
	case decimalArg:
		return l.number(number.Decimal(arg.number, number.Scale(int(arg.places))))
	case percentArg:
		return l.number(number.Percent(arg.number))
	case dateArg:
		return l.date(arg.integer)
	case timeArg:
		return l.timeOfDay(arg.integer)
	case dateTimeArg:
		return l.date(arg.integer) + " " + l.timeOfDay(arg.integer)
	case monthArg:
		return monday.Format(time.Unix(arg.integer, 0).UTC(), "January", l.calendar())
	case weekdayArg:
		return monday.Format(time.Unix(arg.integer, 0).UTC(), "Mon", l.calendar())
	default:
		return withoutControls(arg.text)
	}
}

// withoutControls leaves ordinary text alone, since it may be a translation with no-break spaces.
func withoutControls(text string) string {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return textfile.Printable(text)
	}
	return text
}

func (l *Language) number(n number.Formatter) string {
	return strings.Replace(message.NewPrinter(l.tag).Sprint(n), "-", "−", 1)
}

func (l *Language) date(unix int64) string {
	layout, ok := monday.MediumFormatsByLocale[l.calendar()]
	if !ok {
		layout = time.DateOnly
	}
	// A month in letters needs no zero before its day.
	return monday.Format(time.Unix(unix, 0).UTC(), strings.Replace(layout, "02 Jan", "2 Jan", 1), l.calendar())
}

func (l *Language) timeOfDay(unix int64) string {
	layout, ok := monday.TimeFormatsByLocale[l.calendar()]
	if !ok {
		layout = "15:04"
	}
	return monday.Format(time.Unix(unix, 0).UTC(), layout, l.calendar())
}

// calendar returns the locale for dates. The game's English is British.
func (l *Language) calendar() monday.Locale {
	if l.tag == language.English {
		return monday.LocaleEnGB
	}
	base, _ := l.tag.Base()
	region, _ := l.tag.Region()
	return monday.Locale(base.String() + "_" + region.String())
}
