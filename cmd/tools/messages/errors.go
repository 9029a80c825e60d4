package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"tetrad/cmd/internal/i18n"
)

var (
	hasWord      = regexp.MustCompile(`[a-zA-Z]{2}`)
	verbMeanings = map[byte]string{'d': "a number", 'f': "a number", 'g': "a number", 'q': "a word in quotes", 'w': "another error"}
)

// addError adds the format of a call to usererr.New, with a note of what fills each placeholder.
func (s *source) addError(call *ast.CallExpr, parents []ast.Node) {
	callee, ok := typeutil.Callee(s.pkg.TypesInfo, call).(*types.Func)
	if !ok || callee.FullName() != "tetrad/lattice/usererr.New" {
		return
	}
	format, constant := s.constant(call.Args[0])
	phrase, verbs := i18n.ErrorPhrase(format)
	if !constant || strings.ContainsAny(strings.Join(verbs, ""), "*[") {
		s.fault(call, "an error's format must be a constant, with one argument for each verb")
	}
	note := s.note(call, parents)
	for i, verb := range verbs {
		if meaning := verbMeanings[verb[len(verb)-1]]; meaning != "" {
			note += fmt.Sprintf(" {%d} is %s.", i+1, meaning)
		}
	}
	if _, text := phrase.Split(); hasWord.MatchString(text) {
		s.add(phrase, s.name, strings.TrimSpace(note))
	}
}
