package window

import (
	"image"
	"testing"
	"time"
)

// fakeDesktop is a platform that a test changes as a player or a desktop would.
type fakeDesktop struct {
	at, work image.Rectangle
	scale    float64
	state    mode
	managed  bool
	requests []bool

	placement Placement
	now       time.Time
	full      bool          // the setting
	wait      time.Duration // until the next frame
}

func (f *fakeDesktop) bounds() image.Rectangle     { return f.at }
func (f *fakeDesktop) setBounds(r image.Rectangle) { f.at = r }
func (f *fakeDesktop) room() image.Rectangle       { return f.work }
func (f *fakeDesktop) zoom() float64               { return f.scale }
func (f *fakeDesktop) mode() mode                  { return f.state }
func (f *fakeDesktop) restoresBounds() bool        { return f.managed }
func (f *fakeDesktop) setFullScreen(full bool, _ image.Rectangle) {
	f.requests = append(f.requests, full)
}

var (
	screen   = image.Rect(0, 0, 1920, 1080)
	workArea = image.Rect(0, 60, 1920, 1060)
	usual    = image.Pt(1280, 720)
)

func openFake(scale float64) *fakeDesktop {
	f := &fakeDesktop{work: workArea, scale: scale, now: time.Now()}
	f.placement.platform = f
	f.placement.Fit(usual)
	return f
}

// become changes the window after a time, and runs a frame.
func (f *fakeDesktop) become(after time.Duration, state mode, at image.Rectangle) {
	f.now, f.state, f.at = f.now.Add(after), state, at
	f.placement.Observe(f.now, &f.full)
	f.wait = f.placement.SetFullScreen(f.now, f.full)
}

func (f *fakeDesktop) wantSaved(t *testing.T, want image.Point) {
	t.Helper()
	size, resized := f.placement.ResizedTo()
	if !resized {
		size = usual
	}
	if size != want {
		t.Errorf("the saved size is %v, want %v", size, want)
	}
}

func TestTheWindowOpensCentredWithinTheScreen(t *testing.T) {
	for scale, want := range map[float64]image.Rectangle{1: image.Rect(320, 200, 1600, 920), 2: workArea} {
		f := openFake(scale)
		if f.at != want {
			t.Errorf("at scale %v the window is %v, want %v", scale, f.at, want)
		}
		f.become(time.Second, normal, f.at)
		f.wantSaved(t, usual)
	}
	f := openFake(1)
	if f.placement.SetExactly(image.Pt(3000, 2000)); f.at != image.Rect(0, 60, 3000, 2060) {
		t.Errorf("an exact size is at %v", f.at)
	}
}

func TestOnlyADraggedSizeIsSaved(t *testing.T) {
	for _, state := range []mode{maximised, fullScreen, minimised} {
		f := openFake(1.5)
		f.become(time.Second, normal, image.Rect(0, 60, 1200, 960))
		if state != minimised {
			f.become(time.Second, normal, workArea) // the size may be reported before the mode
		}
		f.become(time.Millisecond, state, screen)
		f.wantSaved(t, image.Pt(800, 600))
	}
}

func TestTheSettingFollowsADesktopThatLeavesFullScreen(t *testing.T) {
	f := openFake(1)
	f.managed = true
	windowed := f.at
	if f.become(time.Second, fullScreen, screen); !f.full {
		t.Error("the setting missed full screen")
	}
	if f.become(time.Second, normal, windowed); f.full || len(f.requests) > 0 {
		t.Errorf("the setting is %v, after the requests %v", f.full, f.requests)
	}
	f.full = true
	f.become(time.Second, normal, windowed)
	if f.become(time.Millisecond, normal, windowed); !f.full || len(f.requests) != 1 {
		t.Errorf("while the desktop is slow the setting is %v, after the requests %v", f.full, f.requests)
	}
}

func TestTheSettingGivesUpOnARequestThatShowsNoEffect(t *testing.T) {
	for _, state := range []mode{normal, fullScreen} {
		f := openFake(1)
		f.managed = true
		f.become(time.Second, state, f.at)
		before := f.full
		f.full = !before
		if f.become(time.Second, state, f.at); f.wait != answerTime {
			t.Errorf("after a request the next frame is in %v", f.wait)
		}
		if f.become(f.wait, state, f.at); f.full != before || len(f.requests) != 1 || f.wait != longestWait {
			t.Errorf("the setting is %v after the requests %v, and the next frame is in %v", f.full, f.requests, f.wait)
		}
		f.full = !before
		if f.become(time.Second, state, f.at); len(f.requests) != 2 {
			t.Errorf("after a second try the requests are %v", f.requests)
		}
	}
}

func TestLosingTheMonitorInFullScreenKeepsTheSize(t *testing.T) {
	f := openFake(1)
	f.become(time.Second, normal, f.at.Add(image.Pt(2000, 0)))
	f.become(time.Second, fullScreen, image.Rect(1920, 0, 5760, 2160))
	f.become(time.Second, normal, image.Rect(0, 0, 3840, 2160)) // as GLFW leaves it
	if f.full || f.at != centred(usual, workArea) {
		t.Errorf("the window is %v, and the setting %v", f.at, f.full)
	}
	f.wantSaved(t, usual)
}

func TestASizeChosenInFullScreenWaitsForItsEnd(t *testing.T) {
	f := openFake(1)
	f.managed = true
	windowed := f.at
	f.become(time.Second, fullScreen, screen)
	if f.placement.Fit(image.Pt(800, 600)); f.at != screen {
		t.Errorf("in full screen the window is %v", f.at)
	}
	if f.become(time.Second, normal, windowed); f.at.Size() != image.Pt(800, 600) {
		t.Errorf("afterwards the window is %v", f.at)
	}
}
