// Package sound plays the game's cues, which it synthesises as they are needed.
// Without a sound device it is silent and says nothing about it.
package sound

import "time"

const (
	// restAfter is the silence after which the device is closed, so that it costs no CPU.
	restAfter = 5 * time.Second
	// tooLate is how long a device may take to open before the cues that wait for it would mislead.
	tooLate = 250 * time.Millisecond
)

// Output opens the host's sound device, which calls fill for mono samples at SampleRate until it is closed.
// It is called from one goroutine, around each run of cues.
type Output func(fill func(samples []float32)) (Device, error)

// Device is an open Output.
type Device interface {
	// Lost reports whether the device has stopped for good, so that another must be opened.
	Lost() bool
	Close()
}

// Player plays cues. Its methods may be called from any goroutine and never
// wait for the device. A nil Player is silent.
type Player struct {
	mixer *mixer
	// changed tells the device's goroutine of a new cue or volume, or of Close.
	changed chan struct{}
}

// Open returns a player at full volume. It keeps a device open only around cues.
func Open(open Output) *Player {
	if open == nil {
		return nil
	}
	p := &Player{mixer: newMixer(), changed: make(chan struct{}, 1)}
	go func() {
		for !p.mixer.isClosed() {
			if <-p.changed; p.mixer.isOn() {
				p.serve(open)
			}
		}
	}()
	return p
}

// Play starts a cue, raised by rise steps of the scale: 0 is its own pitch, and
// it stops climbing after two octaves, or before it would turn shrill.
func (p *Player) Play(cue Cue, rise int) {
	if p != nil && p.mixer.add(cue, rise) {
		p.notify()
	}
}

// SetVolume sets the volume, from 0 (silent, with no device open) to 100.
func (p *Player) SetVolume(percent int) {
	if p != nil {
		p.mixer.setVolume(percent)
		p.notify()
	}
}

// Close ends all sound for good.
func (p *Player) Close() {
	if p != nil {
		p.mixer.close()
		p.notify()
	}
}

func (p *Player) notify() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// serve keeps a device open until the cues stop. With no cue it only opens and closes it, since the first opening is the slow one.
func (p *Player) serve(open Output) {
	hasCue, began := p.mixer.isSounding(), time.Now()
	d, err := open(p.mixer.fill)
	if err != nil || time.Since(began) > tooLate {
		p.mixer.dropCues()
	}
	if err != nil {
		return
	}
	defer d.Close()
	for hasCue && p.mixer.isOn() {
		select {
		case <-p.changed:
			if d.Lost() {
				p.notify() // for another device
				return
			}
		case <-time.After(restAfter):
			hasCue = false
			p.mixer.dropCues() // those that a lost device never took
		}
	}
	if !p.mixer.isOn() {
		p.mixer.dropCues() // or their ends would sound when the volume is next turned up
	}
}
