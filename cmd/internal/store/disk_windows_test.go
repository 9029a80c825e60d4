package store

import (
	"os"
	"testing"
	"time"
)

// Windows refuses to replace a file that is open, as a virus scanner or the indexer has it for a moment.
func TestASaveWaitsForAnotherProgramToLetGo(t *testing.T) {
	s := openEmpty(t)
	path := s.disk.path("held.json")
	put(t, path, "old")
	scanner, err := os.Open(path)
	must(t, err)
	time.AfterFunc(50*time.Millisecond, func() { _ = scanner.Close() })
	must(t, s.disk.replace(path, []byte("new")))
	equal(t, "the file", contents(t, path), "new")
}
