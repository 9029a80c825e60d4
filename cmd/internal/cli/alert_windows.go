package cli

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32              = windows.NewLazySystemDLL("kernel32.dll")
	getConsoleProcessList = kernel32.NewProc("GetConsoleProcessList")
	freeConsole           = kernel32.NewProc("FreeConsole")
)

// leaveOwnConsole closes the console that Tetrad has to itself after a double click. It is
// a console program so that shells wait for its commands and see their output and exit codes.
func leaveOwnConsole() (left bool) {
	if startedFromShell() {
		return false
	}
	_, _, _ = freeConsole.Call() // At worst the console stays.
	return true
}

// alert shows a message in a message box.
func alert(message string) {
	text, title := windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr("Tetrad")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // There is nowhere else to report to.
}

// startedFromShell reports whether another program shares our console or takes our errors.
func startedFromShell() bool {
	var process uint32
	sharers, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&process)), 1)
	kind, _ := windows.GetFileType(windows.Stderr)
	return sharers > 1 || kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}
