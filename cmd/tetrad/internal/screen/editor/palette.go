package editor

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	sphereRadius = 0.175
	// haze is slight, since more would change what the colours mean.
	haze = 0.3
	// mostLines is the number of directions on the cubic mesh, which has the most.
	mostLines = 13
)

// The ramps grow steadily lighter, so that they read without their hues, and keep clear of their theme's panel.
var (
	darkRamp  = [...]scene.Colour{scene.RGB(0x6a4fe0), scene.RGB(0x2f8fe8), scene.RGB(0x25c5b0), scene.RGB(0x9be05a), scene.RGB(0xffee6b)}
	lightRamp = [...]scene.Colour{scene.RGB(0x3d249c), scene.RGB(0x1f66c9), scene.RGB(0x11a094), scene.RGB(0x72bd32), scene.RGB(0xf5c518)}
	// Neither of these is on a ramp.
	deadColour, newColour = scene.RGB(0xee4540), scene.RGB(0xff9a26)
)

// palette holds the look of a sphere on each number of lines. More lines make it
// lighter and a little larger; one on no line is red and wears a ring.
type palette [mostLines + 1]scene.Sphere

func newPalette(t *ui.Theme, figures lattice.Figures) (p palette) {
	ramp := &darkRamp
	if ui.InkOn(t.Panel) == ui.Black {
		ramp = &lightRamp
	}
	p[0] = scene.Sphere{Radius: sphereRadius, Colour: deadColour, Ring: 1}
	for lines := 1; lines < len(p); lines++ {
		share := ui.Clamp(float32(lines-1) / float32(max(figures.MaxLines-1, 1)))
		along := share * float32(len(ramp)-1)
		stop := min(int(along), len(ramp)-2)
		p[lines] = scene.Sphere{Radius: sphereRadius * ui.Lerp(0.8, 1.1, share), Colour: ramp[stop].Mix(ramp[stop+1], along-float32(stop))}
	}
	return p
}
