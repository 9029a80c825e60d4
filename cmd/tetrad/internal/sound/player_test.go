package sound

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// speaker is a device that takes whatever the mixer offers.
type speaker struct {
	running atomic.Bool
	heard   atomic.Int64 // bytes
}

func (s *speaker) Suspend() error { s.running.Store(false); return nil }
func (s *speaker) Resume() error  { s.running.Store(true); return nil }

func (s *speaker) open(samples io.Reader) (device, error) {
	s.running.Store(true)
	go func() {
		buffer := make([]byte, 4096)
		for n, err := samples.Read(buffer); err == nil; n, err = samples.Read(buffer) {
			s.heard.Add(int64(n))
		}
	}()
	return s, nil
}

// In these tests synctest also fails if a call blocks, or a goroutine outlives Close.

func TestTheDeviceRunsOnlyAroundCues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s speaker
		p := start(s.open)
		expect := func(when string, running bool) {
			synctest.Wait()
			if s.running.Load() != running {
				t.Errorf("%s: running is %v", when, !running)
			}
		}
		expect("at the start", false)
		for range 3 {
			p.Play(Pop, 0)
			time.Sleep(restAfter * 3 / 4)
			expect("after a cue", true)
		}
		time.Sleep(restAfter)
		expect("at rest", false)
		p.SetVolume(0)
		p.Play(Pop, 0)
		expect("muted", false)
		p.SetVolume(10)
		p.Play(Pop, 0)
		expect("heard again", true)
		p.Close()
		p.Play(Pop, 0)
		expect("closed", false)
		if s.heard.Load() == 0 {
			t.Error("nothing was heard")
		}
	})
}

func TestCuesDoNotWaitForASlowDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s speaker
		opened := make(chan struct{})
		p := start(func(samples io.Reader) (device, error) { <-opened; return s.open(samples) })
		defer p.Close()
		p.Play(Win, 0)
		close(opened)
		synctest.Wait()
		if s.heard.Load() > 0 {
			t.Error("an old cue was played late")
		}
	})
}

func TestWithoutADeviceNothingIsQueued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(func(io.Reader) (device, error) { return nil, errors.New("no card") })
		synctest.Wait()
		for _, p := range []*Player{p, nil} {
			p.SetVolume(50)
			p.Play(Win, 0)
			p.Close()
		}
		if len(p.mixer.voices) > 0 {
			t.Error("a cue waits for a device that will never come")
		}
	})
}
