package screen

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
)

var tones = [...]widget.Tone{store.Dark: widget.Dark, store.Light: widget.Light, store.Contrast: widget.Contrasting}

// Wishes are what the player has asked of all programs, in the system's own settings.
type Wishes struct{ Light, MoreContrast, LessMotion bool }

// Look returns the theme and the speed in force, with the system's wishes in place of a setting that follows them.
func (d *Director) Look() (store.Theme, store.Speed) {
	theme, speed := d.Settings.Theme, d.Settings.Animation
	if theme == store.SystemTheme {
		if theme = store.Dark; d.Wishes != nil && d.Wishes.Light {
			theme = store.Light
		}
		if d.Wishes != nil && d.Wishes.MoreContrast {
			theme = store.Contrast
		}
	}
	if speed == store.SystemSpeed {
		if speed = store.Normal; d.Wishes != nil && d.Wishes.LessMotion {
			speed = store.None
		}
	}
	return theme, speed
}
