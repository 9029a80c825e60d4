package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"tetrad/cmd/internal/i18n"
)

const (
	i18nPackage = "tetrad/cmd/internal/i18n"
	noteMark    = "Translators:"
)

// source is a Go file that is being searched for messages.
type source struct {
	*template
	pkg  *packages.Package
	name string
	// notes holds each note to the translator, by the line that follows it.
	notes map[int]string
	// last is the phrase that was found most recently.
	last   *message
	faults []error
}

// addCode adds every constant of type i18n.Phrase or usererr.Term, and the format of every error, in some packages.
func (t *template) addCode(root string, patterns ...string) error {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: mode}, patterns...)
	if err != nil {
		return err
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	var faults []error
	for _, pkg := range loaded {
		for _, fault := range pkg.Errors {
			faults = append(faults, fault)
		}
		for _, file := range pkg.Syntax {
			s := newSource(t, pkg, file)
			ast.PreorderStack(file, nil, s.visit)
			faults = append(faults, s.faults...)
		}
	}
	return errors.Join(faults...)
}

func newSource(t *template, pkg *packages.Package, file *ast.File) *source {
	name := path.Join(strings.TrimPrefix(pkg.PkgPath, "tetrad/"), filepath.Base(pkg.Fset.Position(file.Pos()).Filename))
	s := &source{template: t, pkg: pkg, name: name, notes: map[int]string{}}
	for _, comment := range file.Comments {
		if _, note, found := strings.Cut(comment.Text(), noteMark); found {
			s.notes[pkg.Fset.Position(comment.End()).Line+1] = strings.Join(strings.Fields(note), " ")
		}
	}
	return s
}

func (s *source) visit(node ast.Node, parents []ast.Node) bool {
	expr, ok := node.(ast.Expr)
	if !ok {
		return true
	}
	if text, ok := s.constant(expr); ok {
		switch {
		case text == "":
		case s.is(expr, "Phrase"):
			s.last = s.add(i18n.Phrase(text), s.name, s.note(expr, parents))
		case s.is(expr, "Plural"):
			s.addPlural(expr, text)
		case s.pkg.TypesInfo.TypeOf(expr).String() == "tetrad/lattice/usererr.Term":
			s.add(i18n.InContext(i18n.ErrorContext, text), s.name, "Fills a placeholder of another error.")
		}
		return false
	}
	if call, ok := expr.(*ast.CallExpr); ok {
		s.check(call)
		s.addError(call, parents)
	}
	return true
}

// addPlural joins a plural to the phrase that was found just before it.
func (s *source) addPlural(expr ast.Expr, text string) {
	switch {
	case s.last == nil:
		s.fault(expr, "a plural must follow its phrase")
	case s.last.plural != "" && s.last.plural != text:
		s.fault(expr, "%q already has the plural %q", s.last.phrase, s.last.plural)
	default:
		s.last.plural = text
	}
}

// check finds calls that the catalogue cannot serve: a phrase made at run time, or placeholders without arguments.
func (s *source) check(call *ast.CallExpr) {
	if s.pkg.TypesInfo.Types[call.Fun].IsType() {
		if s.is(call, "Phrase") && s.pkg.PkgPath != i18nPackage {
			s.fault(call, "a phrase must be a constant")
		}
		return
	}
	callee := typeutil.Callee(s.pkg.TypesInfo, call)
	if callee == nil || callee.Pkg() == nil || callee.Pkg().Path() != i18nPackage || !slices.Contains([]string{"T", "N", "Msg", "MsgN"}, callee.Name()) {
		return
	}
	var wanted, given string
	for _, arg := range call.Args {
		text, known := s.constant(arg)
		switch maker, made := arg.(*ast.CallExpr); {
		case known && s.is(arg, "Plural"):
			wanted, given = wanted+text+"{n}", given+"{n}"
		case known:
			wanted += text
		case made && s.is(arg, "Arg") && len(maker.Args) > 1:
			name, _ := s.constant(maker.Args[0])
			given += "{" + name + "}"
		case s.is(arg, "Phrase") || s.is(arg, "Arg") || call.Ellipsis.IsValid():
			return // only running it can tell
		}
	}
	for _, placeholder := range i18n.Placeholders(wanted) {
		if !strings.Contains(given, placeholder) {
			s.fault(call, "no argument fills %s", placeholder)
		}
	}
}

// note returns the note above an expression, or else above the nearest code around it that has one.
func (s *source) note(expr ast.Expr, parents []ast.Node) string {
	for _, node := range slices.Backward(append(parents[1:len(parents):len(parents)], expr)) {
		if note := s.notes[s.pkg.Fset.Position(node.Pos()).Line]; note != "" {
			return note
		}
	}
	return ""
}

func (s *source) constant(expr ast.Expr) (string, bool) {
	value := s.pkg.TypesInfo.Types[expr].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

// is reports whether an expression has one of the types of package i18n.
func (s *source) is(expr ast.Expr, typeName string) bool {
	named, ok := types.Unalias(s.pkg.TypesInfo.TypeOf(expr)).(*types.Named)
	return ok && named.Obj().Name() == typeName && named.Obj().Pkg().Path() == i18nPackage
}

func (s *source) fault(at ast.Node, format string, args ...any) {
	s.faults = append(s.faults, fmt.Errorf("%s:%d: %s", s.name, s.pkg.Fset.Position(at.Pos()).Line, fmt.Sprintf(format, args...)))
}
