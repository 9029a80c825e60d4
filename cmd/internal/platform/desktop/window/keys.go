package window

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/window/system"
)

var namedKeys = map[glfw.Key]widget.Key{
	glfw.KeyEscape: widget.Escape, glfw.KeyEnter: widget.Enter, glfw.KeyKPEnter: widget.Enter, glfw.KeyTab: widget.Tab,
	glfw.KeyBackspace: widget.Backspace, glfw.KeyDelete: widget.Delete, glfw.KeySpace: widget.Space,
	glfw.KeyLeft: widget.Left, glfw.KeyRight: widget.Right, glfw.KeyUp: widget.Up, glfw.KeyDown: widget.Down,
	glfw.KeyPageUp: widget.PageUp, glfw.KeyPageDown: widget.PageDown, glfw.KeyHome: widget.Home, glfw.KeyEnd: widget.End,
	glfw.KeyF1: widget.F1, glfw.KeyF11: widget.F11,
}

// keypadKeys are what the keypad's digits are without Num Lock.
var keypadKeys = map[glfw.Key]widget.Key{
	glfw.KeyKP4: widget.Left, glfw.KeyKP6: widget.Right, glfw.KeyKP8: widget.Up, glfw.KeyKP2: widget.Down,
	glfw.KeyKP9: widget.PageUp, glfw.KeyKP3: widget.PageDown, glfw.KeyKP7: widget.Home, glfw.KeyKP1: widget.End, glfw.KeyKPDecimal: widget.Delete,
}

// movedKeys are the tokens of keys that the layout has put elsewhere.
var movedKeys = map[system.Meaning]glfw.Key{
	system.Escape: glfw.KeyEscape, system.Backspace: glfw.KeyBackspace, system.Enter: glfw.KeyEnter, system.Modifier: glfw.KeyUnknown,
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	if action == glfw.Release {
		w.readLayout() // the keys may have been those that switch it
		return
	}
	if w.desktop.Meaning != nil {
		if moved, ok := movedKeys[w.desktop.Meaning(scancode)]; ok {
			key = moved
		}
	}
	if key == glfw.KeyUnknown {
		return
	}
	event, ok := keyEvent(key, glfw.GetKeyName(key, scancode), mods)
	event.Repeat = action == glfw.Repeat
	if event == pasteKey {
		w.Paste()
	} else if ok {
		w.queue.add(event)
	}
}

// readLayout notes what is printed on each of the letter keys.
func (w *Window) readLayout() {
	layout := w.layout
	for i := range layout {
		// GetKeyName panics for a key that the keyboard lacks.
		if key := glfw.KeyA + glfw.Key(i); glfw.GetKeyScancode(key) >= 0 {
			event, _ := keyEvent(key, glfw.GetKeyName(key, 0), 0)
			layout[i] = event.Key
		}
	}
	if layout != w.layout {
		w.layout = layout
		w.Wake()
	}
}

// keyEvent names a key by what is printed on it. GLFW's tokens are US positions,
// which serve for WASD, and for layouts whose letters are not Latin.
func keyEvent(key glfw.Key, printed string, mods glfw.ModifierKey) (event widget.Event, ok bool) {
	onMac := runtime.GOOS == "darwin"
	event = widget.Event{Kind: widget.KeyDown, Key: namedKeys[key]}
	switch {
	case event.Key != 0:
	case keypadKeys[key] != 0 && mods&glfw.ModNumLock == 0 && !onMac: // a Mac has no Num Lock, and always types digits
		event.Key = keypadKeys[key]
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		event.Key, event.Place = '0'+widget.Key(key-glfw.KeyKP0), keypadKeys[key]
	default:
		if key <= glfw.KeyGraveAccent {
			event.Key, event.Place = widget.Key(key), widget.Key(key)
		}
		if letter, _ := utf8.DecodeRuneInString(printed); letter < unicode.MaxLatin1 {
			event.Key = widget.Key(unicode.ToUpper(letter))
		}
	}
	if event.Key == 0 || mods&glfw.ModAlt != 0 {
		return widget.Event{}, false
	}
	if onMac && mods&glfw.ModSuper != 0 || !onMac && mods&glfw.ModControl != 0 {
		event.Key, event.Place = event.Key|widget.Ctrl, 0
	}
	if mods&glfw.ModShift != 0 {
		event.Key |= widget.Shift
	}
	return event, true
}
