package cubes

import (
	"math/bits"
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// effects are what outlives a beat.
type effects struct {
	shards  []shard
	blasts  []blast
	traces  []trace
	rewards []reward
}

// tally sums up a beat.
type tally struct {
	went, broken, points, wave, largestMerge int
	fired, moved, spent, won                 bool
	// where is the mean place of the points, each weighing as much as it earned.
	where scene.Vec3
}

func (b *Board) sumUp() (sum tally) {
	for _, step := range b.beat {
		sum.wave = max(sum.wave, step.Wave)
		switch {
		case step.Kind == game.Went && step.Piece.Kind == game.Cube:
			sum.went++
		case step.Kind == game.Went || step.Kind == game.Cracked || step.Kind == game.Unchained || step.Kind == game.Grew:
			sum.broken++
		case step.Kind == game.Scored:
			sum.points += step.Points
			sum.where = sum.where.Add(b.Place(step.To).Mul(float32(step.Points)))
			sum.largestMerge = max(sum.largestMerge, step.Points)
		}
		sum.fired = sum.fired || step.Kind == game.Fired
		sum.moved = sum.moved || step.Kind == game.Moved || step.Kind == game.Merged
		sum.spent = sum.spent || step.Kind == game.Spent
		sum.won = sum.won || step.Kind == game.Finale
	}
	sum.where = sum.where.Mul(1 / float32(max(sum.points, 1)))
	return sum
}

// beginEffects starts the labels, shards and sounds of the running beat, once.
func (b *Board) beginEffects(c *widget.Context) {
	if !b.fresh || b.quiet || !b.Busy() || b.clock < b.windUp && c.Tempo > 0 {
		return
	}
	b.fresh = false
	sum := b.sumUp()
	size := b.style.Rewards.sizeOf(sum.points)
	if sum.spent {
		size = small // one of many
	}
	b.addReward(sum, size)
	if !c.Gentle {
		b.throwShards(c, sum, size)
	}
	for _, step := range b.beat {
		switch {
		case step.Kind == game.Fired && !c.Gentle:
			b.addBlast(c, step)
		case step.Kind == game.Went && (c.Gentle || b.windUp > 0):
			b.traces = append(b.traces, trace{cell: step.From, colour: b.style.Look(c, step.Piece).Colour})
		}
	}
	b.playSound(sum, size)
	if b.style.BeatBegan != nil {
		b.style.BeatBegan(c, b.beat)
	}
}

func (b *Board) playSound(sum tally, size rewardSize) {
	switch {
	case b.shuffling:
		b.sound.Play(sound.Shuffle, 0)
	case sum.won:
		b.sound.Play(sound.Star, 0)
	case sum.spent:
		b.sound.Play(sound.Collect, 0)
	case sum.fired:
		b.sound.Play(sound.Blast, sum.wave-1)
	case sum.went > 0 && sum.wave > 0:
		b.sound.Play(sound.Pop, 2*(sum.wave-1))
	case sum.went > 0:
		b.sound.Play(sound.Pop, sum.went/2-1)
	case sum.points > 0:
		b.sound.Play(sound.Merge, bits.Len(uint(sum.largestMerge))-3)
	case sum.moved:
		b.sound.Play(sound.Slide, 0)
	}
	if sum.broken > 0 {
		b.sound.Play(sound.Crack, 0)
	}
	if size == largest {
		b.sound.Play(sound.Jackpot, 0)
	} else if size >= large {
		b.sound.Play(sound.Burst, 2*int(size-large))
	}
}

func (b *Board) land() { b.sound.Play(sound.Land, 0) }

func (b *Board) drawEffects(c *widget.Context) {
	b.drawTraces(c)
	b.drawBlasts(c)
	b.drawShards(c)
}

// trace is the outline of a piece that has gone. It shows what a combination has cleared, and with gentle effects what any move has.
type trace struct {
	cell   int
	colour scene.Colour
	age    float32
}

func (b *Board) drawTraces(c *widget.Context) {
	const traceTime, mostDrawn = 0.7, 300
	for i := range b.traces {
		t := &b.traces[i]
		if c.Advance(&t.age, traceTime) && i < mostDrawn && b.Flat() {
			outline := b.cellTile(c, sprite.Picture{Subject: sprite.Outline}, b.Place(t.cell), 0.46)
			outline.Tint = t.colour.Mix(widget.White, 0.3).Fade(widget.Clamp(2 * (1 - t.age/traceTime)))
			b.stage.Overlays = append(b.stage.Overlays, outline)
		}
	}
	b.traces = slices.DeleteFunc(b.traces, func(t trace) bool { return t.age >= traceTime })
}
