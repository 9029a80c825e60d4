package sound

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// server is a fake sound server. Each stream on it takes the first of the mixer's samples.
type server struct {
	mu             sync.Mutex
	down           bool
	delay          time.Duration
	life           int // counts restarts
	streams, heard int
}

type serverStream struct {
	server *server
	life   int
}

var errDown = errors.New("the server is down")

func (s *server) with(change func()) {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

func (s *server) open(fill func([]float32)) (Device, error) {
	time.Sleep(s.delay)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.down {
		return nil, errDown
	}
	s.streams++
	if s.delay == 0 {
		samples := make([]float32, SampleRate)
		if fill(samples); slices.Max(samples) > 0 {
			s.heard++
		}
	}
	return serverStream{s, s.life}, nil
}

func (s serverStream) Lost() bool {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	return s.life != s.server.life
}

func (s serverStream) Close() {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.streams--
}

func (s *server) expect(t *testing.T, when string, streams, heard int) {
	t.Helper()
	s.with(func() {
		if s.streams != streams || s.heard != heard {
			t.Errorf("%s: %d streams are open and %d have sounded, want %d and %d", when, s.streams, s.heard, streams, heard)
		}
	})
}

// In these tests synctest also fails if a call blocks, or a goroutine outlives Close.

func TestAStreamIsOpenOnlyAroundCues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		p := Stream(s.open).(*stream)
		p.SetVolume(70)
		s.expect(t, "at the start", 0, 0)
		for rise := range 3 {
			p.Play(Pop, rise)
			time.Sleep(RestAfter * 3 / 4)
			s.expect(t, "after a cue", 1, 1)
		}
		time.Sleep(RestAfter)
		s.expect(t, "at rest", 0, 1)
		p.Play(Pop, 0)
		s.expect(t, "after the rest", 1, 2)
		p.SetVolume(0)
		p.Play(Pop, 0)
		s.expect(t, "muted", 0, 2)
		p.SetVolume(10)
		s.expect(t, "turned up", 0, 2)
		p.Play(Pop, 0)
		s.expect(t, "heard again", 1, 3)
		p.Close()
		p.Play(Pop, 0)
		s.expect(t, "closed", 0, 3)
	})
}

func TestSoundComesBackAfterTheServerRestarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		p := Stream(s.open).(*stream)
		defer p.Close()
		p.Play(Pop, 0)
		s.with(func() { s.life++ })
		p.Play(Pop, 0)
		s.expect(t, "after a quick restart", 1, 2)
		s.with(func() { s.life, s.down = s.life+1, true })
		p.Play(Win, 0)
		s.expect(t, "while it is down", 0, 2)
		if s.with(func() { s.down = false }); p.mixer.isSounding() {
			t.Error("a cue waits to be played late")
		}
		p.Play(Pop, 0)
		s.expect(t, "when it is back", 1, 3)
	})
}

func TestCuesDoNotWaitForASlowDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := server{delay: 2 * TooLate}
		p := Stream(s.open).(*stream)
		defer p.Close()
		p.Play(Win, 0)
		if time.Sleep(3 * TooLate); p.mixer.isSounding() {
			t.Error("an old cue is played late")
		}
	})
}
