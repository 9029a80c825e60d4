package cubes

import (
	"math"
	"slices"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
)

// The lengths of steps, in seconds.
const (
	popTime     = 0.18
	blastTime   = 0.25
	appearTime  = 0.13
	moveTime    = 0.12
	shuffleTime = 0.55
	fallTime    = 0.105 // for the first cell; a longer fall speeds up
	bounceTime  = 0.07
	dealTime    = 0.45
)

// timeline plays steps beat by beat.
type timeline struct {
	// pieces are as they stood before the running beat.
	pieces []game.Piece
	// beat is running and rest is still to come.
	beat, rest    []game.Step
	clock, length float32
	// moving marks the cells that the beat empties or replaces.
	moving []bool
	// drops holds, for each cell, how far its piece falls in this beat.
	drops []float32
	// shuffling and fresh say that the beat is a reshuffle, and that its effects have yet to start.
	shuffling, fresh bool
	// quiet is true of steps that only show a jump, such as undo.
	quiet bool
	dealt float32
}

func newTimeline(pieces []game.Piece) timeline {
	return timeline{pieces: slices.Clone(pieces), moving: make([]bool, len(pieces)), drops: make([]float32, len(pieces))}
}

// Play ends any running animation, and animates the steps that lead to a position.
func (b *Board) Play(state game.Puzzle, steps []game.Step) {
	copy(b.pieces, b.final)
	b.final = piecesOf(state)
	b.beat, b.rest, b.quiet, b.dealt = nil, steps, false, dealTime
	clear(b.lifts)
	b.nextBeat()
}

// Show goes straight to a position. The pieces that differ pop into place.
func (b *Board) Show(state game.Puzzle) {
	var steps []game.Step
	for cell, was := range b.final {
		switch piece := state.Piece(cell); {
		case piece == was:
		case piece.Value == 0:
			steps = append(steps, game.Step{Kind: game.Went, From: cell, Piece: was})
		default:
			steps = append(steps, game.Step{Kind: game.Appeared, To: cell, Piece: piece})
		}
	}
	b.Play(state, steps)
	b.quiet = true
	b.floats.Clear()
}

// Busy reports whether steps are still being animated.
func (b *Board) Busy() bool { return len(b.beat) > 0 }

func (b *Board) advance(c *ui.Context) {
	c.Advance(&b.dealt, dealTime)
	for b.Busy() {
		if b.fresh && !b.quiet {
			b.startEffects(c)
		}
		b.fresh = false
		if c.Advance(&b.clock, b.length) {
			return
		}
		b.endEffects()
		b.nextBeat()
		c.Animate()
		if c.Tempo > 0 {
			return
		}
	}
}

func (b *Board) nextBeat() {
	game.Apply(b.pieces, b.beat)
	b.beat, b.rest = game.CutBeat(b.rest)
	b.clock, b.length, b.shuffling, b.fresh = 0, 0, false, true
	clear(b.moving)

	dropped := map[[2]int]float32{} // by column
	column := func(cell int) [2]int { return [2]int{b.Cell(cell).X, b.Cell(cell).Z} }
	for _, step := range b.beat {
		switch {
		case step.Leaves():
			b.moving[step.From] = true
		case step.Kind == game.Appeared:
			b.moving[step.To] = true
		case step.Kind == game.Dropped:
			dropped[column(step.To)]++
		case step.Kind == game.Shuffled:
			b.shuffling = true
		}
	}
	for _, step := range b.beat {
		switch step.Kind {
		case game.Dropped:
			b.drops[step.To] = dropped[column(step.To)]
		case game.Fell:
			b.drops[step.To] = b.places[step.From][1] - b.places[step.To][1]
		default:
		}
		b.length = max(b.length, b.duration(step))
	}
}

func (b *Board) duration(step game.Step) float32 {
	switch step.Kind {
	case game.Went:
		return popTime
	case game.Fired:
		return blastTime
	case game.Appeared:
		return appearTime
	case game.Moved, game.Merged:
		return moveTime
	case game.Shuffled:
		return shuffleTime
	case game.Fell, game.Dropped:
		return timeToFall(b.drops[step.To]) + bounceTime
	default:
		return 0
	}
}

func timeToFall(height float32) float32 { return fallTime * float32(math.Sqrt(float64(height))) }

// aboveRest returns how high a piece that falls from a height is at a time: it drops, and bounces once.
func aboveRest(height, clock float32) float32 {
	if landing := timeToFall(height); clock > landing {
		return 0.07 * ui.Pulse((clock-landing)/bounceTime)
	}
	return height - clock*clock/(fallTime*fallTime)
}
