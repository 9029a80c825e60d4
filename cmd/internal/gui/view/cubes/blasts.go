package cubes

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	blastGlowTime = 0.36
	// blastArea bounds, in cells, what all blasts cover together: software OpenGL pays for each pixel.
	blastArea    = 56
	widestRipple = 2.6
)

// blast is the trace of a special cube: a beam, or a ripple out to its reach.
type blast struct {
	cell int
	// way is the unit direction of a beam, and zero for a ripple.
	way               scene.Vec3
	width, reach, age float32
	colour            scene.Colour
}

// addBlast stretches the cube's trace in that direction to the cell that it reached.
func (b *Board) addBlast(c *widget.Context, step game.Step) {
	span := b.Place(step.To).Sub(b.Place(step.From))
	next := blast{cell: step.From, width: 0.9, reach: span.Len() + 0.5, colour: c.Theme.Pieces[step.Piece.Value]}
	switch compass := b.Compass(); step.Piece.Power {
	case game.Rainbow:
		next.way, next.width, next.reach, next.colour = span.Normalize(), 0.3, span.Len(), c.Theme.Pieces[b.pieces[step.To].Value]
	case game.Line:
		for _, way := range compass.Ways() {
			if along := b.onMesh(way.Step); along.Dot(span) > span.Len()-0.01 {
				next.way = along
			}
		}
	default:
	}
	if i := slices.IndexFunc(b.blasts, func(old blast) bool { return old.age == 0 && old.cell == next.cell && old.way == next.way }); i >= 0 {
		b.blasts[i].reach = max(b.blasts[i].reach, next.reach)
	} else {
		b.blasts = append(b.blasts, next)
	}
}

func (b blast) area() float32 {
	if b.way == (scene.Vec3{}) {
		return 4 * min(b.reach, widestRipple) * min(b.reach, widestRipple)
	}
	return b.width * b.reach
}

func (b *Board) drawBlasts(c *widget.Context) {
	const sharpness = 64
	var area float32
	for _, blast := range b.blasts {
		area += blast.area()
	}
	share := min(blastArea/area, 1)
	for i := range b.blasts {
		blast := &b.blasts[i]
		if !c.Advance(&blast.age, blastGlowTime) {
			continue
		}
		t, from := blast.age/blastGlowTime, b.Place(blast.cell).Add(scene.Vec3{0, 0, 0.3})
		var trace scene.Tile
		if blast.way == (scene.Vec3{}) {
			radius := min(blast.reach, widestRipple) * float32(math.Sqrt(float64(share))) * widget.EaseOut(t+0.05)
			trace = tile(c, sprite.Picture{Subject: sprite.Ripple}, from, radius, 2*sharpness)
		} else {
			half := blast.reach / 2 * widget.EaseOut(t*2.5+0.05)
			trace = tile(c, sprite.Picture{Subject: sprite.Beam}, from.Add(blast.way.Mul(half)), half, sharpness)
			trace.Half[1], trace.Spin = blast.width/2*share*(1.1-t), float32(math.Atan2(float64(blast.way[1]), float64(blast.way[0])))
		}
		trace.Tint, trace.Shine = blast.colour.Mix(widget.White, 0.45).Fade(2*(1-t)), 0.6*(1-t)
		b.stage.Overlays = append(b.stage.Overlays, trace)
	}
	b.blasts = slices.DeleteFunc(b.blasts, func(b blast) bool { return b.age >= blastGlowTime })
}
