package cubes

import (
	"math"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

// Brick is the look of a coloured piece: a cube with its colour's mark.
func Brick(c *ui.Context, piece game.Piece) scene.Block {
	colour := c.Theme.Pieces[piece.Value]
	return scene.Block{
		Half: scene.Vec3{0.485, 0.485, 0.485}, Bevel: 0.12, Colour: colour,
		Face: c.Faces.Cell(atlas.Face{Mark: piece.Value}), Ink: colour.Mix(ui.Black, 0.58),
	}
}

// heap reports whether the pieces are stacked solid in three dimensions.
func (b *Board) heap() bool { return b.Deep() && !b.style.Wells }

// block returns a piece's block at a place on this board.
func (b *Board) block(c *ui.Context, piece game.Piece, at scene.Vec3) scene.Block {
	block := b.style.Look(c, piece)
	block.Centre = block.Centre.Add(at)
	block.Wrap = ui.OneIf(b.Deep())
	if b.heap() {
		block.Half = scene.Vec3{0.5, 0.5, 0.5} // a seam would show that the bricks behind are not drawn
	}
	if b.Outline() == game.HexColumns {
		block.Spin = math.Pi / 6
	}
	return block
}

// scaled grows a block about the middle of its back, by which blocks are sorted, or on a deep board about its centre.
func (b *Board) scaled(block scene.Block, by float32) scene.Block {
	if !b.Deep() {
		block.Centre[2] += block.Half[2] * (by - 1)
	}
	block.Half, block.Bevel = block.Half.Mul(by), block.Bevel*by
	return block
}

func (b *Board) draw(c *ui.Context, camera scene.Camera, clip scene.Rect) {
	b.advance(c)
	b.camera = camera
	stage := c.Stage(camera, clip)
	stage.Hex, stage.Haze = b.hex(), 0.3*ui.OneIf(b.Deep())*(1-b.apart)
	stage.Faceted = b.heap() && !c.Rich // so many rounded cubes are too dear for software
	b.drawGround(c, stage)

	// Neighbours mostly look alike, and a look costs a search of the atlas.
	var looks [10]scene.Block
	eye := eyeOf(camera)
	for cell, piece := range b.pieces {
		if piece.Value == 0 || b.moving[cell] {
			continue
		}
		var block scene.Block
		if piece.Power == game.Plain && piece.Value < len(looks) {
			if looks[piece.Value].Bevel == 0 {
				looks[piece.Value] = b.block(c, piece, scene.Vec3{})
			}
			block = looks[piece.Value]
			block.Centre = block.Centre.Add(b.Place(cell))
		} else {
			block = b.block(c, piece, b.Place(cell))
		}
		if bare, sides := b.bareSides(cell, block, eye); sides > 0 || b.lifts[cell] > 0 {
			if sides == 1 {
				block.Bare = bare
			}
			b.drawResting(stage, cell, block)
		}
	}
	for _, step := range b.beat {
		b.drawStep(c, stage, step)
	}
	b.drawEffects(c, stage)
}

func (b *Board) drawResting(stage *scene.Stage, cell int, block scene.Block) {
	if b.dealt < dealTime { // a new board rises in a wave from its lower left
		place := b.places[cell]
		delay := (place[0] + place[1] + b.half[0] + b.half[1]) / (2*(b.half[0]+b.half[1]) + 1)
		add(stage, b.scaled(block, ui.EaseOut(b.dealt/dealTime*2-delay)))
		return
	}
	if lift := b.lifts[cell]; lift > 0 {
		block.Shine += 0.55 * lift
		if b.Deep() {
			ghost := block
			ghost.Colour = ghost.Colour.Fade(0.6 * lift)
			stage.Ghosts = append(stage.Ghosts, ghost)
		} else {
			block.Centre[2] += 0.3 * lift
			block = b.scaled(block, 1+0.07*lift)
		}
	}
	add(stage, block)
}

func (b *Board) drawStep(c *ui.Context, stage *scene.Stage, step game.Step) {
	t := b.clock / b.length
	switch step.Kind {
	case game.Went:
		block := b.block(c, step.Piece, b.Place(step.From))
		block.Shine += 1.2 * ui.Clamp(t*3)
		add(stage, b.scaled(block, (1+0.15*ui.Pulse(t*2))*(1-t*t*t)))
	case game.Appeared:
		block, size := b.block(c, step.Piece, b.Place(step.To)), ui.Lerp(0.3, 1, ui.Overshoot(t))
		if b.merged[step.To] {
			size = 1 + 0.14*ui.Pulse(t)
			block.Shine += 0.4 * ui.Pulse(t)
		}
		add(stage, b.scaled(block, size))
	case game.Moved, game.Merged:
		add(stage, b.travelling(c, step, t))
	case game.Fell, game.Dropped:
		at := b.Place(step.To)
		above := aboveRest(b.drops[step.To], b.clock)
		at[1] += above
		// A new piece grows as it comes over the top edge.
		add(stage, b.scaled(b.block(c, step.Piece, at), ui.Clamp(b.half[1]+1-b.places[step.To][1]-above)))
	default:
	}
}

func (b *Board) travelling(c *ui.Context, step game.Step, t float32) scene.Block {
	from, to := b.Place(step.From), b.Place(step.To)
	block := b.block(c, step.Piece, from.Add(to.Sub(from).Mul(ui.EaseInOut(t))))
	switch {
	case b.shuffling:
		block.Centre[2] += ui.Pulse(t) * float32(step.From%5) * 0.3
		return b.scaled(block, 1-0.4*ui.Pulse(t))
	case step.Kind == game.Moved && len(b.beat) == 2 && b.beat[0].To == b.beat[1].From && b.beat[1].To == b.beat[0].From:
		// The first of a swapped pair passes over the second.
		if step == b.beat[0] {
			block.Centre[2] += 0.5 * ui.Pulse(t)
			return b.scaled(block, 1+0.1*ui.Pulse(t))
		}
		return b.scaled(block, 1-0.25*ui.Pulse(t))
	default:
		return block
	}
}

func add(stage *scene.Stage, block scene.Block) {
	if block.Half[0] > 0.01 {
		stage.Blocks = append(stage.Blocks, block)
	}
}
