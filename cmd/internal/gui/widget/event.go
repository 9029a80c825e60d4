package widget

import "tetrad/render/scene"

// EventKind says what an Event is. The zero kind is no event.
type EventKind uint8

// The kinds of event.
const (
	PointerMoved EventKind = iota + 1
	PointerLeft
	// PointerCancelled ends a press without a click.
	PointerCancelled
	// Pinched is made by the Context from the moves of two fingers.
	Pinched
	ButtonDown
	ButtonUp
	Scrolled
	KeyDown
	Typed
	Pasted
	PasteRefused
	FileDropped
	// LinkOpened and WentBack come from a browser's address bar and its Back button.
	LinkOpened
	WentBack
	FocusLost
	FocusGained
	// A host that describes the screen sends these for the Target: a press, the focus, and the whole new Text of a field.
	Activated
	Entered
	Edited
)

// MouseButton is a button of the mouse.
type MouseButton uint8

// The mouse buttons.
const (
	LeftButton MouseButton = iota
	RightButton
	MiddleButton
)

// Event is one thing that the player did.
type Event struct {
	Kind EventKind
	// At is where the pointer moved to, or where a finger is, in pixels.
	At     scene.Vec2
	Button MouseButton
	// Finger tells the fingers apart, and is 0 for a mouse.
	Finger int
	// Pan is how far the middle of a pinch has moved, in pixels, and Zoom by what factor it has spread.
	Pan  scene.Vec2
	Zoom float32
	// Wheel counts notches, positive away from the player.
	Wheel float32
	// Key is what is printed on the key, with the modifiers held.
	Key Key
	// Place is the key that a US keyboard has there, for WASD.
	Place  Key
	Repeat bool
	// Text is what was typed or pasted, a link, or the contents of a dropped file. A paste is empty if the clipboard did not answer.
	Text   string
	File   DroppedFile
	Target ID
}

// DroppedFile says which file was dropped on the window.
type DroppedFile struct {
	// Path is empty where the platform tells only the Name.
	Name, Path string
	// Err says why it could not be read.
	Err error
}
