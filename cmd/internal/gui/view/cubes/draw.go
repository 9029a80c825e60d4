package cubes

import (
	"math"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// liftHeight is how far a raised piece comes toward the eye.
const liftHeight = 0.22

// Flat reports whether the player sees every piece from the front: on a flat board, or one that is spread.
func (b *Board) Flat() bool {
	return !b.Deep() || b.apart > 0.7 && b.camera.Rotation().At(2, 2) > 0.5
}

// look returns a piece's look at a place on this board.
func (b *Board) look(c *widget.Context, piece game.Piece, at scene.Vec3) Look {
	look := b.style.Look(c, piece)
	look.Centre = look.Centre.Add(at)
	look.Wrap = widget.OneIf(!b.Flat())
	return look
}

// scaled grows a piece about the middle of its back, by which pieces are sorted, or on a deep board about its centre.
func (b *Board) scaled(look Look, by float32) Look {
	if !b.Deep() {
		look.Centre[2] += look.Half[2] * (by - 1)
	}
	look.Half, look.Bevel = look.Half.Mul(by), look.Bevel*by
	return look
}

func (b *Board) draw(c *widget.Context, camera scene.Camera, clip scene.Rect) {
	b.advance(c)
	stage := c.Stage(camera, clip)
	b.camera, b.stage = camera, stage
	stage.Hex, stage.Haze, stage.Sprites = b.Hex(), 0.3*widget.OneIf(b.Deep())*(1-b.apart), &c.Faces.Sprites.Sheet
	stage.Faceted = b.Deep() && !b.style.Wells && !c.Rich // so many rounded cubes are too dear for software
	b.drawGround(c, stage)

	eye := eyeOf(camera)
	for cell, piece := range b.pieces {
		if !visible(piece) || b.shifts[cell] != 0 {
			continue
		}
		if bare, sides := b.bareSides(cell, eye); sides > 0 {
			look := b.look(c, piece, b.Place(cell))
			if sides == 1 {
				look.Bare = bare
			}
			b.drawResting(c, cell, b.fused(look, cell), piece.Chained)
		}
	}
	for _, step := range b.beat {
		b.drawStep(c, step)
	}
	if b.style.Fixtures != nil {
		b.style.Fixtures(c)
	}
	b.drawEffects(c)
}

func (b *Board) drawResting(c *widget.Context, cell int, look Look, chained bool) {
	if b.dealt < dealTime { // a new board rises in a wave from its lower left
		place := b.places[cell]
		delay := (place[0] + place[1] + b.half[0] + b.half[1]) / (2*(b.half[0]+b.half[1]) + 1)
		look = b.scaled(look, widget.EaseOut(b.dealt/dealTime*2-delay))
	} else if lift := b.lifts[cell]; lift > 0 {
		look = b.lifted(look, lift)
	} else if b.dimmed[cell] {
		look.Shine -= 0.8 - 0.3*widget.OneIf(!b.Flat())
	}
	b.add(c, look)
	if chained {
		b.stage.Overlays = append(b.stage.Overlays, b.cellTile(c, sprite.Picture{Subject: sprite.Chain}, look.front(), look.Half[1]))
	}
	if look.Picture.Subject == sprite.Brick && b.Deep() && b.dealt == dealTime {
		b.drawTies(c, cell, look)
	}
}

func (b *Board) lifted(look Look, lift float32) Look {
	look.Shine += 0.45 * lift
	if !b.Flat() { // it shows through whatever stands in front
		ghost := look.Block
		ghost.Colour = ghost.Colour.Fade(0.6 * lift)
		b.stage.Ghosts = append(b.stage.Ghosts, ghost)
		return look
	}
	look.Centre[2] += liftHeight * lift
	if b.style.Wells {
		return b.scaled(look, 1+0.07*lift)
	}
	return look
}

func (b *Board) drawStep(c *widget.Context, step game.Step) {
	// While special cubes wind up, the rest of the beat waits.
	t, flash := widget.Clamp((b.clock-b.windUp)/(b.length-b.windUp)), widget.OneIf(!c.Gentle)
	from, to := b.Place(step.From), b.Place(step.To)
	switch step.Kind {
	case game.Went:
		look, size := b.look(c, step.Piece, from), (1+0.15*flash*widget.Pulse(t*2))*(1-t*t*t)
		if wound := widget.Clamp(b.clock / max(b.windUp, 1e-3)); step.Piece.Power != game.Plain && b.windUp > 0 {
			size *= 1 + 0.4*widget.EaseOut(wound)
			look.Spin = 0.12 * flash * wound * float32(math.Sin(float64(60*b.clock)))
		}
		look.Shine += 1.2 * flash * widget.Clamp(t*3)
		b.add(c, b.scaled(look, size))
	case game.Exited:
		b.add(c, b.scaled(b.look(c, step.Piece, from.Sub(scene.Vec3{0, 0.7 * t * t, 0})), 1-t*t))
	case game.Appeared:
		look, size := b.look(c, step.Piece, to), widget.Lerp(0.3, 1, widget.Overshoot(t))
		if b.merged[step.To] {
			size = 1 + 0.14*widget.Pulse(t)
			look.Shine += 0.4 * flash * widget.Pulse(t)
		}
		b.add(c, b.scaled(look, size))
	case game.Cracked, game.Unchained, game.Spent:
		look := b.look(c, step.Piece, to)
		look.Shine, look.Spin = look.Shine+flash*(1-t), flash*(0.12*widget.Pulse(t*2)-0.08*widget.Pulse(t*2-1))
		b.add(c, look)
	case game.Grew:
		b.add(c, b.scaled(b.look(c, b.pieces[step.To], to), 1-t))
		b.add(c, b.scaled(b.look(c, step.Piece, between(from, to, widget.EaseInOut(t))), widget.Lerp(0.5, 1, t)))
	case game.Moved, game.Merged:
		b.add(c, b.travelling(b.look(c, step.Piece, between(from, to, widget.EaseInOut(t))), step, t))
	case game.Slid:
		b.add(c, b.look(c, step.Piece, between(from, to, t)))
	case game.Fell:
		to[1] += b.aboveRest(step.To)
		b.add(c, b.fused(b.look(c, step.Piece, to), step.From))
	case game.Dropped: // a new piece grows as it comes over the top of its column
		to[1] += b.aboveRest(step.To)
		b.add(c, b.scaled(b.look(c, step.Piece, to), widget.Clamp(b.tops[b.Cell(step.To).X]+1-to[1])))
	default:
	}
}

func between(from, to scene.Vec3, t float32) scene.Vec3 { return from.Add(to.Sub(from).Mul(t)) }

func (b *Board) travelling(look Look, step game.Step, t float32) Look {
	switch {
	case b.shuffling:
		look.Centre[2] += widget.Pulse(t) * float32(step.From%5) * 0.3
		return b.scaled(look, 1-0.4*widget.Pulse(t))
	case step.Kind == game.Moved && len(b.beat) == 2 && b.beat[0].To == b.beat[1].From && b.beat[1].To == b.beat[0].From:
		// The first of a swapped pair passes over the second.
		if step == b.beat[0] {
			look.Centre[2] += 0.5 * widget.Pulse(t)
			return b.scaled(look, 1+0.1*widget.Pulse(t))
		}
		return b.scaled(look, 1-0.25*widget.Pulse(t))
	default:
		return b.fused(look, step.From)
	}
}

func (l Look) front() scene.Vec3 { return l.Centre.Add(scene.Vec3{0, 0, l.Half[2]}) }

func (b *Board) add(c *widget.Context, look Look) {
	switch {
	case look.Half[0] < 0.01:
	case look.Picture.Subject == 0:
		b.stage.Blocks = append(b.stage.Blocks, look.Block)
	default:
		tile := b.cellTile(c, look.Picture, look.front(), look.Half[1])
		tile.Spin, tile.Shine, tile.Corner, tile.Side = look.Spin, look.Shine, look.Bevel, look.Ink
		if look.Bare == (scene.Vec3{}) && look.Ink.A > 0 {
			tile.Depth = 2 * look.Half[2]
		}
		b.stage.Tiles = append(b.stage.Tiles, tile)
	}
}

// cellTile returns a picture that suits the board's cells, at a place and with half a height.
func (b *Board) cellTile(c *widget.Context, picture sprite.Picture, at scene.Vec3, half float32) scene.Tile {
	picture.Hex = b.Hex()
	return tile(c, picture, at, half, b.camera.Zoom)
}

// tile returns a picture with half a height, sharp enough for so many screen units across.
func tile(c *widget.Context, picture sprite.Picture, at scene.Vec3, half, across float32) scene.Tile {
	t := scene.Tile{Centre: at, Half: scene.Vec2{half, half}, Sprite: c.Faces.Sprites.Sprite(picture, across*c.Scene.Scale), Tint: widget.White}
	if picture.Hex {
		t.Half[0] /= sprite.HexHeight
	}
	return t
}
