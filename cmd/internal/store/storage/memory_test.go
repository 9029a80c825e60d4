package storage

import (
	"errors"
	"io/fs"
	"maps"
	"testing"

	"pgregory.net/rapid"
)

func contents(t *rapid.T, files fs.FS) map[string]string {
	all := map[string]string{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(files, name)
			all[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// changeAtRandom does the same to the files and to next.
func changeAtRandom(t *rapid.T, tx Tx, next map[string]string) {
	names := rapid.SampledFrom([]string{"a", "b", "folder/a", "folder/deeper/b"})
	name, text := names.Draw(t, "name"), rapid.StringN(0, 5, -1).Draw(t, "text")
	switch old, exists := next[name]; rapid.IntRange(0, 3).Draw(t, "action") {
	case 0:
		next[name], _ = text, tx.Write(name, []byte(text))
	case 1:
		next[name], _ = old+text, tx.Append(name, []byte(text))
	case 2:
		delete(next, name)
		_ = tx.Remove(name)
	case 3:
		if to := names.Draw(t, "to"); tx.Rename(name, to) == nil && exists {
			delete(next, name)
			next[to] = old
		}
	}
}

// A second Memory stands for another tab, which hears only of what was committed.
func TestCommittedChangesRebuildTheFiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files, other, want := NewMemory(), NewMemory(), map[string]string{}
		for range 10 {
			next, refused := maps.Clone(want), rapid.Bool().Draw(t, "refused")
			err := files.UpdateAndCommit(func(tx Tx) error {
				for range 3 {
					changeAtRandom(t, tx, next)
				}
				return nil
			}, func(changes []Change) error {
				if refused {
					return errors.New("full")
				}
				load(other, changes)
				return nil
			})
			if err == nil {
				want = next
			}
			if here, there := contents(t, files), contents(t, other); !maps.Equal(here, want) || !maps.Equal(there, want) {
				t.Fatalf("got %q and %q, want %q", here, there, want)
			}
		}
	})
}

func load(other *Memory, changes []Change) {
	for _, c := range changes {
		if other.Load(c.Name, c.Kept, []byte(string(c.Data[c.Kept:])), c.Time); c.Removed {
			other.Unload(c.Name)
		}
	}
}
