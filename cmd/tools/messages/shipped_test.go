package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"tetrad/cmd/internal/i18n"
)

var everything = sync.OnceValues(func() (*template, error) { return collect(root) })

func current(t *testing.T) *template {
	t.Helper()
	found, err := everything()
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheTemplateIsCurrent(t *testing.T) {
	if current(t).String() != read(t, "assets/locale/tetrad.pot") {
		t.Error("the template is out of date; run make messages")
	}
}

func TestNoCatalogueMissesAMessage(t *testing.T) {
	library, _ := i18n.OpenLibrary(nil)
	for _, code := range slices.DeleteFunc(library.Codes(), func(code string) bool { return code == i18n.English().Code() }) {
		language, notices := library.Load(code)
		for _, notice := range notices {
			t.Error(notice)
		}
		missing := slices.DeleteFunc(slices.Clone(current(t).messages), func(m *message) bool { return language.Translates(m.phrase) })
		if len(missing) > 0 {
			t.Errorf("%s lacks %d messages, such as %q", code, len(missing), missing[0].phrase)
		}
		if key := "Comment[" + strings.ReplaceAll(code, "-", "_") + "]="; !strings.Contains(read(t, desktopEntry), key) {
			t.Errorf("the desktop entry lacks %s; run make messages", key)
		}
	}
}
