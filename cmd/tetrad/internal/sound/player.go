// Package sound plays the game's cues, which it synthesises as they are needed.
// Without a sound device it is silent and says nothing about it.
package sound

import (
	"io"
	"sync/atomic"
	"time"
)

// restAfter is the silence after which the device is suspended, so that it costs no CPU.
const restAfter = 2 * time.Second

// device pulls samples from the mixer, unless it is suspended.
type device interface {
	Suspend() error
	Resume() error
}

// Player plays cues. Its methods may be called from any goroutine and never
// wait for the device. A nil Player is silent.
type Player struct {
	mixer *mixer
	// ready is false until the device is open: a cue that came late would mislead.
	ready atomic.Bool
	// stirred tells the device's goroutine of a new cue, or of Close.
	stirred chan struct{}
}

// Open returns a player at full volume, and opens the default device in the
// background. A program can do so only once; later players are silent.
func Open() *Player { return start(openDevice) }

func start(open func(samples io.Reader) (device, error)) *Player {
	p := &Player{mixer: newMixer(), stirred: make(chan struct{}, 1)}
	go func() {
		if d, err := open(p.mixer); err == nil {
			p.ready.Store(true)
			p.tend(d)
			p.ready.Store(false)
		}
	}()
	return p
}

// Play starts a cue, raised by rise steps of the scale: 0 is its own pitch, and
// it stops climbing after two octaves, or before it would turn shrill.
func (p *Player) Play(cue Cue, rise int) {
	if p != nil && p.ready.Load() && p.mixer.add(cue, rise) {
		p.stir()
	}
}

// SetVolume sets the volume, from 0 (silent) to 100.
func (p *Player) SetVolume(percent int) {
	if p != nil {
		p.mixer.setVolume(percent)
	}
}

// Close ends all sound for good.
func (p *Player) Close() {
	if p != nil {
		p.mixer.close()
		p.stir()
	}
}

func (p *Player) stir() {
	select {
	case p.stirred <- struct{}{}:
	default:
	}
}

// tend runs the device only around cues, until Close or a fault in the device.
func (p *Player) tend(d device) {
	for d.Suspend() == nil && !p.mixer.isClosed() {
		<-p.stirred
		if p.mixer.isClosed() || d.Resume() != nil {
			return
		}
		p.awaitRest()
	}
}

// awaitRest returns when no cue has begun for longer than any lasts.
func (p *Player) awaitRest() {
	for !p.mixer.isClosed() {
		select {
		case <-p.stirred:
		case <-time.After(restAfter):
			return
		}
	}
}
