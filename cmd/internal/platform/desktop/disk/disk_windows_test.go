package disk

import (
	"os"
	"testing"
	"time"

	"tetrad/cmd/internal/store/storage"
)

// Windows refuses to replace a file that is open, as a virus scanner or the indexer has it for a moment.
func TestASaveWaitsForAnotherProgramToLetGo(t *testing.T) {
	f := At(t.TempDir())
	path := f.Path("held.json")
	put(t, path, "old")
	scanner, err := os.Open(path)
	must(t, err)
	time.AfterFunc(50*time.Millisecond, func() { _ = scanner.Close() })
	must(t, storage.Write(f, "held.json", []byte("new")))
	equal(t, "the file", contents(t, path), "new")
}
