package cubes

import (
	"math/bits"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// effects are what outlives a beat.
type effects struct {
	shards  []shard
	blasts  []blast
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
	if !b.fresh || b.quiet || !b.Busy() {
		return
	}
	b.fresh = false
	sum := b.sumUp()
	size := b.style.Rewards.sizeOf(sum.points)
	if sum.spent {
		size = small // one of many
	}
	b.addReward(sum, size)
	b.throwShards(c, sum, size)
	for _, step := range b.beat {
		if step.Kind == game.Fired {
			b.addBlast(c, step)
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
	b.drawBlasts(c)
	b.drawShards(c)
}
