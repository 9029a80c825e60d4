//go:build js

package web

import (
	"encoding/binary"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/gui/sound"
)

// speaker hands each cue whole to Web Audio, which mixes them away from the page's thread.
type speaker struct {
	// context and volume, the node that cues play into, are undefined until the first touch or key.
	context, volume js.Value
	gain            float64
	buffers         map[sound.Tone]js.Value
	// asked holds when each tone was last asked for, and waiting those that wait for the context to run.
	asked   map[sound.Tone]time.Time
	waiting map[sound.Tone]bool
	rest    *time.Timer
}

// newSpeaker returns nil in a browser without Web Audio.
func newSpeaker() sound.Speaker {
	if !window.Get("AudioContext").Truthy() {
		return nil
	}
	s := &speaker{buffers: map[sound.Tone]js.Value{}, asked: map[sound.Tone]time.Time{}, waiting: map[sound.Tone]bool{}}
	// A browser lets sound begin only during one of these.
	for _, gesture := range []string{"keydown", "mousedown", "pointerup", "click"} {
		on(window, gesture, func(event js.Value) {
			if s.gain > 0 && event.Get("isTrusted").Bool() {
				s.open()
				s.wake()
			}
		})
	}
	return s
}

func (s *speaker) open() {
	if s.context.Truthy() {
		return
	}
	s.context = window.Get("AudioContext").New()
	s.volume = window.Get("GainNode").New(s.context, map[string]any{"gain": s.gain})
	limiter := window.Get("DynamicsCompressorNode").New(s.context, map[string]any{"threshold": -2, "knee": 0, "ratio": 20})
	s.volume.Call("connect", limiter).Call("connect", s.context.Get("destination"))
	s.rest = time.AfterFunc(sound.RestAfter, func() { s.ask("suspend") })
	on(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			s.ask("suspend")
		}
	})
	on(s.context, "statechange", func(js.Value) { s.startWaiting() })
}

// ignore takes the refusal of a promise.
var ignore = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// ask suspends or resumes the context. A refusal leaves the game silent.
func (s *speaker) ask(change string) { s.context.Call(change).Call("catch", ignore) }

// wake keeps the device open for a while.
func (s *speaker) wake() {
	s.rest.Reset(sound.RestAfter)
	if !s.running() {
		s.ask("resume")
	}
}

func (s *speaker) running() bool { return s.context.Get("state").String() == "running" }

func (s *speaker) Play(cue sound.Cue, rise int) {
	tone := cue.Raised(rise)
	if s.gain == 0 || document.Get("hidden").Bool() || time.Since(s.asked[tone]) < sound.SameMoment {
		return
	}
	s.asked[tone], s.waiting[tone] = time.Now(), true
	if s.context.Truthy() {
		s.wake()
		s.startWaiting()
	}
}

// startWaiting gives nothing to a context that is not running, which would sound it all at once when it did.
func (s *speaker) startWaiting() {
	if !s.running() {
		return
	}
	s.rest.Reset(sound.RestAfter)
	for tone := range s.waiting {
		if time.Since(s.asked[tone]) <= sound.TooLate {
			source := s.context.Call("createBufferSource")
			source.Set("buffer", s.buffer(tone))
			source.Call("connect", s.volume)
			source.Call("start")
		}
	}
	clear(s.waiting)
}

func (s *speaker) buffer(tone sound.Tone) js.Value {
	buffer, ok := s.buffers[tone]
	if !ok {
		samples := tone.Samples()
		data, _ := binary.Append(nil, binary.LittleEndian, samples) // it takes any slice of numbers
		array := window.Get("Float32Array").New(len(samples))
		js.CopyBytesToJS(window.Get("Uint8Array").New(array.Get("buffer")), data)
		buffer = s.context.Call("createBuffer", 1, len(samples), sound.SampleRate)
		buffer.Call("copyToChannel", array, 0)
		s.buffers[tone] = buffer
	}
	return buffer
}

func (s *speaker) SetVolume(percent int) {
	const ramp = 0.01 // in seconds, so that it does not click
	if s.gain = sound.Gain(percent); s.context.Truthy() {
		s.volume.Get("gain").Call("setTargetAtTime", s.gain, s.context.Get("currentTime"), ramp)
	}
}

func (s *speaker) Close() { s.SetVolume(0) }
