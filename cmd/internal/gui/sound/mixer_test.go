package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"
)

// read takes samples as a device does, until it has enough or the sound ends.
func read(m *mixer, d time.Duration) (samples []float64) {
	buffer := make([]float32, samplesIn(5*ms))
	for len(m.voices) > 0 && len(samples) < samplesIn(d) {
		m.fill(buffer)
		for _, sample := range buffer {
			samples = append(samples, float64(sample))
		}
	}
	return samples
}

func render(cue Cue, rise, volume int) []float64 {
	m := newMixer()
	m.setVolume(volume)
	m.add(cue, rise)
	return read(m, time.Minute)
}

func peak(samples []float64) (highest float64) {
	for _, s := range samples {
		highest = max(highest, math.Abs(s))
	}
	return highest
}

// roughness is the largest eighth difference, silence on either side included.
// That passes only high frequencies: a jump of 0.001 gives 0.035, a full-scale tone of 4 kHz 0.005.
func roughness(samples []float64) float64 {
	s := slices.Concat(make([]float64, 8), samples, make([]float64, 8))
	for range 8 {
		for i := range len(s) - 1 {
			s[i] -= s[i+1]
		}
	}
	return peak(s)
}

const smooth = 0.01

// pitch returns the strongest note in semitones from middle C.
func pitch(samples []float64) (strongest int) {
	most := 0.0
	for semitone := -24; semitone < 60; semitone++ {
		turn := cmplx.Rect(1, 2*math.Pi*440*math.Exp2(float64(semitone-9)/12)/SampleRate)
		var sum complex128
		for _, s := range samples {
			sum = sum*turn + complex(s, 0)
		}
		if cmplx.Abs(sum) > most {
			strongest, most = semitone, cmplx.Abs(sum)
		}
	}
	return strongest
}

func TestEveryCueIsShortSoftAndWithoutClicks(t *testing.T) {
	for cue := range End + 1 {
		for _, rise := range []int{0, 3, maxRise} {
			samples := render(cue, rise, 100)
			if n := len(samples); n < samplesIn(50*ms) || n > samplesIn(1200*ms) || n > samplesIn(RestAfter-120*ms) {
				t.Fatalf("cue %d lasts %d samples", cue, n)
			}
			level, onset := peak(samples), peak(samples[:samplesIn(ms)])
			if level < 0.05 || level > 0.5 || onset > level/10 {
				t.Errorf("cue %d, rise %d: the peak is %.3f, and %.3f in the first millisecond", cue, rise, level, onset)
			}
			if r := roughness(samples); r > smooth {
				t.Errorf("cue %d, rise %d clicks: %.4f", cue, rise, r)
			}
		}
	}
}

func TestRoughnessFindsACutOffNote(t *testing.T) {
	if r := roughness(render(Place, 0, 100)[:samplesIn(100*ms)]); r <= smooth {
		t.Errorf("the roughness is only %.4f", r)
	}
}

func TestRiseClimbsThePentatonicScaleAndStops(t *testing.T) {
	var got []int
	for _, rise := range []int{math.MinInt, 0, 1, 2, 3, 4, 5, maxRise, math.MaxInt} {
		got = append(got, pitch(render(Place, rise, 100)))
	}
	if want := []int{7, 7, 9, 12, 14, 16, 19, 31, 31}; !slices.Equal(got, want) { // G G A C D E G, then G
		t.Errorf("the pitches are %v, want %v", got, want)
	}
}

func TestLowNotesAreOnTheScaleToo(t *testing.T) {
	if got := pitch(render(Refuse, 0, 100)[:samplesIn(90*ms)]); got != -3 {
		t.Errorf("the step below middle C is %d semitones from it, want the A at -3", got)
	}
}

func TestACrowdOfCuesNeitherClipsNorClicks(t *testing.T) {
	m := newMixer()
	var samples []float64
	for n := range 300 {
		for k := range 12 {
			m.add(Cue((n+k)%3*3+1), (n+k)%4)
		}
		samples = append(samples, read(m, 10*ms)...)
		if len(m.voices) > maxVoices {
			t.Fatalf("there are %d voices", len(m.voices))
		}
	}
	samples = append(samples, read(m, time.Minute)...)
	if level, r := peak(samples), roughness(samples); level < 0.4 || level > ceiling || r > smooth {
		t.Errorf("the peak is %.3f and the roughness %.4f", level, r)
	}
}

func TestLikeCuesAtOneMomentSoundAsOne(t *testing.T) {
	m := newMixer()
	for range 20 {
		m.add(Land, 0)
	}
	for range 2 {
		if !slices.Equal(read(m, time.Minute), render(Land, 0, 100)) {
			t.Error("the sound is not that of one cue")
		}
		m.add(Land, 0)
	}
}

func TestVolume(t *testing.T) {
	full := peak(render(Link, 0, 100))
	for volume, want := range map[int]float64{-5: 0, 0: 0, 50: full / 4, 900: full} {
		if got := peak(render(Link, 0, volume)); math.Abs(got-want) > 1e-6 {
			t.Errorf("the peak at volume %d is %f, want %f", volume, got, want)
		}
	}
}

func TestMutingInMidCueFadesOut(t *testing.T) {
	m := newMixer()
	m.add(Win, 0)
	before := read(m, 110*ms)
	m.setVolume(0)
	after := read(m, time.Minute)
	if r, left := roughness(append(before, after...)), peak(after[samplesIn(volumeRamp)+1:]); r > smooth || left > 0 {
		t.Errorf("the roughness is %.4f, and a peak of %f is left", r, left)
	}
}

// BenchmarkCrowd mixes one second of as many voices as there can be.
func BenchmarkCrowd(b *testing.B) {
	for b.Loop() {
		m := newMixer()
		for step := range maxVoices {
			m.voices = append(m.voices, newVoice(note{step: step % 10, length: time.Second, level: 0.2, bright: 0.2}, 0))
		}
		read(m, time.Second)
	}
}

func TestAToneHoldsItsWholeCue(t *testing.T) {
	for cue := range Cue(len(tunes)) {
		m, streamed := newMixer(), make([]float32, 2*SampleRate)
		m.add(cue, 3)
		m.fill(streamed)
		samples := cue.Raised(3).Samples()
		if rest := streamed[len(samples):]; !slices.Equal(samples, streamed[:len(samples)]) || slices.Max(rest) != 0 || slices.Min(rest) != 0 {
			t.Errorf("cue %d differs from its stream, or is cut short", cue)
		}
	}
}
