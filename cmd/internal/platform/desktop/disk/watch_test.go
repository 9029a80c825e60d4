package disk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"
)

func TestABurstOfEventsIsOneChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		watcher := &fsnotify.Watcher{Events: make(chan fsnotify.Event)}
		defer close(watcher.Events)
		changes := make(chan struct{}, 10)
		go relay(watcher, []string{"ring.toml"}, func() { changes <- struct{}{} })
		after := func(events ...fsnotify.Event) int {
			for _, event := range events {
				watcher.Events <- event
				time.Sleep(settle / 2)
			}
			time.Sleep(time.Second)
			return len(changes)
		}
		write := fsnotify.Event{Name: "ring.toml", Op: fsnotify.Write}
		equal(t, "other events", after(fsnotify.Event{Name: "other.toml", Op: fsnotify.Write}, fsnotify.Event{Name: "ring.toml", Op: fsnotify.Chmod}), 0)
		equal(t, "a burst", after(write, write, write, write), 1)
	})
}

func TestWatchingInAMissingFolderIsAnError(t *testing.T) {
	_, err := At(t.TempDir()).Watch("gone/ring.toml", func() {})
	if err == nil {
		t.Fatal("there was no error")
	}
	equal(t, "names the file", strings.Contains(err.Error(), "ring.toml"), true)
}

func TestWatchFollowsEveryWayOfSaving(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ring.toml")
	put(t, path, "first")
	seen := make(chan string, 100)
	stop, err := At(filepath.Dir(path)).Watch("ring.toml", func() {
		data, _ := os.ReadFile(path) // a missing file is seen as empty
		seen <- string(data)
	})
	must(t, err)
	defer stop()
	await := func(text string) {
		for got := "?"; got != text; {
			select {
			case got = <-seen:
			case <-time.After(time.Minute):
				t.Fatalf("%q was not seen", text)
			}
		}
	}
	for _, text := range []string{"renamed over", "and again"} {
		put(t, path+".new", text)
		must(t, os.Rename(path+".new", path))
		await(text)
	}
	must(t, os.Rename(path, path+"~"))
	await("")
	for _, text := range []string{"made anew", "in place"} {
		put(t, path, text)
		await(text)
	}
	stop()
}
