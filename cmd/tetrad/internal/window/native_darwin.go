package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/tetrad/internal/window/desktop"
)

func afterInit() {}

func desktopOf(native *glfw.Window) desktop.Desktop {
	return desktop.Cocoa(uintptr(native.GetCocoaWindow()))
}
