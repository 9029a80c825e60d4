//go:build !windows

package cli

import (
	"os/exec"
	"runtime"
)

// leaveOwnConsole does nothing: only Windows makes a console for a program that is started from the desktop.
func leaveOwnConsole() (left bool) { return false }

// alert shows a message with the first of the desktop's dialog programs that is installed.
// It cannot use our own window, since that may be what has failed.
func alert(message string) {
	dialogs := [][]string{
		{"zenity", "--error", "--no-markup", "--title=Tetrad", "--text=" + message},
		{"kdialog", "--title", "Tetrad", "--error", message},
		{"xmessage", "-title", "Tetrad", "-center", message},
	}
	if runtime.GOOS == "darwin" {
		dialogs = [][]string{{"osascript", "-e", "on run argv", "-e", `display alert "Tetrad" message (item 1 of argv)`, "-e", "end run", message}}
	}
	for _, dialog := range dialogs {
		if _, err := exec.LookPath(dialog[0]); err == nil {
			_ = exec.Command(dialog[0], dialog[1:]...).Run() // there is nowhere else to report to
			return
		}
	}
}
