package cubes

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	shardTime = 0.5
	// mostShards bounds what is in the air, unless the quality is rich.
	mostShards = 110
)

var (
	iceColour   = scene.RGB(0xdff4ff)
	steelColour = scene.RGB(0xc3ccdc)
	sparkColour = scene.RGB(0xfff0b0)
)

// shard is a splinter that falls, or a spark that floats.
type shard struct {
	from, speed scene.Vec3
	colour      scene.Colour
	size, age   float32
	spark       bool
}

// throwShards breaks up what goes in a beat. A larger reward throws more, farther, and adds a ring of sparks.
func (b *Board) throwShards(c *widget.Context, sum tally, size rewardSize) {
	budget := mostShards * (1 + 2*int(widget.OneIf(c.Rich)))
	each, force := min(budget*3/5/max(sum.went+sum.broken, 1)+1, 3+int(size)), 0.8+0.16*float32(size)
	for _, step := range b.beat {
		colour, breaks := b.shardColour(c, step)
		for i := 0; breaks && i < each && len(b.shards) < budget; i++ {
			spray := func(trait int) float32 { return view.Scatter(step.From*31+len(b.shards), trait) - 0.5 }
			b.shards = append(b.shards, shard{
				from:   b.Place(step.From).Add(scene.Vec3{0.6 * spray(0), 0.6 * spray(1), 0.5}),
				speed:  scene.Vec3{7 * spray(0), 3 + 7*spray(1), 0}.Mul(force),
				colour: colour, size: 0.13 + 0.08*spray(3), // small, so that they hide nothing
			})
		}
	}
	if size >= large {
		b.throwSparks(sum.where, 12*int(size-medium), float32(size-small)*0.2*(max(b.half[0], b.half[1])+1))
	}
	if sum.won {
		b.throwSparks(scene.Vec3{}, 48, max(b.half[0], b.half[1])+1)
	}
}

func (b *Board) shardColour(c *widget.Context, step game.Step) (colour scene.Colour, breaks bool) {
	switch step.Kind {
	case game.Went, game.Cracked:
		return b.style.Look(c, step.Piece).Colour, true
	case game.Thawed:
		return iceColour, true
	case game.Unchained:
		return steelColour, true
	default:
		return colour, false
	}
}

func (b *Board) throwSparks(from scene.Vec3, count int, reach float32) {
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		far := reach * (0.55 + 0.6*view.Scatter(i, 0))
		b.shards = append(b.shards, shard{
			from: from.Add(scene.Vec3{0, 0, 0.5}), speed: scene.Vec3{float32(cos), float32(sin), 0}.Mul(far),
			colour: sparkColour, size: reach * (0.05 + 0.07*view.Scatter(i, 1)), spark: true,
		})
	}
}

func (b *Board) drawShards(c *widget.Context) {
	const gravity, sharpness = 20, 48
	for i := range b.shards {
		s := &b.shards[i]
		if !c.Advance(&s.age, shardTime) {
			continue
		}
		subject, at := sprite.Shard, s.from.Add(s.speed.Mul(s.age)).Sub(scene.Vec3{0, gravity * s.age * s.age / 2, 0})
		if s.spark {
			subject, at = sprite.Spark, s.from.Add(s.speed.Mul(widget.EaseOut(s.age/shardTime)))
		}
		t := tile(c, sprite.Picture{Subject: subject}, at, s.size*widget.Clamp(2.5*(1-s.age/shardTime)), sharpness)
		t.Spin, t.Tint, t.Shine = s.speed[1]+s.speed[0]*s.age*2, s.colour, 0.3
		b.stage.Overlays = append(b.stage.Overlays, t)
	}
	b.shards = slices.DeleteFunc(b.shards, func(s shard) bool { return s.age >= shardTime })
}
