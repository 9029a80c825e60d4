// Package sound plays the game's cues, which it synthesises as they are needed.
// Without a sound device it is silent and says nothing about it.
package sound

import "time"

// What every Speaker keeps to.
const (
	// RestAfter is the silence after which the device is closed, so that it costs no CPU.
	RestAfter = 5 * time.Second
	// TooLate is how long a device may take to open before the cues that wait for it would mislead.
	TooLate = 250 * time.Millisecond
	// SameMoment is how close two like cues must be to sound as one.
	SameMoment = 25 * time.Millisecond
)

// Speaker is a host's way to sound cues. Its methods never wait for the device.
type Speaker interface {
	// Play starts a cue, raised as by Cue.Raised.
	Play(cue Cue, rise int)
	// SetVolume sets the volume, from 0 (silent, with no device open) to 100.
	SetVolume(percent int)
	// Close ends all sound for good.
	Close()
}

// Player passes cues to a Speaker. A nil Player is silent.
type Player struct{ speaker Speaker }

// Open returns the player for a speaker, which may be nil.
func Open(speaker Speaker) *Player {
	if speaker == nil {
		return nil
	}
	return &Player{speaker}
}

// Play is Speaker.Play.
func (p *Player) Play(cue Cue, rise int) {
	if p != nil {
		p.speaker.Play(cue, rise)
	}
}

// SetVolume is Speaker.SetVolume.
func (p *Player) SetVolume(percent int) {
	if p != nil {
		p.speaker.SetVolume(percent)
	}
}

// Close is Speaker.Close.
func (p *Player) Close() {
	if p != nil {
		p.speaker.Close()
	}
}

// Gain returns the amplitude at a volume. Squaring makes even steps of the setting sound about even.
func Gain(percent int) float64 {
	share := float64(min(max(percent, 0), 100)) / 100
	return share * share
}
