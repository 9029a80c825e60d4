package play

import (
	"math"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	confettiPieces = 180
	confettiTime   = 2.2
)

// confetti is thrown from an area's lower corners. Each piece's path follows from its number.
type confetti struct {
	thrown bool
	age    float32
}

func (f *confetti) draw(c *widget.Context, area scene.Rect, main scene.Colour) {
	if !f.thrown || c.Gentle || !c.Advance(&f.age, confettiTime) {
		return
	}
	for i := range confettiPieces {
		t := f.age - 0.3*view.Scatter(i, 0)
		if t < 0 {
			continue
		}
		// The air soon takes the throw's speed, and then the piece drifts down.
		thrown := 1 - float32(math.Exp(float64(-3.5*t)))
		across := thrown * (0.04 + 0.55*view.Scatter(i, 1))
		if i%2 == 1 {
			across = 1 - across
		}
		up := thrown*(0.45+0.65*view.Scatter(i, 2)) - 0.16*t*t
		flutter := float32(math.Sin(float64(t*(7+6*view.Scatter(i, 3)) + float32(i))))

		colour := main
		if i%3 != 0 {
			colour = c.Theme.Pieces[1+i%8]
		}
		at := scene.Vec2{area.X + across*area.W + 6*flutter, area.Bottom() - up*area.H}
		c.Paint(scene.Shape{
			Rect: scene.Around(at, 11, 3+11*flutter*flutter), Radius: 2,
			Fill: colour.Fade((confettiTime - f.age) * 2),
		})
	}
}
