package cli

import (
	"unsafe"

	"golang.org/x/sys/windows"

	"tetrad/lattice/textfile"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	getConsoleProcessList = kernel32.NewProc("GetConsoleProcessList")
	freeConsole           = kernel32.NewProc("FreeConsole")
)

// withoutOwnConsole runs the window. Tetrad is a console program, so that
// shells wait for its commands and see their output and exit codes. After a
// double click it has a console to itself: that one is closed, and an error
// is shown in a message box instead.
func withoutOwnConsole(window func() error) error {
	if startedFromShell() {
		return window()
	}
	_, _, _ = freeConsole.Call() // At worst the console stays.
	err := window()
	if err != nil {
		text, title := windows.StringToUTF16Ptr(textfile.Printable(err.Error())), windows.StringToUTF16Ptr("Tetrad")
		_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // There is nowhere else to report to.
	}
	return err
}

// startedFromShell reports whether another program shares our console or takes our errors.
func startedFromShell() bool {
	var process uint32
	sharers, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&process)), 1)
	kind, _ := windows.GetFileType(windows.Stderr)
	return sharers > 1 || kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}
