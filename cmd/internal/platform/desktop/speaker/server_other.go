//go:build !linux

package speaker

import "tetrad/cmd/internal/gui/sound"

// Output returns the default sound device.
func Output() sound.Output { return cardOutput() }
