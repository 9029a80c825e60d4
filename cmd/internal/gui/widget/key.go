package widget

import (
	"runtime"

	"tetrad/cmd/internal/i18n"
)

// Key is a key and its modifiers, such as Ctrl|'Z'. A key that prints something
// is its upper-case character.
type Key uint32

// The modifiers. Ctrl is Cmd on macOS.
const (
	Shift Key = 1 << (30 - iota)
	Ctrl
)

// The keys that print nothing. They lie past the end of Unicode.
const (
	Escape Key = 0x110000 + iota
	Enter
	Tab
	Backspace
	Delete
	Left
	Right
	Up
	Down
	PageUp
	PageDown
	Home
	End
	F1
	F11
)

// Space is the space bar.
const Space Key = ' '

// Translators: a key, as it is printed on a keyboard for your language. Keep it short.
var keyNames = map[Key]i18n.Phrase{
	Escape: "key|Esc", Enter: "key|Enter", Tab: "key|Tab", Backspace: "key|Backspace", Delete: "key|Del", Space: "key|Space",
	PageUp: "key|PgUp", PageDown: "key|PgDn", Home: "key|Home", End: "key|End",
}

var keySymbols = map[Key]string{Left: "←", Right: "→", Up: "↑", Down: "↓", F1: "F1", F11: "F11"}

// KeyName returns a key as buttons show it, such as "Ctrl+Z".
func (c *Context) KeyName(k Key) string {
	switch {
	case k&Ctrl != 0 && runtime.GOOS == "darwin":
		return c.T("key|Cmd+{key}", i18n.Text("key", c.KeyName(k&^Ctrl)))
	case k&Ctrl != 0:
		return c.T("key|Ctrl+{key}", i18n.Text("key", c.KeyName(k&^Ctrl)))
	case k&Shift != 0:
		return c.T("key|Shift+{key}", i18n.Text("key", c.KeyName(k&^Shift)))
	case keyNames[k] != "":
		return c.T(keyNames[k])
	case keySymbols[k] != "":
		return keySymbols[k]
	case k >= Space && int(k-Space) < len(printedKeys):
		return printedKeys[k-Space : k-Space+1]
	default:
		return string(rune(k))
	}
}

// printedKeys is ASCII from the space on. A slice of it names a key without allocating.
const printedKeys = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"

// Pressed reports whether the event is this key going down, and if so uses it up.
// A key that is held down repeats only if it steps through something: an arrow, an editing key, undo, redo or zoom.
func (c *Context) Pressed(key Key) bool {
	if c.Event.Kind != KeyDown || c.Event.Key != key || c.Event.Repeat && !key.repeats() {
		return false
	}
	c.consume()
	return true
}

// PressedAt is Pressed for the key in the place where a US keyboard has this one.
func (c *Context) PressedAt(place Key) bool {
	return c.Event.Place == place && c.Pressed(c.Event.Key)
}

// Layout holds what is printed on the keys where a US keyboard has A to Z. The zero Layout is the US one.
type Layout [26]Key

// KeyAt returns the player's key in the place where a US keyboard has this one. A guide shows it for PressedAt and Steer.
func (c *Context) KeyAt(place Key) Key {
	if place >= 'A' && place <= 'Z' && c.layout[place-'A'] != 0 {
		return c.layout[place-'A']
	}
	return place
}

// takenByLetter offers a key to the shortcuts before its place can steer, and reports whether one took it.
// On Dvorak, for one, the key in D's place says E.
func (c *Context) takenByLetter(in Input, event Event, screen func(*Context)) bool {
	if event.Place == 0 || event.Place == event.Key&^Shift {
		return false
	}
	event.Place = 0
	c.pass(in, event, screen)
	return c.Event.Kind == 0
}

// UseKeyboard shows the keyboard's focus and cursor, until the next click.
func (c *Context) UseKeyboard() { c.keyboard = true }

func (k Key) repeats() bool {
	plain := k &^ Shift
	return plain >= Tab && plain <= PageDown || plain == Ctrl|'Z' || plain == Ctrl|'Y' || plain == '+' || plain == '=' || plain == '-'
}

// Confirmed reports whether the event is Enter or Space, and if so uses it up.
func (c *Context) Confirmed() bool { return c.Pressed(Enter) || c.Pressed(Space) }

// Steer returns the direction on screen of an arrow key or, by position, of
// W, A, S or D, and uses the event up.
func (c *Context) Steer() (x, y float32, ok bool) {
	key := c.Event.Key
	if alias, isWASD := wasd[c.Event.Place]; isWASD {
		key = alias
	}
	if x, y = key.direction(); c.Event.Kind != KeyDown || x == 0 && y == 0 {
		return 0, 0, false
	}
	c.consume()
	c.keyboard = true
	return x, y, true
}

// wasd is by place. An arrow is the place of a digit on the keypad.
var wasd = map[Key]Key{'W': Up, 'A': Left, 'S': Down, 'D': Right, Up: Up, Left: Left, Down: Down, Right: Right}

func (k Key) direction() (x, y float32) {
	switch k {
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	default:
		return 0, 0
	}
}
