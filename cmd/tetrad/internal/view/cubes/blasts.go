package cubes

import (
	"slices"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

const blastGlowTime = 0.34

// blast is the trace of a special cube: a beam along a row, or a ring out to its reach.
type blast struct {
	cell int
	// way is the unit direction of a beam, and zero for a ring.
	way        scene.Vec3
	reach, age float32
	colour     scene.Colour
}

// addBlast stretches the cube's trace in that direction to the cell that it reached.
func (b *Board) addBlast(c *ui.Context, step game.Step) {
	span := b.Place(step.To).Sub(b.Place(step.From))
	next := blast{cell: step.From, reach: span.Len() + 0.4, colour: c.Theme.Pieces[step.Piece.Value].Mix(ui.White, 0.45)}
	compass := b.Compass()
	for _, way := range compass.Ways() {
		if along := b.onMesh(way.Step); step.Piece.Power == game.Line && along.Dot(span) > span.Len()-0.01 {
			next.way = along
		}
	}
	if i := slices.IndexFunc(b.blasts, func(old blast) bool { return old.age == 0 && old.cell == next.cell && old.way == next.way }); i >= 0 {
		b.blasts[i].reach = max(b.blasts[i].reach, next.reach)
	} else {
		b.blasts = append(b.blasts, next)
	}
}

func (b *Board) drawBlasts(c *ui.Context, stage *scene.Stage) {
	for i := range b.blasts {
		blast := &b.blasts[i]
		if !c.Advance(&blast.age, blastGlowTime) {
			continue
		}
		t, from := blast.age/blastGlowTime, b.Place(blast.cell).Add(scene.Vec3{0, 0, 0.6})
		colour := blast.colour.Fade(2 * (1 - t))
		if blast.way != (scene.Vec3{}) {
			stage.Links = append(stage.Links, scene.Link{
				From: from, To: from.Add(blast.way.Mul(blast.reach)), Radius: 0.15 * (1.05 - t), Growth: ui.EaseOut(t*2.5) + 0.01, Colour: colour,
			})
			continue
		}
		// A ring costs every pixel inside it, so it is kept small.
		const widest = 1.6
		at, zoom := stage.Camera.Project(from)
		c.Ring(at, zoom*min(blast.reach, widest)*ui.EaseOut(t), zoom*0.3*(1.05-t), colour.Mix(ui.White, 0.5).Fade(0.6*(1-t)))
	}
	b.blasts = slices.DeleteFunc(b.blasts, func(b blast) bool { return b.age >= blastGlowTime })
}
