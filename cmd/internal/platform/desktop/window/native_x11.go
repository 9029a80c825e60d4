//go:build !darwin && !windows

package window

// void _glfwReleaseErrorHandlerX11(void);
import "C"

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/platform/desktop/window/system"
)

// afterInit gives back the X error handler that GLFW 3.3's detectEWMH keeps when a window manager has
// exited, or making the window would abort on an assertion. If none is kept, this does nothing.
func afterInit() { C._glfwReleaseErrorHandlerX11() }

func desktopOf(native *glfw.Window) system.Desktop {
	return system.X11(uint32(native.GetX11Window()))
}
