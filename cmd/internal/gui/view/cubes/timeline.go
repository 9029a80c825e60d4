package cubes

import (
	"cmp"
	"math"
	"slices"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

// The lengths of steps, in seconds.
const (
	popTime   = 0.18
	blastTime = 0.25
	// Special cubes that are set off together swell for windUpTime first, and the gap that they leave stands for settleTime.
	windUpTime, settleTime = 0.3, 0.14
	appearTime             = 0.13
	moveTime               = 0.12
	flowTime               = 0.065
	growTime               = 0.3
	shuffleTime            = 0.55
	fallTime               = 0.105 // for the first cell; a longer fall speeds up
	bounceTime             = 0.07
	dealTime               = 0.45
	finaleTime             = 1.2 // the pause before a finale
	finalePace             = 1.4
)

// replaced is the shift of a piece that goes or changes where it stands.
const replaced = math.MaxInt

// timeline plays steps beat by beat.
type timeline struct {
	// pieces are as they stood before the running beat.
	pieces []game.Piece
	// beat is running and rest is still to come.
	beat, rest    []game.Step
	clock, length float32
	// windUp is the start of the beat in which nothing goes yet, and settle the pause at its end.
	windUp, settle float32
	// shifts holds how many places the beat moves each cell's piece: 0 if it rests.
	shifts []int
	// drops holds, for each cell, how far the piece that arrives there falls in this beat.
	drops []float32
	// tops holds the height of each column's highest cell that is no hole.
	tops map[int]float32
	// merged marks the cells where two pieces met in the last beat.
	merged []bool
	// shuffling says that the beat is a reshuffle, and flowing that pieces go on down after a fall, a cell a beat.
	shuffling, flowing bool
	// fresh says that the beat's effects have yet to start.
	fresh bool
	// quiet is true of steps that only show a jump, such as undo.
	quiet  bool
	finale bool
	dealt  float32
}

func (b *Board) newTimeline() timeline {
	t := timeline{
		pieces: slices.Clone(b.final), tops: map[int]float32{},
		shifts: make([]int, b.Len()), drops: make([]float32, b.Len()), merged: make([]bool, b.Len()),
	}
	for cell, piece := range b.final {
		if piece.Kind != game.Hole {
			t.tops[b.Cell(cell).X] = b.places[cell][1] // cells are numbered from the bottom up
		}
	}
	return t
}

// Play ends any running animation, and animates the steps that lead to a position.
func (b *Board) Play(state game.Puzzle, steps []game.Step) {
	copy(b.pieces, b.final)
	b.final = piecesOf(state)
	b.beat, b.rest, b.quiet, b.finale, b.dealt = nil, steps, false, false, dealTime
	clear(b.lifts)
	clear(b.dimmed)
	b.nextBeat()
}

// Show goes straight to a position. The pieces that differ pop into place.
func (b *Board) Show(state game.Puzzle) {
	var steps []game.Step
	for cell, was := range b.final {
		switch piece := state.Piece(cell); {
		case piece == was:
		case !visible(piece):
			steps = append(steps, game.Step{Kind: game.Went, From: cell, Piece: was})
		default:
			steps = append(steps, game.Step{Kind: game.Appeared, To: cell, Piece: piece})
		}
	}
	b.Play(state, steps)
	b.quiet, b.rewards = true, b.rewards[:0]
}

// Busy reports whether steps are still being animated.
func (b *Board) Busy() bool { return len(b.beat) > 0 }

// Pending returns the steps that have yet to begin.
func (b *Board) Pending() []game.Step { return b.rest }

// Cheering returns how far the pause before a finale has run, from 0 to 1, and whether it is running.
func (b *Board) Cheering() (share float32, ok bool) {
	if !b.Busy() || b.beat[0].Kind != game.Finale {
		return 0, false
	}
	return b.clock / b.length, true
}

// InFinale reports whether a won level is playing itself out.
func (b *Board) InFinale() bool { return b.finale && b.Busy() }

func (b *Board) advance(c *widget.Context) {
	c.Advance(&b.dealt, dealTime)
	for b.Busy() {
		b.beginEffects(c)
		if c.Advance(&b.clock, b.length+b.settle) {
			return
		}
		landing := falls(b.beat)
		b.nextBeat()
		if landing && !b.flowing {
			b.land()
		}
		c.Animate()
		if c.Tempo > 0 {
			b.beginEffects(c)
			return
		}
	}
}

func falls(beat []game.Step) bool {
	return slices.ContainsFunc(beat, func(s game.Step) bool { return s.Kind == game.Fell || s.Kind == game.Dropped || s.Kind == game.Slid })
}

func (b *Board) nextBeat() {
	last := b.beat
	game.Apply(b.pieces, last)
	b.beat, b.rest = game.CutBeat(b.rest)
	b.clock, b.length, b.shuffling, b.flowing, b.fresh = 0, 0, false, falls(last) && falls(b.beat), true
	clear(b.merged)
	for _, step := range last {
		if step.Kind == game.Merged {
			b.merged[step.To] = true
		}
	}
	b.findShifts()
	b.findDrops()
	for _, step := range b.beat {
		b.length = max(b.length, b.duration(step))
		b.shuffling = b.shuffling || step.Kind == game.Shuffled
		b.finale = b.finale || step.Kind == game.Finale
	}
	if b.windUp, b.settle = 0, 0; b.finale {
		b.length /= finalePace
	} else if combines(b.beat) {
		b.length, b.windUp, b.settle = b.length+windUpTime, windUpTime, settleTime
	}
}

// combines reports whether more than one special cube goes in a beat.
func combines(beat []game.Step) bool {
	specials := 0
	for _, step := range beat {
		specials += int(widget.OneIf(step.Kind == game.Went && step.Piece.Power != game.Plain))
	}
	return specials > 1
}

func (b *Board) findShifts() {
	clear(b.shifts)
	for _, step := range b.beat {
		switch step.Kind {
		case game.Moved, game.Fell, game.Slid:
			b.shifts[step.From] = cmp.Or(step.To-step.From, replaced)
		case game.Went, game.Exited, game.Merged:
			b.shifts[step.From] = replaced
		case game.Appeared, game.Cracked, game.Unchained, game.Grew, game.Spent:
			b.shifts[step.To] = replaced
		default:
		}
	}
}

func (b *Board) findDrops() {
	// New pieces queue above their column. They are told from the bottom up.
	queued := map[int]float32{}
	for _, step := range b.beat {
		switch height, column := b.places[step.To][1], b.Cell(step.To).X; step.Kind {
		case game.Dropped:
			queued[column]++
			b.drops[step.To] = b.tops[column] + queued[column] - height
		case game.Fell:
			b.drops[step.To] = b.places[step.From][1] - height
		default:
		}
	}
}

func (b *Board) duration(step game.Step) float32 {
	switch step.Kind {
	case game.Went, game.Cracked, game.Unchained:
		return popTime
	case game.Fired, game.Exited:
		return blastTime
	case game.Appeared, game.Spent:
		return appearTime
	case game.Moved, game.Merged:
		return moveTime
	case game.Grew:
		return growTime
	case game.Shuffled:
		return shuffleTime
	case game.Finale:
		return finaleTime
	case game.Fell, game.Dropped, game.Slid:
		if b.flowing {
			return flowTime
		}
		return timeToFall(b.drops[step.To]) + bounceTime
	default:
		return 0
	}
}

func timeToFall(height float32) float32 { return fallTime * float32(math.Sqrt(float64(height))) }

// aboveRest returns how high the piece that falls onto a cell is now: it drops, and bounces once.
func (b *Board) aboveRest(cell int) float32 {
	height, clock := b.drops[cell], b.clock
	if b.flowing {
		return height * (1 - clock/b.length)
	}
	if b.finale {
		clock *= finalePace
	}
	if landing := timeToFall(height); clock > landing {
		return 0.07 * widget.Pulse((clock-landing)/bounceTime)
	}
	return height - clock*clock/(fallTime*fallTime)
}
