package i18n

import (
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	maxCatalogueMiB = 1
	// maxText is in bytes. gotext's work grows with the square of a text's length.
	maxText = 8000
)

var (
	placeholder = regexp.MustCompile(`\{\w+\}`)
	poLine      = regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\]|)\s*(".*")$`)
	pluralForms = regexp.MustCompile(`^nplurals *= *([1-6]) *; *plural *=([n\d ?:|&=!<>%()]+);?$`)

	errPluralForms = usererr.New("the Plural-Forms header is not a rule such as nplurals=2; plural=(n != 1);")
)

// catalogue is what a PO file holds.
type catalogue struct {
	entries map[Phrase]entry
	// faulty lists the messages that were left out because their placeholders or plural forms are wrong.
	faulty []Phrase
}

func readCatalogue(r io.Reader) (catalogue, error) {
	text, err := textfile.Read(r, maxCatalogueMiB)
	if err != nil {
		return catalogue{}, err
	}
	if text, err = checked(text); err != nil {
		return catalogue{}, err
	}
	po := gotext.NewPo()
	rule, err := parse(po, text)
	if err != nil {
		return catalogue{}, err
	}
	c := catalogue{entries: map[Phrase]entry{}}
	contexts := po.GetDomain().GetCtxTranslations()
	contexts[""] = po.GetDomain().GetTranslations()
	for context, translations := range contexts {
		for id, translation := range translations {
			if id != "" {
				c.add(InContext(context, id), translation, rule)
			}
		}
	}
	slices.Sort(c.faulty)
	return c, nil
}

// checked does what gotext leaves undone: it refuses a line that makes no sense, where gotext
// would skip it in silence, and takes out the translations that are marked fuzzy.
func checked(text string) (string, error) {
	var kept strings.Builder
	var fuzzy, translating, begun bool
	var length int
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			fuzzy, translating = fuzzy && !translating || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy"), false
			continue
		}
		parts := poLine.FindStringSubmatch(line)
		if parts == nil {
			return "", usererr.New("line %d: expected msgid or msgstr, and text in straight double quotes", i+1)
		}
		if _, err := strconv.Unquote(parts[2]); err != nil {
			return "", usererr.New("line %d: a quote or a backslash within the text needs a backslash before it", i+1)
		}
		if parts[1] != "" {
			length = 0
		}
		if length += len(parts[2]); length > maxText {
			return "", usererr.New("line %d: the text is too long; the limit is %d bytes", i+1, maxText)
		}
		switch keyword := parts[1]; {
		case strings.HasPrefix(keyword, "msgstr"):
			translating = true
		case keyword != "" && translating:
			fuzzy, translating = false, false
		}
		// The header, which comes before any message has begun, counts even if it is fuzzy.
		if !fuzzy || !translating || !begun {
			kept.WriteString(line + "\n")
		}
		begun = begun || parts[1] == "msgid" && parts[2] != `""`
	}
	if kept.Len() == 0 {
		return "", usererr.New("there are no messages in it")
	}
	return kept.String(), nil
}

// pluralRule holds the form for each count below 200. The rules of all languages repeat from 100 on.
type pluralRule struct {
	forms   int
	byCount [200]uint8
}

func (r *pluralRule) form(n int) uint8 {
	count := uint(max(n, -n))
	return r.byCount[min(count, 100+count%100)]
}

// parse reads text into po, and works out its plural rule.
func parse(po *gotext.Po, text string) (rule *pluralRule, err error) {
	defer func() {
		if recover() != nil { // gotext panics on a rule such as n%0
			rule, err = nil, errPluralForms
		}
	}()
	po.Parse([]byte(text))
	header := po.PluralForms
	if header == "" || strings.Contains(header, "INTEGER") { // as the template has it
		header = "nplurals=2; plural=(n != 1);"
	}
	parts := pluralForms.FindStringSubmatch(header)
	if parts == nil {
		return nil, errPluralForms
	}
	expression, err := plurals.Compile(strings.TrimSpace(parts[2]))
	if err != nil {
		return nil, errPluralForms
	}
	rule = &pluralRule{forms: int(parts[1][0] - '0')}
	for n := range rule.byCount {
		form := expression.Eval(uint32(n))
		if form < 0 || form >= rule.forms {
			return nil, errPluralForms
		}
		rule.byCount[n] = uint8(form)
	}
	return rule, nil
}

func (c *catalogue) add(phrase Phrase, translation *gotext.Translation, rule *pluralRule) {
	if strings.Join(slices.Collect(maps.Values(translation.Trs)), "") == "" {
		return
	}
	e := entry{forms: []string{translation.Trs[0]}}
	if translation.PluralID != "" {
		e.rule = rule
		for form := 1; form < rule.forms; form++ {
			e.forms = append(e.forms, translation.Trs[form])
		}
	}
	wanted := Placeholders(translation.ID + translation.PluralID)
	for _, form := range e.forms {
		used := Placeholders(form)
		if e.rule != nil && slices.Contains(wanted, "{n}") {
			used = Placeholders(form + "{n}") // a form may spell its number out, as in "one move"
		}
		unclosed := strings.Count(form, "{")-strings.Count(form, "}") != strings.Count(translation.ID, "{")-strings.Count(translation.ID, "}")
		if form == "" || unclosed || !slices.Equal(used, wanted) {
			c.faulty = append(c.faulty, phrase)
			return
		}
	}
	c.entries[phrase] = e
}

// Placeholders returns the placeholders of a text, with their braces, sorted and once each.
func Placeholders(text string) []string {
	found := placeholder.FindAllString(text, -1)
	slices.Sort(found)
	return slices.Compact(found)
}
