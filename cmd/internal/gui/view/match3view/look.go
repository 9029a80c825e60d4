package match3view

import (
	"math"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// These are halves of sizes, in cells.
const cubeHalf, obstacleHalf, halfDepth = 0.465, 0.485, 0.2

const frontHeight = cubes.TrayDepth + 2*halfDepth

var cubeSubjects = [...]sprite.Subject{game.Plain: sprite.GemCube, game.Line: sprite.LineCube, game.Bomb: sprite.BombCube, game.Rainbow: sprite.RainbowCube}

// obstacles gives the subject of each other kind of piece, and the colour of its sides and shards.
var obstacles = [...]struct {
	subject sprite.Subject
	colour  scene.Colour
}{
	game.Stone: {sprite.Stone, scene.RGB(0x737b90)},
	game.Crate: {sprite.Crate, scene.RGB(0xd09a5c)},
	game.Moss:  {sprite.Moss, scene.RGB(0x5d7a2e)},
	game.Key:   {sprite.Key, scene.RGB(0xffc233)},
}

func (t *tray) look(c *widget.Context, piece game.Piece) cubes.Look {
	look, half := cubes.Look{Block: scene.Block{Bevel: 0.14}}, float32(cubeHalf)
	if piece.Kind == game.Cube {
		look.Colour = c.Theme.Pieces[piece.Value]
		look.Picture = sprite.Picture{Subject: cubeSubjects[piece.Power], Mark: piece.Value, Colour: look.Colour}
	} else {
		look.Colour, half = obstacles[piece.Kind].colour, obstacleHalf
		look.Picture = sprite.Picture{Subject: obstacles[piece.Kind].subject, Layers: int(piece.Layers)}
	}
	if piece.Power == game.Line {
		look.Picture.Angle = t.angle(piece)
	}
	if piece.Kind != game.Key && piece.Kind != game.Moss && piece.Power == game.Plain { // the others have no cube, and so no sides
		look.Ink = look.Colour.Mix(widget.Black, 0.45)
	}
	look.Half, look.Centre[2] = scene.Vec3{half, half, halfDepth}, cubes.TrayDepth+halfDepth
	return look
}

// angle returns the direction of the row that a line cube clears, in degrees from level.
func (t *tray) angle(piece game.Piece) int {
	axis := t.Board.Board.Place(t.Axes()[piece.Axis])
	return int(math.Round(math.Atan2(axis[1], axis[0]) * 180 / math.Pi))
}

// drawFloor shows a level's exits and frost. Both are drawn level with the fronts of the cubes, which would hide them.
func (t *tray) drawFloor(c *widget.Context) {
	if t.level == nil {
		return
	}
	// The position has already lost the frost that the beats to come will take.
	thawing := t.level.thawing
	clear(thawing)
	for _, step := range t.Pending() {
		if step.Kind == game.Thawed {
			thawing[step.To]++
		}
	}
	for cell := range thawing {
		if layers := t.state.Frost(cell) + thawing[cell]; layers > 0 {
			t.Fix(c, sprite.Picture{Subject: sprite.Frost, Layers: layers, Hex: t.Hex()}, cell, scene.Vec3{0, 0, frontHeight}, 0.5)
		}
	}
	for _, cell := range t.level.exits {
		t.Fix(c, sprite.Picture{Subject: sprite.Exit}, cell, scene.Vec3{0, -0.54, frontHeight}, 0.17)
	}
}
