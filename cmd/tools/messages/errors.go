package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"tetrad/cmd/internal/i18n"
)

// terminalOnly lists the packages whose errors never reach the window.
var terminalOnly = []string{"tetrad/cmd/internal/cli", "tetrad/cmd/internal/platform"}

var (
	verb    = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)
	hasWord = regexp.MustCompile(`[a-zA-Z]{2}`)

	verbMeanings = map[byte]string{'d': "a number", 'f': "a number", 'g': "a number", 'q': "a word in quotes", 'w': "another error"}
)

// addError adds the format of a call that makes an error. So that part of an error can be
// made apart from it, a call to fmt.Sprintf counts too if it has a note to the translator.
func (s *source) addError(call *ast.CallExpr, parents []ast.Node) {
	callee, ok := typeutil.Callee(s.pkg.TypesInfo, call).(*types.Func)
	if !ok || len(call.Args) == 0 || slices.ContainsFunc(terminalOnly, func(tree string) bool { return strings.HasPrefix(s.pkg.PkgPath, tree) }) {
		return
	}
	name, note := callee.FullName(), s.note(call, parents)
	if name != "errors.New" && name != "fmt.Errorf" && (name != "fmt.Sprintf" || note == "") {
		return
	}
	text, _ := s.constant(call.Args[0])
	if name != "errors.New" {
		var legend string
		text, legend = numberVerbs(text)
		note = strings.TrimSpace(note + " " + legend)
	}
	if hasWord.MatchString(text) {
		s.add(i18n.InContext(i18n.ErrorContext, text), s.name, note)
	}
}

// numberVerbs turns the verbs of a format into placeholders, and says what fills them where it can.
func numberVerbs(format string) (text, legend string) {
	var count int
	var meanings []string
	text = verb.ReplaceAllStringFunc(format, func(found string) string {
		if found == "%%" {
			return "%"
		}
		count++
		if meaning := verbMeanings[found[len(found)-1]]; meaning != "" {
			meanings = append(meanings, fmt.Sprintf("{%d} is %s.", count, meaning))
		}
		return fmt.Sprintf("{%d}", count)
	})
	return text, strings.Join(meanings, " ")
}
