package i18n

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"

	"golang.org/x/text/encoding/unicode"
)

const polish = `# A translation as an editor saves it.
#, fuzzy
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

msgid "Home"
msgstr "Start"

msgctxt "key"
msgid "Home"
msgstr "Początek"

#, fuzzy
msgid "Undo"
msgstr "Zgaduję"

msgid "Redo"
msgstr ""

msgid "{name} leads by {points}"
msgstr ""
"O {points} prowadzi "
"{name}"

msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "jeden ruch"
msgstr[1] "{n} ruchy"
msgstr[2] "{n} ruchów"

msgctxt "level"
msgid "First steps"
msgstr "Pierwsze kroki"

msgctxt "error"
msgid "a list"
msgstr "lista"

msgctxt "error"
msgid "line {1}: {2}"
msgstr "wiersz {1}: {2}"

msgctxt "error"
msgid "{1} is more than {2}"
msgstr "{2} to mniej niż {1}"

msgctxt "error"
msgid "{1} is more than {2} cells"
msgstr "{2} pól to mniej niż {1}"
`

// folderWith returns a folder with files, given as names and texts in turn.
func folderWith(files ...string) fs.FS {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return folder
}

func load(t *testing.T, code, text string) (*Printer, []Message) {
	t.Helper()
	library, _ := OpenLibrary(folderWith(code+".po", text))
	language, notices := library.Load(code)
	return NewPrinter(language), notices
}

func expect(t *testing.T, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestEnglishNeedsNoCatalogue(t *testing.T) {
	p := NewPrinter(English())
	expect(t,
		p.T("key|Home"), "Home",
		p.N("{n} move", "{n} moves", 1), "1 move",
		p.N("{n} move", "{n} moves", 1200), "1,200 moves",
		p.T("{a} and {b}", Text("a", "{b} 100%d"), Term("b", "key|Home")), "{b} 100%d and Home",
		p.T("{name}!", Text("name", "a\x1b[0m\nb")), "a\ufffd[0m b!",
		MsgN("{n} by {who}", "{n} by {who}", 2, Text("who", "Ann")).String(), "2 by Ann",
		p.Say(Message{}), "",
	)
}

func TestAPlayersFileAddsALanguage(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(polish)
	for _, text := range []string{polish, "\ufeff" + strings.ReplaceAll(polish, "\n", "\r\n"), utf16} {
		p, notices := load(t, "pl", text)
		if len(notices) > 0 {
			t.Fatal(notices)
		}
		moves := func(n int) string { return p.N("{n} move", "{n} moves", n) }
		expect(t,
			p.T("Home"), "Start", p.T("key|Home"), "Początek",
			p.T("Undo"), "Undo", p.T("Redo"), "Redo", p.N("{n} star", "{n} stars", 5), "5 stars",
			p.T("{name} leads by {points}", Text("name", "Ola"), Int("points", 3)), "O 3 prowadzi Ola",
			moves(1), "jeden ruch", moves(22), "22 ruchy", moves(12), "12 ruchów", moves(301), "301 ruchów", moves(904), "904 ruchy",
			p.Data("First steps"), "Pierwsze kroki", p.Data("Home"), "Home", p.Data("key|{mine}"), "key|{mine}",
		)
	}
}

func TestErrorsAreTranslatedPartByPart(t *testing.T) {
	p, _ := load(t, "pl", polish)
	tooMany := usererr.New("%d is more than %d cells", 9, 8)
	expect(t,
		p.Err(textfile.WithFileName("a.toml", usererr.New("line %d: %w", 3, tooMany))), "a.toml: wiersz 3: 8 pól to mniej niż 9",
		p.Err(fmt.Errorf("dial: %w, %w", errors.Join(tooMany), &json.MarshalerError{Type: reflect.TypeFor[int](), Err: tooMany})),
		"dial: 8 pól to mniej niż 9, json: error calling MarshalJSON for type int: 8 pól to mniej niż 9",
		p.Err(usererr.New("%s is more than %s", usererr.Term("a list"), "a list")), "a list to mniej niż lista",
		p.Err(usererr.New("%s is more than %s", "x", "{1}")), "{1} to mniej niż x",
		p.Err(usererr.New("line %d: %w", 2, errors.New("a library's own words"))), "wiersz 2: a library's own words",
	)
}

func TestNumbersAndDatesFollowTheLanguage(t *testing.T) {
	library, _ := OpenLibrary(nil)
	when := time.Date(2027, 1, 3, 21, 5, 59, 0, time.FixedZone("", -5*3600))
	for code, want := range map[string]string{
		"en":    "−1,234,567|2048|0.50|25%|3 Jan 2027 21:05",
		"de":    "−1.234.567|2048|0,50|25\u00a0%|03.01.2027 21:05",
		"fr":    "−1\u00a0234\u00a0567|2048|0,50|25\u00a0%|3 janv 2027 21:05",
		"zh-TW": "−1,234,567|2048|0.50|25%|2027-01-03 21:05",
	} {
		language, _ := library.Load(code)
		p := NewPrinter(language)
		expect(t, strings.Join([]string{p.Number(-1234567), p.Digits(2048), p.Decimal(0.5, 2), p.Percent(0.25), p.DateTime(when)}, "|"), want)
	}
}

func TestTheSystemsLocalesFindTheirLanguage(t *testing.T) {
	library, _ := OpenLibrary(folderWith("pt_BR.PO", polish))
	for locales, want := range map[string]string{
		"": "en", "C": "en", "ja-JP": "en", "nb-NO": "en", "en-US de": "en", "ja de-AT": "de", "fr-FR@euro": "fr", "es-419": "es",
		"zh": "zh-CN", "zh-SG": "zh-CN", "zh-Hans-HK": "zh-CN", "zh_tw": "zh-TW", "zh-HK": "zh-TW", "zh-Hant": "zh-TW", "pt": "pt-BR", "../x da": "da",
	} {
		if got, _ := library.Match(strings.Split(locales, " ")...); got != want {
			t.Errorf("%q gives %s, want %s", locales, got, want)
		}
	}
}

func TestAnOwnFileServesItsLanguageAndScript(t *testing.T) {
	for _, c := range []struct{ file, locale, turn, moves string }{
		{"zh_Hans.po", "zh_CN.UTF-8", "own", "0"},
		{"zh_Hans.po", "zh_TW", "", ""},
		{"zh.po", "zh_TW", "", ""},
		{"de_DE.po", "de_DE.UTF-8", "own", "1"},
		{"de_DE.po", "de_AT", "own", "1"},
		{"fr.po", "fr_CA", "own", "0"}, // French takes the singular for 0.
		{"de@formal.po", "de_DE", "", ""},
		{"de@formal.po", "de_DE@formal", "own", "1"},
	} {
		const overlay = `msgid "Your turn" msgstr "own" msgid "{n} move" msgid_plural "{n} moves" msgstr[0] "0" msgstr[1] "1"`
		in := func(folder fs.FS) *Printer {
			library, _ := OpenLibrary(folder)
			code, _ := library.Match(c.locale)
			language, _ := library.Load(code)
			return NewPrinter(language)
		}
		own, shipped := in(folderWith(c.file, overlay)), in(nil)
		expect(t,
			own.T("Your turn"), cmp.Or(c.turn, shipped.T("Your turn")),
			own.N("{n} move", "{n} moves", 0), cmp.Or(c.moves, shipped.N("{n} move", "{n} moves", 0)),
			own.T("Settings"), shipped.T("Settings"),
		)
	}
}

func TestLanguagesGoByTheirOwnNames(t *testing.T) {
	for code, want := range map[string]string{"fr": "Français French", "zh-TW": "繁體中文 Traditional Chinese", "zh-CN": "简体中文 Simplified Chinese", "qaa": "qaa qaa", "de-x-formal": "Deutsch (formal) German (formal)"} {
		own, english := Names(code)
		expect(t, own+" "+english, want)
	}
}

func TestABrokenFileFallsBackToEnglishWithANotice(t *testing.T) {
	rule := func(text string) string { return "msgid \"\"\nmsgstr \"Plural-Forms: " + text + "\\n\"\n" }
	for text, cause := range map[string]string{
		"":                                    "no messages",
		"\x00\x00\x01\x02":                    "not a text file",
		"msgid \"Home\"\nmsgstr “Start”":      "line 2: expected",
		"msgid \"Home\"\nmsgstr \"Sta":        "line 2: expected",
		"\nmsgid \"a\"\nmsgstr \"a \"b\" c\"": "line 3: a quote",
		rule("nplurals=2; plural=7;"):         "Plural-Forms",
		rule("nplurals=2; plural=n>1?1:;"):    "Plural-Forms",
		rule("nplurals=2; plural=" + strings.Repeat("(", 1e5)): "Plural-Forms",
		rule("; charset=EBCDIC-9") + "# \xff":                  `the charset "EBCDIC-9" is unknown`,
		rule("two"):                                            "Plural-Forms",
		strings.Repeat("#\n", 1<<20):                           "too large",
	} {
		p, notices := load(t, "de", text)
		if len(notices) != 1 || !strings.Contains(notices[0].String(), "de.po") || !strings.Contains(notices[0].String(), cause) || p.Language().Code() != "en" {
			t.Errorf("%.40q: in %s, told %v", text, p.Language().Code(), notices)
		}
	}
	if _, notices := OpenLibrary(folderWith("my translation.po", polish)); len(notices) != 1 {
		t.Errorf("a misnamed file brings %v", notices)
	}
}

func TestAWrongTranslationAloneFallsBack(t *testing.T) {
	for _, change := range [][2]string{{"O {points}", "O {punkty}"}, {"O {points}", "O"}, {"O {points}", "{ {points}"}, {`msgstr[2] "{n} ruchów"`, ""}} {
		p, notices := load(t, "pl", strings.Replace(polish, change[0], change[1], 1))
		leads := p.T("{name} leads by {points}", Text("name", "Ola"), Int("points", 3)) == "Ola leads by 3"
		moves := p.N("{n} move", "{n} moves", 2) == "2 moves"
		if len(notices) != 1 || leads == moves || p.T("Home") != "Start" {
			t.Errorf("with %q: told %v, English %v and %v", change[1], notices, leads, moves)
		}
	}
}

func TestThePseudoLanguageLeavesNoPlainWord(t *testing.T) {
	p := NewPrinter(Pseudo())
	expect(t, p.N("{n} go by {who}", "{n} goes by {who}", 2, Text("who", "Al")), "2 ĝööééš βý Åĺ", p.T("Hi {missing}"), "Ĥîî {missing}")
}

func TestRepeatedWordsAllocateNothing(t *testing.T) {
	p, _ := load(t, "pl", polish)
	p.Isolate = true
	now := time.Now()
	allocations := testing.AllocsPerRun(10, func() {
		p.T("{name} leads by {points}", Text("name", "שרה"), Int("points", 3000))
		p.Say(MsgN("{n} move", "{n} moves", 3, Err("cause", fs.ErrNotExist), Date("day", now)))
		p.Data("First steps")
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzCatalogue(f *testing.F) {
	f.Add(polish)
	f.Fuzz(func(t *testing.T, text string) {
		read, _ := readCatalogue(strings.NewReader(text), englishRule)
		p := NewPrinter(&Language{entries: read.entries})
		for phrase := range read.entries {
			if p.N(phrase, "many", len(text)) == "" || p.Err(errors.New(string(phrase))) == "" {
				t.Errorf("%q says nothing", phrase)
			}
		}
	})
}
