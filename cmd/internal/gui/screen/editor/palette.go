package editor

import (
	"tetrad/cmd/internal/gui/widget"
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

// palette holds the look of a sphere on each number of lines. More lines make it
// lighter and a little larger; one on no line is red and wears a ring.
type palette [mostLines + 1]scene.Sphere

func newPalette(t *widget.Theme, figures lattice.Figures) (p palette) {
	p[0] = scene.Sphere{Radius: sphereRadius, Colour: t.Heat(0, figures.MaxLines), Ring: 1}
	for lines := 1; lines < len(p); lines++ {
		share := widget.Clamp(float32(lines-1) / float32(max(figures.MaxLines-1, 1)))
		p[lines] = scene.Sphere{Radius: sphereRadius * widget.Lerp(0.8, 1.1, share), Colour: t.Heat(lines, figures.MaxLines)}
	}
	return p
}
