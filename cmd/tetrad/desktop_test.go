//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// asProgram makes the test binary run as tetrad itself.
const asProgram = "TETRAD_TEST_AS_PROGRAM"

const pollTime = 20 * time.Millisecond

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

func tetrad(home string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "TETRAD_HOME="+home)
	return cmd
}

// stillHome returns a new player's folder with animation off, so that each click lands on a board at rest.
func stillHome(t testing.TB) string {
	home := t.TempDir()
	files := store.Open(disk.At(home), nil)
	defer files.Close()
	settings := files.Settings()
	settings.Animation = store.None
	files.SetSettings(settings)
	return home
}

// xDesktop is the real program in a real window, driven by xdotool.
type xDesktop struct {
	t            testing.TB
	home, window string
	process      *exec.Cmd
	output       bytes.Buffer
}

func startProgram(t testing.TB, home string, args ...string) *xDesktop {
	t.Helper()
	return launchCommand(t, home, tetrad(home, args...))
}

// launchCommand fails the test if the program prints anything, except to an output that the caller has set.
func launchCommand(t testing.TB, home string, command *exec.Cmd) *xDesktop {
	t.Helper()
	d := &xDesktop{t: t, home: home, process: command}
	if command.Stderr = &d.output; command.Stdout == nil {
		command.Stdout = &d.output
	}
	if err := d.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if d.kill(); d.output.Len() > 0 {
			t.Errorf("the program printed: %s", &d.output)
		}
	})
	d.await("the window", func() bool {
		found, _ := exec.Command("xdotool", "search", "--all", "--onlyvisible", "--pid", fmt.Sprint(d.process.Process.Pid), "--name", "Tetrad").Output()
		d.window = strings.TrimSpace(string(found))
		return d.window != ""
	})
	d.xdotool("windowfocus", "--sync", d.window)
	return d
}

// kill gives the program no chance to tidy up.
func (d *xDesktop) kill() {
	_ = d.process.Process.Kill() // it may have ended already
	_ = d.process.Wait()
}

func (d *xDesktop) await(what string, done func() bool) {
	d.t.Helper()
	for began := time.Now(); !done(); time.Sleep(pollTime) {
		if time.Since(began) > time.Minute {
			d.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (d *xDesktop) xdotool(args ...string) {
	d.t.Helper()
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, output)
	}
}

func (d *xDesktop) press(keys ...string) {
	d.xdotool(append([]string{"key", "--delay", "20"}, keys...)...)
}

// drag presses the left button at the first point and lets it go at the last.
func (d *xDesktop) drag(path ...scene.Vec2) {
	var script []string
	for i, at := range path {
		script = append(script, "mousemove", "--window", d.window, fmt.Sprintf("%.0f", at[0]), fmt.Sprintf("%.0f", at[1]))
		if i == 0 {
			script = append(script, "mousedown", "1")
		}
	}
	d.xdotool(append(script, "mouseup", "1")...)
}

func (d *xDesktop) click(at scene.Vec2) { d.drag(at) }

// save returns a game's saved record, which is empty until there is one.
func (d *xDesktop) save(name string) game.Record {
	data, _ := os.ReadFile(filepath.Join(d.home, "saves", name+".json"))
	record, _, _ := game.ReadRecord(name, bytes.NewReader(data))
	return record
}

// awaitSave waits until a game's save holds exactly these moves, and returns it.
func (d *xDesktop) awaitSave(name string, moves ...game.Move) (record game.Record) {
	d.t.Helper()
	d.await(fmt.Sprintf("a save of %s with %q", name, moves), func() bool {
		record = d.save(name)
		return record.Game == name && slices.Equal(record.Moves, moves)
	})
	return record
}

// repeatUntilSaved is awaitSave for input on Home, whose buttons come only once it has read the saves.
func (d *xDesktop) repeatUntilSaved(input func(), name string, moves ...game.Move) {
	d.t.Helper()
	d.await(fmt.Sprintf("a save of %s with %q", name, moves), func() bool {
		input()
		return slices.Equal(d.save(name).Moves, moves)
	})
}

// twin opens the same screen without a window, to learn where things are.
func twin(t testing.TB, home string, record *game.Record) *screentest.Driver {
	t.Helper()
	d := screentest.At(t, disk.At(home))
	if err := (app.App{Director: d.Director, UI: d.UI}).Start(launch.Request{Record: record}); err != nil {
		t.Fatal(err)
	}
	d.Settle()
	return d
}
