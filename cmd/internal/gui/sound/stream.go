package sound

import "time"

// Output opens the host's sound device, which calls fill for mono samples at SampleRate until it is closed.
// It is called from one goroutine, around each run of cues.
type Output func(fill func(samples []float32)) (Device, error)

// Device is an open Output.
type Device interface {
	// Lost reports whether the device has stopped for good, so that another must be opened.
	Lost() bool
	Close()
}

// stream is the Speaker that mixes cues for an Output. Its methods may be called from any goroutine.
type stream struct {
	mixer *mixer
	// changed tells the device's goroutine of a new cue or volume, or of Close.
	changed chan struct{}
}

// Stream returns a speaker at full volume. It keeps a device open only around cues.
func Stream(open Output) Speaker {
	s := &stream{mixer: newMixer(), changed: make(chan struct{}, 1)}
	go func() {
		for !s.mixer.isClosed() {
			if <-s.changed; s.mixer.isOn() {
				s.serve(open)
			}
		}
	}()
	return s
}

func (s *stream) Play(cue Cue, rise int) {
	if s.mixer.add(cue, rise) {
		s.notify()
	}
}

func (s *stream) SetVolume(percent int) {
	s.mixer.setVolume(percent)
	s.notify()
}

func (s *stream) Close() {
	s.mixer.close()
	s.notify()
}

func (s *stream) notify() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// serve keeps a device open until the cues stop. With no cue it only opens and closes it, since the first opening is the slow one.
func (s *stream) serve(open Output) {
	hasCue, began := s.mixer.isSounding(), time.Now()
	d, err := open(s.mixer.fill)
	if err != nil || time.Since(began) > TooLate {
		s.mixer.dropCues()
	}
	if err != nil {
		return
	}
	defer d.Close()
	for hasCue && s.mixer.isOn() {
		select {
		case <-s.changed:
			if d.Lost() {
				s.notify() // for another device
				return
			}
		case <-time.After(RestAfter):
			hasCue = false
			s.mixer.dropCues() // those that a lost device never took
		}
	}
	if !s.mixer.isOn() {
		s.mixer.dropCues() // or their ends would sound when the volume is next turned up
	}
}
