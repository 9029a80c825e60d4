//go:build !linux

package sound

// silenceDriver has nothing to do where there is no ALSA.
func silenceDriver() {}
