package disk

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a file must be left alone to count as saved: editors save in several steps.
const settle = 80 * time.Millisecond

// Watch follows a file through every way in which editors save it.
func (f *Folder) Watch(name string, changed func()) (stop func(), err error) {
	path := f.Path(name)
	paths, err := namesOf(path)
	if err != nil {
		return nil, failure(path, err)
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, failure(path, err)
	}
	for _, p := range paths {
		// A watch on the file itself would end when an editor renames a new one over it.
		if err := watcher.Add(filepath.Dir(p)); err != nil {
			_ = watcher.Close() // the first error is the one to report
			return nil, failure(path, err)
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		relay(watcher, paths, changed)
	}()
	return func() {
		_ = watcher.Close() // nothing is lost if this fails
		<-done
	}, nil
}

// namesOf returns a file's path and, if that is a link, its target's.
func namesOf(path string) ([]string, error) {
	dir, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	paths := []string{filepath.Join(dir, filepath.Base(path))}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		paths = append(paths, target)
	}
	return slices.Compact(paths), nil
}

func relay(watcher *fsnotify.Watcher, paths []string, changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			isOurs := func(path string) bool { return strings.EqualFold(path, event.Name) }
			if event.Op != fsnotify.Chmod && slices.ContainsFunc(paths, isOurs) {
				settled = time.After(settle)
			}
		case _, open := <-watcher.Errors:
			if !open {
				return
			}
			settled = time.After(settle) // events were lost, perhaps ours
		case <-settled:
			changed()
		}
	}
}
