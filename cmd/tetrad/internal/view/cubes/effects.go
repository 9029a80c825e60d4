package cubes

import (
	"math/bits"
	"slices"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	shardTime = 0.55
	// mostShards is shared among the pieces that go in one beat.
	mostShards = 72
)

// effects are the rewards that outlive their beat.
type effects struct {
	shards []shard
	blasts []blast
	floats view.Floats
	// merged marks the cells where two pieces have just met.
	merged map[int]bool
}

type shard struct {
	from, speed scene.Vec3
	colour      scene.Colour
	size, age   float32
}

// tally sums up a beat.
type tally struct {
	went, points, wave, largestMerge int
	fired, moved                     bool
	// where is the mean place of the points, each weighing as much as it earned.
	where scene.Vec3
}

func (b *Board) startEffects(c *ui.Context) {
	var sum tally
	for _, step := range b.beat {
		sum.wave = max(sum.wave, step.Wave)
		switch step.Kind {
		case game.Went:
			sum.went++
		case game.Fired:
			sum.fired = true
			b.addBlast(c, step)
		case game.Moved, game.Merged:
			sum.moved = true
		case game.Scored:
			sum.points += step.Points
			sum.where = sum.where.Add(b.Place(step.To).Mul(float32(step.Points)))
			sum.largestMerge = max(sum.largestMerge, step.Points)
		default:
		}
	}
	if sum.points >= max(b.style.QuietBelow, 1) {
		label, colour := c.Join("+", c.Number(sum.points)), c.Theme.Text
		if sum.wave > 1 {
			label, colour = c.Join(label, c.Format("  ×%d", sum.wave)), c.Theme.Primary
		}
		b.floats.Add(sum.where.Mul(1/float32(sum.points)), label, colour, sum.wave > 1)
	}
	b.burst(c, sum.went)
	b.playSound(sum)
}

func (b *Board) playSound(sum tally) {
	switch {
	case b.shuffling:
		b.sound.Play(sound.Shuffle, 0)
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
}

func (b *Board) endEffects() {
	b.merged = nil
	landed := false
	for _, step := range b.beat {
		landed = landed || step.Kind == game.Fell || step.Kind == game.Dropped
		if step.Kind == game.Merged {
			if b.merged == nil {
				b.merged = map[int]bool{}
			}
			b.merged[step.To] = true
		}
	}
	if landed {
		b.sound.Play(sound.Land, 0)
	}
}

// burst throws shards from the pieces that go.
func (b *Board) burst(c *ui.Context, pieces int) {
	budget := mostShards * (1 + 3*int(ui.OneIf(c.Rich)))
	each := min(max(budget/max(pieces, 1), 1), 5+3*int(ui.OneIf(c.Rich)))
	for _, step := range b.beat {
		if step.Kind != game.Went || len(b.shards) > 2*budget {
			continue
		}
		for range each {
			spray := func(trait int) float32 { return view.Scatter(step.From*31+len(b.shards), trait) - 0.5 }
			b.shards = append(b.shards, shard{
				from:   b.Place(step.From).Add(scene.Vec3{spray(0), spray(1), 0}.Mul(0.6)),
				speed:  scene.Vec3{7 * spray(0), 3 + 7*spray(1), 2 + 3*spray(2)},
				colour: b.style.Look(c, step.Piece).Colour, size: 0.13 + 0.1*spray(3),
			})
		}
	}
}

func (b *Board) drawEffects(c *ui.Context, stage *scene.Stage) {
	const gravity = 20
	for i := range b.shards {
		s := &b.shards[i]
		if c.Advance(&s.age, shardTime) {
			size := s.size * ui.Clamp(2.5*(1-s.age/shardTime))
			stage.Ghosts = append(stage.Ghosts, scene.Block{
				Centre: s.from.Add(s.speed.Mul(s.age)).Sub(scene.Vec3{0, gravity * s.age * s.age / 2, 0}),
				Half:   scene.Vec3{size, size, size}, Bevel: size / 3, Spin: s.speed[0] * s.age * 3, Shine: 0.3, Wrap: 1, Colour: s.colour,
			})
		}
	}
	b.shards = slices.DeleteFunc(b.shards, func(s shard) bool { return s.age >= shardTime })

	b.drawBlasts(c, stage)
}
