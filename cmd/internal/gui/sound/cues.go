package sound

import "time"

// Cue is something that has a sound.
type Cue uint8

// The cues.
const (
	Tap     Cue = iota // a button or a selection
	Place              // a sphere is taken
	Link               // a move scores in Align
	Pop                // bricks or cubes go
	Land               // falling pieces arrive
	Slide              // tiles slide, or cubes swap
	Merge              // tiles merge
	Blast              // a special cube fires
	Burst              // many pieces go at once
	Jackpot            // the largest kind of score
	Crack              // an obstacle is hit
	Collect            // something reaches its goal in the panel
	Star               // a star is earned
	Shuffle            // the board is reshuffled or dealt
	Refuse             // a move is not allowed
	Undo
	Hint
	Win
	End // the game is over without a win
)

// maxRise is the most that a cue can climb: two octaves.
const maxRise = 10

// highestStep is the C near 2 kHz, above which notes turn shrill.
const highestStep = 15

const ms = time.Millisecond

// tunes holds each cue's notes. All lie on one pentatonic scale, so any of them sound well together.
var tunes = [...][]note{
	Tap:   {{step: 7, length: 60 * ms, level: 0.14}},
	Place: {{step: 3, length: 200 * ms, level: 0.3, bright: 0.3}},
	Link: {
		{step: 3, length: 300 * ms, level: 0.2, bright: 0.2},
		{step: 5, delay: 70 * ms, length: 480 * ms, level: 0.22, bright: 0.2},
	},
	Pop:   {{step: 4, length: 150 * ms, level: 0.3, bright: 0.15, bend: -0.3}},
	Land:  {{step: -2, length: 100 * ms, level: 0.2, bright: 0.3, bend: 0.3}},
	Slide: {{step: 1, length: 120 * ms, level: 0.13, bright: 0.2, bend: -0.15}},
	Merge: {
		{step: 2, length: 240 * ms, level: 0.26, bright: 0.3},
		{step: 5, delay: 35 * ms, length: 200 * ms, level: 0.08},
	},
	Blast: {
		{step: -5, length: 420 * ms, level: 0.34, bright: 0.45, bend: 1.2},
		{step: 3, delay: 25 * ms, length: 300 * ms, level: 0.14, bright: 0.3},
		{step: 8, delay: 60 * ms, length: 320 * ms, level: 0.09},
	},
	Burst:   append(run(40*ms, 300*ms, 0.13, 3, 5, 7), note{step: -5, length: 300 * ms, level: 0.26, bright: 0.4, bend: 0.8}),
	Jackpot: append(run(55*ms, 560*ms, 0.12, 0, 3, 5, 7, 8, 10), note{step: -7, length: 700 * ms, level: 0.28, bright: 0.5, bend: 1.3}),
	Crack: {
		{step: -3, length: 80 * ms, level: 0.24, bright: 0.6, bend: 0.9},
		{step: 1, delay: 30 * ms, length: 60 * ms, level: 0.14, bright: 0.6, bend: 0.6},
	},
	Collect: {{step: 8, length: 110 * ms, level: 0.11, bright: 0.1}},
	Star:    run(70*ms, 500*ms, 0.15, 8, 10),
	Shuffle: run(45*ms, 120*ms, 0.14, 2, 5, 3, 6, 4, 7),
	Refuse:  run(90*ms, 130*ms, 0.22, -1, -2),
	Undo:    run(60*ms, 140*ms, 0.17, 5, 3),
	Hint:    run(90*ms, 380*ms, 0.13, 7, 9),
	Win:     run(95*ms, 650*ms, 0.2, 0, 2, 3, 5, 7, 10),
	End:     run(150*ms, 600*ms, 0.2, 5, 3, 2, 0),
}

// headroom returns how far a cue can rise.
func (c Cue) headroom() int {
	room := maxRise
	for _, n := range tunes[c] {
		room = min(room, highestStep-n.step)
	}
	return room
}

// run returns like notes that follow each other at even gaps.
func run(gap, length time.Duration, level float64, steps ...int) []note {
	notes := make([]note, len(steps))
	for i, step := range steps {
		notes[i] = note{step: step, delay: time.Duration(i) * gap, length: length, level: level, bright: 0.2}
	}
	return notes
}

// Tone is a cue at a pitch.
type Tone struct {
	cue  Cue
	rise int
}

// Raised returns a cue some steps up the scale: 0 is its own pitch, and
// it stops climbing after two octaves, or before it would turn shrill.
func (c Cue) Raised(rise int) Tone { return Tone{c, min(max(rise, 0), c.headroom())} }

// Samples returns the whole of a tone at full volume, for a host that does its own mixing.
func (t Tone) Samples() []float32 {
	var length time.Duration
	for _, n := range tunes[t.cue] {
		length = max(length, n.delay+n.length)
	}
	m, samples := newMixer(), make([]float32, samplesIn(length))
	m.add(t.cue, t.rise)
	m.fill(samples)
	return samples
}
