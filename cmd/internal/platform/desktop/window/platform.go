package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/platform/desktop/window/system"
)

var smallest = image.Pt(360, 360)

// glfwPlatform is the real platform.
type glfwPlatform struct {
	native *glfw.Window
	// desktop is nil where full screen is GLFW's to keep.
	desktop system.FullScreen
}

func (g glfwPlatform) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(g.native.GetSize())}.Add(image.Pt(g.native.GetPos()))
}

func (g glfwPlatform) setBounds(r image.Rectangle) {
	if g.mode() == maximised {
		g.native.Restore()
	}
	g.native.SetSizeLimits(min(smallest.X, r.Dx()), min(smallest.Y, r.Dy()), glfw.DontCare, glfw.DontCare)
	g.native.SetSize(r.Dx(), r.Dy())
	g.native.SetPos(r.Min.X, r.Min.Y)
}

func (g glfwPlatform) room() image.Rectangle {
	monitor := g.monitor()
	if monitor == nil {
		return image.Rect(0, 0, 1280, 720)
	}
	x, y, width, height := monitor.GetWorkarea()
	left, top, right, bottom := g.native.GetFrameSize()
	return image.Rect(x+left, y+top, max(x+width-right, x+left+smallest.X), max(y+height-bottom, y+top+smallest.Y))
}

func (g glfwPlatform) zoom() float64 {
	scale, _ := g.native.GetContentScale()
	pixels, _ := g.native.GetFramebufferSize()
	units, _ := g.native.GetSize()
	return max(float64(scale)*float64(max(units, 1))/float64(max(pixels, 1)), 1)
}

func (g glfwPlatform) mode() mode {
	switch {
	case g.native.GetAttrib(glfw.Iconified) == glfw.True:
		return minimised
	case g.native.GetMonitor() != nil || g.desktop != nil && g.desktop.IsFullScreen():
		return fullScreen
	case g.native.GetAttrib(glfw.Maximized) == glfw.True:
		return maximised
	default:
		return normal
	}
}

func (g glfwPlatform) restoresBounds() bool { return g.desktop != nil }

func (g glfwPlatform) setFullScreen(full bool, r image.Rectangle) {
	if g.desktop != nil {
		g.desktop.SetFullScreen(full)
		return
	}
	if !full {
		g.native.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), glfw.DontCare)
	} else if monitor := g.monitor(); monitor != nil {
		video := monitor.GetVideoMode()
		g.native.SetMonitor(monitor, 0, 0, video.Width, video.Height, video.RefreshRate)
	}
}

// refreshRate returns that of the window's monitor, or 0 if it is not known.
func (g glfwPlatform) refreshRate() int {
	if monitor := g.monitor(); monitor != nil {
		return monitor.GetVideoMode().RefreshRate
	}
	return 0
}

// monitor returns the one under the middle of the window, or else the first. It is nil if none has a video mode.
func (g glfwPlatform) monitor() (found *glfw.Monitor) {
	bounds := g.bounds()
	middle := bounds.Min.Add(bounds.Max).Div(2)
	for _, monitor := range glfw.GetMonitors() {
		video := monitor.GetVideoMode()
		if video != nil && (found == nil || middle.Sub(image.Pt(monitor.GetPos())).In(image.Rect(0, 0, video.Width, video.Height))) {
			found = monitor
		}
	}
	return found
}
