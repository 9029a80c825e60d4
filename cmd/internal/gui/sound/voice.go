package sound

import (
	"math"
	"time"
)

// SampleRate is the number of samples in a second.
const SampleRate = 48000

const (
	middleC  = 261.6256 // Hz
	attack   = 7 * time.Millisecond
	bendTime = 45 * time.Millisecond
)

// pentatonic is the major pentatonic scale in semitones.
var pentatonic = [...]int{0, 2, 4, 7, 9}

// note is a soft mallet stroke: a sine and its octave under one envelope.
type note struct {
	step          int // of the scale, from middle C
	delay, length time.Duration
	level         float64 // the greatest amplitude
	bright        float64 // the octave's share at first; it fades before the rest
	bend          float64 // how many octaves off its pitch the note begins
}

// frequency returns the pitch of a step of the scale in Hz.
func frequency(step int) float64 {
	octave := int(math.Floor(float64(step) / float64(len(pentatonic))))
	semitones := 12*octave + pentatonic[step-octave*len(pentatonic)]
	return middleC * math.Exp2(float64(semitones)/12)
}

func samplesIn(d time.Duration) int { return int(d * SampleRate / time.Second) }

// voice is a note being played.
type voice struct {
	note
	age, end    int // in samples; age is negative during the delay
	phase, turn float64
}

func newVoice(n note, rise int) voice {
	// The ear finds high notes louder.
	n.level *= 1 - 0.03*float64(rise)
	return voice{
		note: n,
		age:  -samplesIn(n.delay),
		end:  samplesIn(n.length),
		turn: 2 * math.Pi * frequency(n.step+rise) / SampleRate,
	}
}

func (v *voice) done() bool { return v.age >= v.end }

// next returns the next sample, and the envelope that bounds it. The envelope
// leaves zero and returns to it smoothly, so a note cannot click.
func (v *voice) next() (sample, envelope float64) {
	v.age++
	if v.age <= 0 || v.done() {
		return 0, 0
	}
	age := float64(v.age)
	in, left := min(age/float64(samplesIn(attack)), 1), 1-age/float64(v.end)
	envelope = v.level * in * in * (3 - 2*in) * left * left * left

	turn := v.turn
	if off := 1 - age/float64(samplesIn(bendTime)); off > 0 {
		turn *= math.Exp2(v.bend * off * off)
	}
	v.phase += turn
	sin, cos := math.Sincos(v.phase)
	octave := v.bright * left * left
	return envelope * ((1-octave)*sin + octave*2*sin*cos), envelope
}
