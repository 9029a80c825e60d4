//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store"
)

var testScreen = image.Rect(0, 0, 1600, 1000)

// background runs a program until the test ends.
func background(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = cmd.Process.Signal(syscall.SIGCONT)
		_ = cmd.Wait()
	})
}

// ownDisplay gives a test an X server to itself, so that its window manager and keyboard layout reach no other.
func ownDisplay(t *testing.T) {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", testScreen.Dx(), testScreen.Dy()))
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	background(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func output(t testing.TB, program string, args ...string) string {
	t.Helper()
	text, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v: %s", program, args, err, text)
	}
	return string(text)
}

// openbox starts a display with a window manager, and returns once that manages windows.
func openbox(t *testing.T) *exec.Cmd {
	t.Helper()
	ownDisplay(t)
	ready := filepath.Join(t.TempDir(), "ready")
	manager := exec.Command("openbox", "--sm-disable", "--startup", "touch '"+ready+"'")
	manager.Env = append(os.Environ(), "XDG_CONFIG_HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir())
	background(t, manager)
	(&xDesktop{t: t}).await("openbox", func() bool { _, err := os.Stat(ready); return err == nil })
	return manager
}

// bounds returns the window's place on the screen, without its frame.
func (d *xDesktop) bounds() image.Rectangle {
	var corner, size image.Point
	for line := range strings.Lines(output(d.t, "xwininfo", "-id", d.window)) {
		for format, field := range map[string]*int{
			"Absolute upper-left X: %d": &corner.X, "Absolute upper-left Y: %d": &corner.Y, "Width: %d": &size.X, "Height: %d": &size.Y,
		} {
			_, _ = fmt.Sscanf(strings.TrimSpace(line), format, field) // most lines are about something else
		}
	}
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (d *xDesktop) awaitSize(size image.Point) {
	d.t.Helper()
	d.await(fmt.Sprint("a window of ", size), func() bool { return d.bounds().Size() == size })
}

func (d *xDesktop) settings() store.Settings { return store.Open(disk.At(d.home), nil).Settings() }

// quit closes the window as its close button does, and returns the settings that are left.
func (d *xDesktop) quit() store.Settings {
	d.t.Helper()
	output(d.t, "wmctrl", "-i", "-c", d.window)
	if err := d.process.Wait(); err != nil {
		d.t.Fatal(err)
	}
	return d.settings()
}

func TestRenderWorksAfterTheWindowManagerHasDied(t *testing.T) {
	manager := openbox(t)
	if err := manager.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	(&xDesktop{t: t}).await("openbox's end", func() bool { return !managerIsAlive(t) })
	cmd := tetrad(t.TempDir(), "render", "-", "-o", "-", "--window", "400x300")
	cmd.Stdin = strings.NewReader(`{"format": 1, "game": "2048"}`)
	if text, err := cmd.CombinedOutput(); err != nil || !bytes.HasPrefix(text, []byte("\x89PNG")) {
		t.Errorf("%v: %.300s", err, text)
	}
}

func managerIsAlive(t *testing.T) bool {
	fields := strings.Fields(output(t, "xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
	return exec.Command("xprop", "-id", fields[len(fields)-1], "_NET_WM_NAME").Run() == nil
}

func TestTheWindowOpensCentredAndKeepsADraggedSize(t *testing.T) {
	openbox(t)
	d := startProgram(t, t.TempDir(), "play", "2048")
	at := d.bounds()
	if off := at.Min.Add(at.Max).Sub(testScreen.Max).Div(2); at.Size() != image.Pt(1280, 720) || !off.In(image.Rect(-20, -20, 20, 20)) {
		t.Errorf("the window is %v", at)
	}
	d.xdotool("windowsize", d.window, "900", "700")
	d.awaitSize(image.Pt(900, 700))
	if got := d.quit().Window; got != (store.WindowSize{W: 900, H: 700}) {
		t.Errorf("the saved size is %v", got)
	}
}

func TestClosingWhileMaximisedSavesNoSize(t *testing.T) {
	openbox(t)
	d := startProgram(t, t.TempDir(), "play", "2048")
	output(t, "wmctrl", "-i", "-r", d.window, "-b", "add,maximized_vert,maximized_horz")
	d.await("a maximised window", func() bool { return d.bounds().Dx() == testScreen.Dx() })
	if got := d.quit(); got != store.DefaultSettings() {
		t.Errorf("the settings are %+v", got)
	}
}

func TestADenseDisplayFitsTheWindowAndSavesNoSize(t *testing.T) {
	openbox(t)
	output(t, "xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	d := startProgram(t, t.TempDir(), "play", "2048")
	if at := d.bounds(); !at.In(testScreen) || at.Dx() < 1500 || at.Min.Y == 0 {
		t.Errorf("the window is %v, and needs room for its title bar", at)
	}
	if got := d.quit(); got != store.DefaultSettings() {
		t.Errorf("the settings are %+v", got)
	}
}

func TestF11WorksAtOnceAfterTheManagerLeavesFullScreen(t *testing.T) {
	openbox(t)
	d := startProgram(t, t.TempDir(), "play", "2048")
	d.press("F11")
	d.awaitSize(testScreen.Size())
	d.await("the setting to be on", func() bool { return d.settings().FullScreen })
	output(t, "wmctrl", "-i", "-r", d.window, "-b", "remove,fullscreen")
	d.awaitSize(image.Pt(1280, 720))
	d.await("the setting to be off", func() bool { return !d.settings().FullScreen })
	d.press("F11")
	d.awaitSize(testScreen.Size())
	if got := d.quit(); !got.FullScreen || got.Window != store.DefaultSettings().Window {
		t.Errorf("the settings are %+v", got)
	}
	startProgram(t, d.home).awaitSize(testScreen.Size())
}

func TestFullScreenComesAndGoesWithoutAManager(t *testing.T) {
	ownDisplay(t)
	d := startProgram(t, t.TempDir(), "play", "2048")
	windowed := d.bounds()
	d.press("F11")
	d.awaitSize(testScreen.Size())
	d.press("F11")
	d.await("the window to be back", func() bool { return d.bounds() == windowed })
}

func TestKeysFollowTheLayout(t *testing.T) {
	ownDisplay(t)
	output(t, "setxkbmap", "us", "-variant", "dvorak", "-option", "caps:swapescape")
	d, _ := launchPuzzle(t, "2048", ". . . .\n. 2 . .\n. . . .\n. . . .\n")
	const placeOfW, keypadLeft, keypadDown, capsLock, escape = "25", "83", "88", "66", "9" // X's keycodes
	d.press(placeOfW, keypadLeft, "Num_Lock", keypadDown)
	d.awaitSave("2048", "up", "left", "down")
	d.press("F1", escape, "Right", capsLock, "Up") // only the key that now means Escape closes the list of keys
	d.awaitSave("2048", "up", "left", "down", "up")
}

func TestAStalledClipboardOwnerDoesNotFreezeTheWindow(t *testing.T) {
	ownDisplay(t)
	d, _ := launchPuzzle(t, "2048", ". . . .\n. 2 . .\n. . . .\n. . . .\n")
	// A text this long goes over in pieces.
	record := strings.Repeat(" ", 3<<20) + `{"format": 1, "game": "drain", "board": ["11", "22"], "moves": ["0,0"]}`
	owner := exec.Command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(record)
	background(t, owner)
	d.await("the clipboard", func() bool {
		text, _ := exec.Command("xclip", "-selection", "clipboard", "-out").Output()
		return string(text) == record
	})
	d.press("ctrl+v")
	d.awaitSave("drain", "0,0")

	if err := owner.Process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	d.press("ctrl+v", "ctrl+z")
	d.awaitSave("drain")
}
