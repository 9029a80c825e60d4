package sound

import (
	"math"
	"slices"
	"sync"
	"time"
)

const (
	maxVoices = 32
	// ceiling is the greatest amplitude of any number of notes together.
	ceiling = 0.8
	// volumeRamp is how long the gain takes from silence to full.
	volumeRamp = 20 * time.Millisecond
)

// mixer sums voices into a stream of mono 32-bit samples.
type mixer struct {
	mu     sync.Mutex
	voices []voice
	// recent holds the cues begun within SameMoment, with the samples left of it.
	recent       map[Tone]int
	gain, wanted float64
	flowing      bool // whether the last fill ended in mid-sound
	closed       bool
}

func newMixer() *mixer {
	return &mixer{recent: map[Tone]int{}, wanted: 1}
}

// add starts a cue and reports whether it will be heard.
func (m *mixer) add(cue Cue, rise int) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed || m.wanted == 0 || int(cue) >= len(tunes) {
		return false
	}
	key := cue.Raised(rise)
	if m.recent[key] > 0 || len(m.voices)+len(tunes[cue]) > maxVoices {
		return false
	}
	m.recent[key] = samplesIn(SameMoment)
	for _, n := range tunes[cue] {
		m.voices = append(m.voices, newVoice(n, key.rise))
	}
	return true
}

func (m *mixer) setVolume(percent int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = Gain(percent)
}

func (m *mixer) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
}

func (m *mixer) isClosed() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.closed
}

// isOn reports whether a cue would be heard.
func (m *mixer) isOn() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return !m.closed && m.wanted > 0
}

func (m *mixer) isSounding() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices) > 0
}

func (m *mixer) dropCues() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices, m.flowing = nil, false
	clear(m.recent)
}

// fill gives the next samples, which between cues are silence.
func (m *mixer) fill(samples []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) == 0 {
		clear(samples)
		return
	}
	if !m.flowing {
		m.gain = m.wanted
	}
	for i := range samples {
		samples[i] = float32(m.next())
	}
	for key, left := range m.recent {
		if m.recent[key] = left - len(samples); left <= len(samples) {
			delete(m.recent, key)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.done() })
	m.flowing = len(m.voices) > 0
}

// next turns a crowd of voices down by the sum of their envelopes, which
// changes slowly: unlike bending the waveform, that adds no distortion.
func (m *mixer) next() float64 {
	var sum, bound float64
	for i := range m.voices {
		sample, envelope := m.voices[i].next()
		sum, bound = sum+sample, bound+envelope
	}
	stride := 1 / float64(samplesIn(volumeRamp))
	m.gain += min(max(m.wanted-m.gain, -stride), stride)
	// The divisor is max(1, load) with its corner rounded off.
	load := bound / ceiling
	return sum * m.gain / math.Sqrt(math.Sqrt(1+load*load*load*load))
}
