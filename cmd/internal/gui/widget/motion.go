package widget

import (
	"math"
	"time"
)

// Forever is the wait of a picture that only input can change.
const Forever = time.Duration(math.MaxInt64)

const (
	// frameTime stands in for the time since the last frame after a rest.
	frameTime = time.Second / 60
	// longestFrame keeps a stall from skipping an animation.
	longestFrame = time.Second / 10
	// glideTime is how long a glide takes to cover two thirds of its way, in seconds.
	glideTime = 0.055
	// ambientTime is how long after the last input previews keep turning.
	ambientTime = 2500 * time.Millisecond
)

type clock struct {
	Now time.Time
	// Passed is the animation time since the last frame, in seconds. Only a frame's last pass has any.
	Passed float32

	wait      time.Duration
	lastInput time.Time
	eased     map[ID]float32
}

func (c *clock) advance(now time.Time, input bool) float32 {
	passed := min(max(now.Sub(c.Now), 0), longestFrame)
	if c.wait > 0 {
		passed = min(passed, frameTime)
	}
	if input || c.Now.IsZero() {
		c.lastInput = now
	}
	c.Now = now
	return float32(passed.Seconds())
}

// Animate asks for another frame at once.
func (c *Context) Animate() { c.wait = 0 }

// WakeIn asks for another frame after a time.
func (c *Context) WakeIn(wait time.Duration) { c.wait = min(c.wait, max(wait, 0)) }

// Idle returns the time since the last input.
func (c *Context) Idle() time.Duration { return c.Now.Sub(c.lastInput) }

// Advance moves the clock of an animation, in seconds, toward its end, and
// reports whether it is still running.
func (c *Context) Advance(clock *float32, end float32) bool {
	if c.Tempo == 0 {
		*clock = end
	} else {
		*clock = min(*clock+c.Passed/c.Tempo, end)
	}
	if *clock < end {
		c.Animate()
	}
	return *clock < end
}

// Glide eases a value toward a target, and lands on it once within precision.
func (c *Context) Glide(value *float32, target, precision float32) {
	if c.Tempo > 0 {
		*value += (target - *value) * (1 - float32(math.Exp(float64(-c.Passed/c.Tempo/glideTime))))
	}
	if c.Tempo == 0 || max(target-*value, *value-target) <= precision {
		*value = target
	} else {
		c.Animate()
	}
}

// Ease returns a share that glides to 1 while on is true and to 0 otherwise.
func (c *Context) Ease(id ID, on bool) float32 {
	value := c.eased[id]
	c.Glide(&value, OneIf(on), 0.01)
	if value == 0 {
		delete(c.eased, id)
	} else {
		c.eased[id] = value
	}
	return value
}

// Ambient returns the seconds by which idle motion, such as a turning preview,
// should move on. It slows to a stop when the player rests, and so does drawing.
func (c *Context) Ambient() float32 {
	left := float32((ambientTime - c.Idle()).Seconds())
	if left <= 0 || c.Tempo == 0 {
		return 0
	}
	c.Animate()
	return c.Passed * min(left, 1)
}

// OneIf returns 1 for true and 0 for false.
func OneIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

// Clamp limits a share to the range from 0 to 1.
func Clamp(t float32) float32 { return min(max(t, 0), 1) }

// Lerp goes a share of the way from a to b.
func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// EaseOut starts fast and settles.
func EaseOut(t float32) float32 {
	t = 1 - Clamp(t)
	return 1 - t*t*t
}

// EaseInOut starts and ends gently.
func EaseInOut(t float32) float32 {
	t = Clamp(t)
	return t * t * (3 - 2*t)
}

// Overshoot goes a little past 1 and comes back.
func Overshoot(t float32) float32 {
	t = Clamp(t) - 1
	return 1 + t*t*(3*t+2)
}

// Pulse rises from 0 to 1 and falls back.
func Pulse(t float32) float32 {
	t = Clamp(t)
	return 4 * t * (1 - t)
}
