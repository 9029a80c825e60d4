// Package window is the only importer of GLFW. It opens the window, queues its
// events, and draws frames for as long as something changes. Everything but
// Wake must be called from the main thread.
package window

import (
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"runtime"
	"sync"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/icon"
	"tetrad/cmd/internal/platform/desktop/window/system"
	"tetrad/render"
	"tetrad/render/gl/gogl"
)

func init() { runtime.LockOSThread() }

const title = "Tetrad"

var (
	errNoDisplay = errors.New("cannot open a window, because there is no display. " +
		"Run Tetrad from a desktop, or put xvfb-run in front of the command")
	errNoOpenGL = errors.New("cannot start OpenGL 3.3. Update the graphics driver; " +
		"on Linux, install Mesa (libgl1-mesa-dri) and, if need be, set LIBGL_ALWAYS_SOFTWARE=1")
)

// Window is a window with an OpenGL context. It stays hidden until Run.
type Window struct {
	Renderer  *render.Renderer
	Placement Placement

	native    *glfw.Window
	platform  glfwPlatform
	desktop   system.Desktop
	queue     queue
	layout    widget.Layout
	clipboard clipboard
	minimised bool
	// frameTime is the least time between frames, or 0 until it is next worked out.
	frameTime time.Duration

	// mu guards what other goroutines touch, and keeps Wake from GLFW after Close.
	mu            sync.Mutex
	woken, closed bool
	dropped       []widget.Event
}

// Open makes a window, or says in plain words why it cannot.
func Open() (*Window, error) {
	// The binding logs platform errors, which the errors here put better.
	log.SetOutput(io.Discard)
	if !succeeds(func() bool { return glfw.Init() == nil && glfw.GetTime() >= 0 }) {
		return nil, errNoDisplay
	}
	afterInit()
	w := new(Window)
	if !succeeds(func() bool { w.native = create(); return w.native != nil }) {
		glfw.Terminate()
		return nil, errNoOpenGL
	}
	w.native.MakeContextCurrent()
	glfw.SwapInterval(1)
	context, err := gogl.Current()
	if err == nil {
		w.Renderer, err = render.New(context)
	}
	if err != nil {
		glfw.Terminate()
		return nil, fmt.Errorf("%w (%w)", errNoOpenGL, err)
	}
	w.desktop = desktopOf(w.native)
	w.platform = glfwPlatform{w.native, w.desktop.FullScreen}
	w.Placement.platform = w.platform
	w.readLayout()
	w.listen()
	return w, nil
}

// setIconAndCursor sets what the first frame need not wait for.
func (w *Window) setIconAndCursor() {
	w.native.SetIcon([]image.Image{icon.Draw(32), icon.Draw(64)})
	w.native.SetCursor(glfw.CreateStandardCursor(glfw.ArrowCursor))
}

// succeeds runs a step of the binding, which reports some failures only by panicking.
func succeeds(step func() bool) (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	return step()
}

func create() *glfw.Window {
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	glfw.WindowHintString(glfw.X11ClassName, title)
	glfw.WindowHintString(glfw.X11InstanceName, "tetrad")
	native, _ := glfw.CreateWindow(smallest.X, smallest.Y, title, nil, nil) // it may fail without an error
	return native
}

// Close ends the window and its context.
func (w *Window) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	if w.desktop.Close != nil {
		w.desktop.Close()
	}
	glfw.Terminate()
}
