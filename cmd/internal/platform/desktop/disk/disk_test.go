package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"

	"tetrad/cmd/internal/store/storage"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func put(t *testing.T, path, text string) { must(t, os.WriteFile(path, []byte(text), 0o600)) }

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestAFullDiskLeavesAFileAsItWas(t *testing.T) {
	f := At(t.TempDir())
	must(t, storage.Write(f, "a/file", []byte("old")))
	f.fill = func(file *os.File, data []byte) error {
		_, err := file.Write(data[:len(data)/2])
		return errors.Join(err, syscall.ENOSPC)
	}
	for _, write := range []func(storage.Tx, string, []byte) error{storage.Tx.Write, storage.Tx.Append} {
		err := f.Update(func(tx storage.Tx) error { return write(tx, "a/file", []byte("newer")) })
		equal(t, "error", err.Error(), f.Path("a/file")+": "+syscall.ENOSPC.Error())
		equal(t, "the file", contents(t, f.Path("a/file")), "old")
		entries, err := f.ReadDir("a")
		must(t, err)
		equal(t, "files", len(entries), 1)
	}
}

func TestUpdatesTakeTurns(t *testing.T) {
	dir, memory := t.TempDir(), storage.NewMemory()
	for _, open := range []func() storage.Files{func() storage.Files { return At(dir) }, func() storage.Files { return memory }} {
		var copies sync.WaitGroup
		for range 20 {
			copies.Go(func() {
				err := open().Update(func(tx storage.Tx) error {
					old, _ := fs.ReadFile(tx, "count")
					runtime.Gosched()
					return tx.Write("count", append(old, '|'))
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		copies.Wait()
		count, err := fs.ReadFile(open(), "count")
		must(t, err)
		equal(t, "updates that count", len(count), 20)
	}
}

func TestLinksAndPermissionsAreKeptAndTicketsArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there")
	}
	f, target := At(t.TempDir()), filepath.Join(t.TempDir(), "dotfile.toml")
	put(t, target, "")
	must(t, os.Symlink(target, f.Path("settings.toml")))
	must(t, storage.Write(f, "settings.toml", []byte("new")))
	must(t, storage.Write(f, "live/a.ticket", nil))
	equal(t, "the link's target", contents(t, target), "new")
	for path, want := range map[string]fs.FileMode{target: 0o600, f.Path("live"): 0o700} {
		info, err := os.Stat(path)
		must(t, err)
		equal(t, path, info.Mode().Perm(), want)
	}
}

func TestOnlyAPathReachesOutsideTheHome(t *testing.T) {
	root := t.TempDir()
	home := At(filepath.Join(root, "home"))
	equal(t, "a name that leads out is refused", errors.Is(storage.Write(home, "../board.toml", nil), fs.ErrInvalid), true)

	inside, name := home.Resolve(home.Path("lattices/ring.toml"))
	equal(t, "inside", [2]any{inside, name}, [2]any{home, "lattices/ring.toml"})
	outside, name := home.Resolve(filepath.Join(root, "board.toml"))
	must(t, storage.Write(outside, name, []byte("mine")))
	equal(t, "the file", contents(t, filepath.Join(root, "board.toml")), "mine")
	_, err := os.Stat(filepath.Join(root, ".lock"))
	equal(t, "no lock is left there", errors.Is(err, fs.ErrNotExist), true)
}
