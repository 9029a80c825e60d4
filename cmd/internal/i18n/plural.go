package i18n

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

// pluralRule chooses a plural form, by the C expression in a Plural-Forms header.
type pluralRule struct {
	expression expression
	// used lists the forms that whole numbers take. Polish and others have one more, for fractions.
	used []int
}

// expression computes as gettext does, in unsigned integers.
type expression func(n uint64) uint64

var (
	englishRule = &pluralRule{func(n uint64) uint64 { return truth(n != 1) }, []int{0, 1}}

	pluralCount = regexp.MustCompile(`nplurals\s*=\s*(\d+)`)
	pluralText  = regexp.MustCompile(`plural\s*=([^;\n]*)`)
	pluralToken = regexp.MustCompile(`\d+|[=!<>]=|&&|\|\||\S`)

	errPluralForms = usererr.New("the Plural-Forms header is not a rule such as nplurals=2; plural=(n != 1);")
)

// pluralRuleOf returns the rule in a header, or fallback if there is none. Like msgfmt --check, it tries the counts up to 1,000.
func pluralRuleOf(header string, fallback *pluralRule) (*pluralRule, error) {
	const longestRule = 2000 // Arabic's has 100 characters.
	count, text := pluralCount.FindStringSubmatch(header), pluralText.FindStringSubmatch(header)
	if count == nil && !strings.Contains(header, "Plural-Forms") || strings.Contains(header, "nplurals=INTEGER") { // as the template has it
		return fallback, nil
	}
	if count == nil || text == nil || len(text[1]) > longestRule {
		return nil, errPluralForms
	}
	p := pluralParser{tokens: pluralToken.FindAllString(text[1], -1)}
	rule := &pluralRule{expression: p.conditional()}
	forms, err := strconv.ParseUint(count[1], 10, 8)
	if err != nil || p.failed || len(p.tokens) > 0 {
		return nil, errPluralForms
	}
	for n := range uint64(1001) {
		form := rule.expression(n)
		if form >= forms {
			return nil, errPluralForms
		}
		rule.used = append(rule.used, int(form))
	}
	slices.Sort(rule.used)
	rule.used = slices.Compact(rule.used)
	return rule, nil
}

// choose returns the form for a count. As in gettext, the first stands in for one that is missing.
func (r *pluralRule) choose(forms []string, n int) string {
	if i := r.expression(uint64(max(n, -n))); i < uint64(len(forms)) && forms[i] != "" {
		return forms[i]
	}
	return forms[0]
}

// operators holds C's binary operators, from the loosest binding to the tightest.
var operators = []map[string]func(a, b uint64) uint64{
	{"||": func(a, b uint64) uint64 { return truth(a != 0 || b != 0) }},
	{"&&": func(a, b uint64) uint64 { return truth(a != 0 && b != 0) }},
	{"==": func(a, b uint64) uint64 { return truth(a == b) }, "!=": func(a, b uint64) uint64 { return truth(a != b) }},
	{
		"<": func(a, b uint64) uint64 { return truth(a < b) }, "<=": func(a, b uint64) uint64 { return truth(a <= b) },
		">": func(a, b uint64) uint64 { return truth(a > b) }, ">=": func(a, b uint64) uint64 { return truth(a >= b) },
	},
	{"+": func(a, b uint64) uint64 { return a + b }, "-": func(a, b uint64) uint64 { return a - b }},
	{ // Dividing by 0, which stops gettext, divides by 1.
		"*": func(a, b uint64) uint64 { return a * b },
		"/": func(a, b uint64) uint64 { return a / max(b, 1) }, "%": func(a, b uint64) uint64 { return a % max(b, 1) },
	},
}

func truth(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

// pluralParser compiles an expression by recursive descent.
type pluralParser struct {
	tokens []string
	failed bool
}

func (p *pluralParser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *pluralParser) next() string {
	token := p.peek()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return token
}

func (p *pluralParser) expect(token string) { p.failed = p.next() != token || p.failed }

func (p *pluralParser) conditional() expression {
	condition := p.binary(0)
	if p.peek() != "?" {
		return condition
	}
	p.next()
	then := p.conditional()
	p.expect(":")
	otherwise := p.conditional()
	return func(n uint64) uint64 {
		if condition(n) != 0 {
			return then(n)
		}
		return otherwise(n)
	}
}

func (p *pluralParser) binary(level int) expression {
	if level == len(operators) {
		return p.operand()
	}
	result := p.binary(level + 1)
	for operators[level][p.peek()] != nil {
		left, operator := result, operators[level][p.next()]
		right := p.binary(level + 1)
		result = func(n uint64) uint64 { return operator(left(n), right(n)) }
	}
	return result
}

func (p *pluralParser) operand() expression {
	switch token := p.next(); token {
	case "n":
		return func(n uint64) uint64 { return n }
	case "!":
		operand := p.operand()
		return func(n uint64) uint64 { return truth(operand(n) == 0) }
	case "(":
		inner := p.conditional()
		p.expect(")")
		return inner
	default:
		number, err := strconv.ParseUint(token, 10, 64)
		p.failed = p.failed || err != nil
		return func(uint64) uint64 { return number }
	}
}
