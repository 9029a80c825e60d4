package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/tetrad/internal/window/desktop"
)

func afterInit() {}

func desktopOf(*glfw.Window) desktop.Desktop { return desktop.Desktop{} }
