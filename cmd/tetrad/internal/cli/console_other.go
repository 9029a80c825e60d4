//go:build !windows

package cli

// withoutOwnConsole runs the window. Only Windows makes a console for a program that is started from the desktop.
func withoutOwnConsole(window func() error) error { return window() }
