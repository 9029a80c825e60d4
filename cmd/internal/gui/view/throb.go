package view

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
)

// Throb runs a clock and returns a share that swells three times, to catch the
// eye, and then rests at 0 so that drawing can stop.
func Throb(c *widget.Context, age *float32) float32 {
	const beats, beatTime = 3, 0.6
	c.Advance(age, beats*beatTime)
	return float32(0.5 - 0.5*math.Cos(2*math.Pi*float64(*age)/beatTime))
}
