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

// device pulls samples from the mixer until it is closed.
type device interface {
	// Err is not nil once the device has been lost.
	Err() error
	Close()
}

// opener opens a device. It is called from one goroutine.
type opener func(*mixer) (device, error)

// Player plays cues. Its methods may be called from any goroutine and never
// wait for the device. A nil Player is silent.
type Player struct {
	mixer *mixer
	// changed tells the device's goroutine of a new cue or volume, or of Close.
	changed chan struct{}
}

// Open returns a player at full volume. It opens the default device only around cues. A program may have one.
func Open() *Player { return start(systemOpener()) }

func start(open opener) *Player {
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
func (p *Player) serve(open opener) {
	hasCue, began := p.mixer.isSounding(), time.Now()
	d, err := open(p.mixer)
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
			if d.Err() != nil {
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
