//go:build linux

package i18n

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

type failer interface {
	Fatalf(format string, args ...any)
}

// gnu runs GNU gettext's programs on catalogues in a folder.
type gnu struct{ dir, locale string }

func (g gnu) compile(name, text string) error {
	folder := filepath.Join(g.dir, name, "LC_MESSAGES")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	msgfmt := exec.Command("msgfmt", "-o", filepath.Join(folder, "tetrad.mo"), "-")
	msgfmt.Stdin = strings.NewReader(text)
	if output, err := msgfmt.CombinedOutput(); err != nil {
		return fmt.Errorf("msgfmt: %w: %s", err, output)
	}
	return nil
}

func (g gnu) ask(t failer, program string, args ...string) string {
	command := exec.Command(program, append([]string{"-d", "tetrad"}, args...)...)
	// glibc ignores LANGUAGE in a locale named C, which may be the only one installed, so it gets another name.
	if err := os.Symlink("/usr/lib/locale/C.utf8", filepath.Join(g.dir, "xx.utf8")); err != nil && !os.IsExist(err) {
		t.Fatalf("%v", err)
	}
	command.Env = []string{"LOCPATH=" + g.dir, "LC_ALL=xx.utf8", "LANGUAGE=" + g.locale, "TEXTDOMAINDIR=" + g.dir}
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return string(output)
}

// compare asks gettext and a Library the same questions, about files that are named without their extension.
func compare(t failer, dir, locale string, files map[string]string, counts ...int) {
	g, folder := gnu{dir, locale}, fstest.MapFS{}
	for name, text := range files {
		if err := g.compile(name, text); err != nil {
			t.Fatalf("%v", err)
		}
		folder[name+".po"] = &fstest.MapFile{Data: []byte(text)}
	}
	library, misnamed := OpenLibrary(folder)
	code, _ := library.Match(locale)
	language, notices := library.Load(code)
	if len(misnamed)+len(notices) > 0 {
		t.Fatalf("told %v %v", misnamed, notices)
	}
	same := func(question any, got, want string) {
		if got != want {
			t.Fatalf("%v in %s is %q, but gettext says %q", question, locale, got, want)
		}
	}
	if g.ask(t, "gettext", "a")+g.ask(t, "ngettext", "one", "many", "1") == "aone" {
		t.Fatalf("gettext translates nothing, so the comparison is empty")
	}
	for _, id := range []string{"a", "b", "c", "d"} {
		same(id, language.translate(Phrase(id)), g.ask(t, "gettext", id))
	}
	same("key|a", language.translate("key|a"), g.ask(t, "gettext", "-c", "key", "a"))
	for _, n := range counts {
		same(n, language.translatePlural("one", "many", n), g.ask(t, "ngettext", "one", "many", strconv.Itoa(n)))
	}
}

func header(charset, rule string) string {
	return "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" + charset + "\\n\"\n\"Plural-Forms: " + cmp.Or(rule, "nplurals=2; plural=n!=1;") + "\\n\"\n"
}

const sixForms = `msgid "one" msgid_plural "many" msgstr[0] "0" msgstr[1] "1" msgstr[2] "2" msgstr[3] "3" msgstr[4] "4" msgstr[5] "5"`

func TestAFileMeansWhatItDoesToGettext(t *testing.T) {
	utf8, a := header("UTF-8", ""), "msgid \"a\"\nmsgstr "
	for name, text := range map[string]string{
		"obsolete":          utf8 + "#, fuzzy\n#~| msgid \"x\"\n#~ msgid \"b\"\n#~ msgstr \"old\"\n\n" + a + `"A"`,
		"fuzzy":             "#, fuzzy\n" + utf8 + "#, c-format,fuzzy\n\n#| msgid \"x\"\nmsgid \"b\" msgstr \"B\"\n# fuzzy\n#, not-fuzzy\n" + a + `"A"`,
		"adjacent strings":  utf8 + `msgid "" "a" msgstr"x" "y""z"` + "\n\"!\"\nmsgctxt\n\"k\" \"ey\"\n" + a + "\n\"K\"",
		"trailing comments": utf8 + "msgid \"a\"\nmsgstr \"#A\" #, fuzzy\nmsgid \"b\"\nmsgstr \"B\"",
		"escapes":           utf8 + a + `"\t\"\\n\n\303\251\xc3\xa9\7" "\303" "\251"` + "\nmsgid \"b\"\nmsgstr \"one \\\nline\"",
		"untranslated":      utf8 + a + "\"A\"\nmsgid \"b\"\nmsgstr \"\"\nmsgid \"one\"\nmsgid_plural \"many\"\nmsgstr [ 0 ] \"\"\nmsgstr[1] \"\"",
		"no plural":         utf8 + `msgid "one" msgstr "uno"`,
		"Latin-2":           "# charset=KOI8-R\n" + header("ISO-\"\n\"8859-2", "") + a + "\"Na \xf8ad\xec \\370\"",
		"KOI8-R":            header("koi8-r", "") + a + "\"\xc8\xcf\xc4\"",
		"CP850":             header("CP850", "") + a + "\"\x82\"",
		"Big5":              header("CP950", "") + a + "\"\xa5\\\"", // whose second byte is a backslash
		"Shift JIS":         header("Shift_JIS", "") + a + "\"\x95\\\"",
		"Polish": header("UTF-8", "nplurals=4; plural=(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : n!=1 && (n%10>=0 && n%10<=1) || (n%10>=5 && n%10<=9) || (n%100>=12 && n%100<=14) ? 2 : 3);") +
			`msgid "one" msgid_plural "many" msgstr[0] "0" msgstr[1] "1" msgstr[2] "2" msgstr[3] ""`,
		"Romanian": header("UTF-8", "nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2);;") + sixForms,
		"millions": header("UTF-8", "nplurals=3; plural=n<=1 ? 0 : n%1000000==0 ? 1 : 2") + sixForms,
	} {
		t.Run(name, func(t *testing.T) {
			compare(t, t.TempDir(), "it", map[string]string{"it": text}, 0, 1, 2, 12, 125, 2000000)
		})
	}
}

func TestLocalesFallBackAsInGettext(t *testing.T) {
	file := func(name, ids string) string {
		text := header("UTF-8", "")
		for _, id := range ids {
			text += fmt.Sprintf("msgid \"%c\" msgstr %q\n", id, name)
		}
		return text
	}
	for locale, names := range map[string][]string{
		"de_DE.UTF-8":          {"de_DE", "de"},
		"pt_AO":                {"pt"},
		"sr_RS.UTF-8@latin":    {"sr_RS@latin", "sr@latin", "sr"},
		"ca_ES.UTF-8@valencia": {"ca_ES@valencia", "ca@valencia", "ca_ES", "ca"},
		"fr_FR@euro":           {"fr_FR", "fr"},
	} {
		files := map[string]string{"sr@ijekavian": file("unasked", "abcd")}
		for i, name := range names {
			files[name] = file(name, "abcd"[:i+1])
		}
		compare(t, t.TempDir(), locale, files)
	}
}

func TestAnyPluralRuleChoosesAsGettextDoes(t *testing.T) {
	var draw func(t *rapid.T, depth int) string
	draw = func(t *rapid.T, depth int) string {
		if depth == 0 {
			return rapid.SampledFrom([]string{"n", "n%10", "n/7", "!n", "0", "1", "3", "012", "100"}).Draw(t, "operand")
		}
		form := rapid.SampledFrom(strings.Fields("x||x x&&x x==x x!=x x<x x<=x x>x x>=x x+x x-x x*x x?x:x !(x) (x)")).Draw(t, "form")
		for range strings.Count(form, "x") {
			form = strings.Replace(form, "x", draw(t, depth-1), 1)
		}
		return form
	}
	// Each seed costs several processes, so there are fewer than rapid.Check would try.
	rules := rapid.Custom(func(t *rapid.T) string { return draw(t, 3) })
	for seed := range 30 {
		rule := "nplurals=6; plural=(" + rules.Example(seed) + ")%6;"
		t.Run(rule, func(t *testing.T) {
			compare(t, t.TempDir(), "it", map[string]string{"it": header("UTF-8", rule) + sixForms}, 0, 1, 3, 12, 345)
		})
	}
}

func TestWhatMsgfmtRefusesIsRefusedWithItsLine(t *testing.T) {
	for _, text := range []string{
		`msgid "a"`, `msgstr "A"`, "msgid \"a\" msgstr \"A\"\nmsgid \"a\" msgstr \"B\"", `msgid "a" msgstr "\q"`, `msgid "a" msgstr[0] "A"`,
		`msgid "a" msgid_plural "b" msgstr "A"`, `msgid "a" msgid_plural "b" msgstr[0] "A" msgstr[2] "B"`, `msgid "a" msgstr 'A'`,
	} {
		text = header("UTF-8", "") + text
		_, err := readCatalogue(strings.NewReader(text), englishRule)
		if gnuErr := (gnu{dir: t.TempDir()}).compile("it", text); gnuErr == nil || err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("line %d: ", strings.Count(text, "\n")+1)) {
			t.Errorf("%s\ngives %v, and %v", text, err, gnuErr)
		}
	}
}
