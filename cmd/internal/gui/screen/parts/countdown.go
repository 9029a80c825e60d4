package parts

import (
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
)

const day = 24 * time.Hour

// countdownUnit is the smallest that is shown of a time.
func countdownUnit(left time.Duration) time.Duration {
	switch {
	case left > 2*day:
		return day
	case left > 2*time.Hour:
		return time.Hour
	default:
		return time.Second
	}
}

// Countdown words the time on a clock. Seconds are rounded up, so that 0:00 is the end, and longer units to the nearest.
func Countdown(c *widget.Context, left time.Duration) string {
	switch unit := countdownUnit(left); unit {
	case day:
		// Translators: days on a clock, as short as can be.
		return c.T("{days} d", i18n.Int("days", int(left.Round(unit)/unit)))
	case time.Hour:
		// Translators: hours on a clock, as short as can be.
		return c.T("{hours} h", i18n.Int("hours", int(left.Round(unit)/unit)))
	default:
		seconds := int((left + unit - 1) / unit)
		return c.T("{minutes}:{tens}{ones}", i18n.Int("minutes", seconds/60), i18n.Int("tens", seconds%60/10), i18n.Int("ones", seconds%10))
	}
}

// NextTick returns how long a running Countdown surely stays good.
func NextTick(left time.Duration) time.Duration {
	if countdownUnit(left) > time.Second {
		return time.Minute
	}
	return left%time.Second + time.Millisecond
}
