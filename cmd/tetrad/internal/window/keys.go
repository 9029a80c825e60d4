package window

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/window/desktop"
)

var namedKeys = map[glfw.Key]ui.Key{
	glfw.KeyEscape: ui.Escape, glfw.KeyEnter: ui.Enter, glfw.KeyKPEnter: ui.Enter, glfw.KeyTab: ui.Tab,
	glfw.KeyBackspace: ui.Backspace, glfw.KeyDelete: ui.Delete, glfw.KeySpace: ui.Space,
	glfw.KeyLeft: ui.Left, glfw.KeyRight: ui.Right, glfw.KeyUp: ui.Up, glfw.KeyDown: ui.Down,
	glfw.KeyPageUp: ui.PageUp, glfw.KeyPageDown: ui.PageDown, glfw.KeyHome: ui.Home, glfw.KeyEnd: ui.End,
	glfw.KeyF1: ui.F1, glfw.KeyF11: ui.F11,
}

// keypadKeys are what the keypad's digits are without Num Lock.
var keypadKeys = map[glfw.Key]ui.Key{
	glfw.KeyKP4: ui.Left, glfw.KeyKP6: ui.Right, glfw.KeyKP8: ui.Up, glfw.KeyKP2: ui.Down,
	glfw.KeyKP9: ui.PageUp, glfw.KeyKP3: ui.PageDown, glfw.KeyKP7: ui.Home, glfw.KeyKP1: ui.End, glfw.KeyKPDecimal: ui.Delete,
}

// movedKeys are the tokens of keys that the layout has put elsewhere.
var movedKeys = map[desktop.Meaning]glfw.Key{
	desktop.Escape: glfw.KeyEscape, desktop.Backspace: glfw.KeyBackspace, desktop.Enter: glfw.KeyEnter, desktop.Modifier: glfw.KeyUnknown,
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
func keyEvent(key glfw.Key, printed string, mods glfw.ModifierKey) (event ui.Event, ok bool) {
	onMac := runtime.GOOS == "darwin"
	event = ui.Event{Kind: ui.KeyDown, Key: namedKeys[key]}
	switch {
	case event.Key != 0:
	case keypadKeys[key] != 0 && mods&glfw.ModNumLock == 0 && !onMac: // a Mac has no Num Lock, and always types digits
		event.Key = keypadKeys[key]
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		event.Key, event.Place = '0'+ui.Key(key-glfw.KeyKP0), keypadKeys[key]
	default:
		if key <= glfw.KeyGraveAccent {
			event.Key, event.Place = ui.Key(key), ui.Key(key)
		}
		if letter, _ := utf8.DecodeRuneInString(printed); letter < unicode.MaxLatin1 {
			event.Key = ui.Key(unicode.ToUpper(letter))
		}
	}
	if event.Key == 0 || mods&glfw.ModAlt != 0 {
		return ui.Event{}, false
	}
	if onMac && mods&glfw.ModSuper != 0 || !onMac && mods&glfw.ModControl != 0 {
		event.Key, event.Place = event.Key|ui.Ctrl, 0
	}
	if mods&glfw.ModShift != 0 {
		event.Key |= ui.Shift
	}
	return event, true
}
