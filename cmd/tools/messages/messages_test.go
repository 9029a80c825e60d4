package main

import (
	"os"
	"strings"
	"testing"
)

const root = "../../.."

func TestPhrasesAreFoundByTheirType(t *testing.T) {
	found := newTemplate()
	if err := found.addCode(root, "./cmd/tools/messages/testdata/good"); err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile("testdata/good.pot")
	if got := strings.TrimPrefix(found.String(), header); err != nil || got != string(want) {
		t.Errorf("got (%v):\n%s", err, got)
	}
}

func TestMisusesAreRefused(t *testing.T) {
	err := newTemplate().addCode(root, "./cmd/tools/messages/testdata/bad")
	for _, want := range []string{"bad.go:6: a phrase must be a constant", "bad.go:7: no argument fills {name}", "bad.go:9: \"{n} cell\" already has the plural"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not say %q", err, want)
		}
	}
}
