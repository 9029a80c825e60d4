package store

import "testing"

func TestOnlyAnotherWritersFileIsCheckedBeforeAWrite(t *testing.T) {
	s, checks := openEmpty(t), 0
	count := func(string, []byte) (string, error) { checks++; return "", nil }
	f := newFile(s.home, "note", count, func(text string) []byte { return []byte(text) })
	write := func(text string) { f.set(&text); s.Flush() }

	write("one")
	write("two")
	equal(t, "checks of our own file", checks, 0)
	put(t, pathOf(s, f.name), "edited by hand")
	write("three")
	equal(t, "checks of an edited file", checks, 1)
	equal(t, "the file", contents(t, pathOf(s, f.name)), "three")
}
