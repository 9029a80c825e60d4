// Package system does what GLFW 3.3 cannot, by asking the window system itself.
// It needs no cgo, so the code for every system can be checked on any.
package system

import "context"

// FullScreen is a window's full-screen state, where the desktop keeps it. The player can then
// change it without the program, and the desktop puts the window back afterwards.
type FullScreen interface {
	IsFullScreen() bool
	// SetFullScreen only asks: the change comes a moment later.
	SetFullScreen(bool)
}

// Clipboard reads the clipboard away from the main thread, where its owner has to be waited for.
type Clipboard interface {
	// Owner identifies the window that holds the clipboard. It is 0 if none does.
	Owner() uint32
	Read(ctx context.Context) (string, error)
}

// Meaning is what the player's keyboard layout has made of a key.
type Meaning uint8

// The meanings that people move to other keys.
const (
	AsPlaced Meaning = iota
	Escape
	Backspace
	Enter
	// Modifier is a lock or a modifier, such as Caps Lock on the key that says Escape.
	Modifier
)

// Desktop is what a system adds to GLFW. A nil field means that GLFW's own way serves.
type Desktop struct {
	FullScreen FullScreen
	Clipboard  Clipboard
	// Meaning looks a scancode up in the keyboard layout.
	Meaning func(scancode int) Meaning
	// FromTrackpad reports whether the scroll event being handled counts points, not notches.
	FromTrackpad func() bool
	Close        func()
}
