package window

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

func TestKeysFollowTheirLetterAndWASDItsPlace(t *testing.T) {
	for _, c := range []struct {
		layout, printed string
		token           glfw.Key
		mods            glfw.ModifierKey
		key, place      widget.Key
	}{
		{"US", "z", glfw.KeyZ, glfw.ModControl | glfw.ModSuper, widget.Ctrl | 'Z', 0},
		{"German", "z", glfw.KeyY, glfw.ModControl | glfw.ModSuper | glfw.ModShift, widget.Ctrl | widget.Shift | 'Z', 0},
		{"French", "z", glfw.KeyW, 0, 'Z', 'W'},
		{"Russian", "я", glfw.KeyZ, glfw.ModControl | glfw.ModSuper, widget.Ctrl | 'Z', 0},
		{"keypad", "+", glfw.KeyKPAdd, 0, '+', 0},
		{"any", "", glfw.KeyLeft, 0, widget.Left, 0},
		{"a modifier alone", "", glfw.KeyLeftShift, glfw.ModShift, 0, 0},
		{"Alt is the system's", "", glfw.KeyTab, glfw.ModAlt, 0, 0},
	} {
		if event, ok := keyEvent(c.token, c.printed, c.mods); event.Key != c.key || event.Place != c.place || ok != (c.key != 0) {
			t.Errorf("%s: got %v at %v, want %v at %v", c.layout, event.Key, event.Place, c.key, c.place)
		}
	}
}

func TestTheCursorIsConvertedToPixels(t *testing.T) {
	for pixels, want := range map[int]scene.Vec2{800: {100, 50}, 1200: {150, 75}, 1600: {200, 100}} {
		if got := toPixels(100, 50, pixels, 800); got != want {
			t.Errorf("at %d pixels: got %v, want %v", pixels, got, want)
		}
	}
	if got := toPixels(100, 50, 0, 0); got != (scene.Vec2{}) {
		t.Errorf("minimised: got %v", got)
	}
}

func TestTheQueueKeepsEveryMoveThatMakesAPressADrag(t *testing.T) {
	to := func(x float32) widget.Event { return widget.Event{Kind: widget.PointerMoved, At: scene.Vec2{x, 0}} }
	down, up := widget.Event{Kind: widget.ButtonDown}, widget.Event{Kind: widget.ButtonUp}
	var q queue
	for _, event := range []widget.Event{to(1), to(2), down, to(20), to(90), to(60), to(2), up, down, up, to(3), to(4)} {
		q.add(event)
	}
	if got, want := q.take(), []widget.Event{to(2), down, to(20), to(90), to(2), up, down, up, to(4)}; !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	if q.add(to(5)); !slices.Equal(q.take(), []widget.Event{to(5)}) {
		t.Error("events outlived their frame")
	}
}

func TestWakeAfterCloseDoesNothing(t *testing.T) {
	w := Window{closed: true}
	if w.Wake(); w.woken {
		t.Error("a closed window was woken")
	}
}

// GLFW is not started here, so the call leaves an error in the binding's shared channel, as the main thread can.
func TestWakeLeavesGLFWsErrorsAlone(t *testing.T) {
	var w Window
	if w.Wake(); !w.woken {
		t.Error("the window was not woken")
	}
}

func TestTheKeypadSteersWithAndWithoutNumLock(t *testing.T) {
	if event, _ := keyEvent(glfw.KeyKP4, "4", glfw.ModNumLock); event.Key != '4' || event.Place != widget.Left {
		t.Errorf("with Num Lock: got %v at %v", event.Key, event.Place)
	}
	if event, _ := keyEvent(glfw.KeyKP4, "4", 0); event.Key != widget.Left && event.Place != widget.Left {
		t.Errorf("without Num Lock: got %v at %v", event.Key, event.Place)
	}
}

func TestSeventyPointsOnATrackpadAreOneNotch(t *testing.T) {
	const glfwNotchesAPoint = 0.1
	if trackpad, wheel := notches(70*glfwNotchesAPoint, true), notches(1, false); trackpad != 1 || wheel != 1 {
		t.Errorf("the trackpad makes %v notches, and the wheel %v", trackpad, wheel)
	}
}

func TestTheFrameCapMissesNoRefresh(t *testing.T) {
	for _, rate := range []int{60, 120, 144, 165, 240} {
		if got := shortestFrame(rate, false); got >= time.Second/time.Duration(rate) {
			t.Errorf("at %d Hz frames are %v apart", rate, got)
		}
	}
	if got := shortestFrame(0, false); got != time.Second/leastCap {
		t.Errorf("at an unknown rate frames are %v apart", got)
	}
}
