package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/platform/desktop/window/system"
)

func afterInit() {}

func desktopOf(*glfw.Window) system.Desktop { return system.Desktop{} }
