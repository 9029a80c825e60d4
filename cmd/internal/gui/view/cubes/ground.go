package cubes

import (
	"slices"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// TrayDepth is the z of the tray that a flat board's pieces lie on.
const TrayDepth = -0.5

// drawGround adds what the pieces stand on: a tray with wells, a shelf, or for a deep board a floor.
func (b *Board) drawGround(c *widget.Context, stage *scene.Stage) {
	switch {
	case b.Deep():
		b.drawFloor(c, stage)
	case b.style.Wells:
		b.drawTray(c, stage)
	default:
		b.drawShelf(c, stage)
	}
}

func (b *Board) drawShelf(c *widget.Context, stage *scene.Stage) {
	const thickness = 0.2
	stage.Plates = append(stage.Plates, scene.Plate{
		Centre: scene.Vec3{0, 0, TrayDepth}, U: scene.Vec3{b.half[0] + 0.68, 0, 0}, V: scene.Vec3{0, b.half[1] + 0.68, 0},
		Radius: 0.25, Colour: c.Theme.Shadow.Fade(0.55),
	})
	stage.Props = append(stage.Props, scene.Block{
		Centre: scene.Vec3{0, -b.half[1] - 0.5 - thickness, 0.1}, Half: scene.Vec3{b.half[0] + 0.8, thickness, 0.72},
		Bevel: 0.08, Wrap: 1, Colour: c.Theme.Shelf,
	})
}

func (b *Board) drawTray(c *widget.Context, stage *scene.Stage) {
	// A preview sways, so its ground is shaded again in every frame. It does without what hardly shows.
	if stage.Camera.Convergence > 0 && b.opened { // the tray's thickness
		b.drawTrayAt(stage, TrayDepth-0.2, c.Theme.Tray.Mix(widget.Black, 0.45))
	}
	b.drawTrayAt(stage, TrayDepth, c.Theme.Tray)
	b.drawWells(stage, c.Theme.Well)
}

// drawTrayAt adds the tray's outline at a depth: one plate, or on a board with a shape of its own one for each cell.
func (b *Board) drawTrayAt(stage *scene.Stage, depth float32, colour scene.Colour) {
	tray := scene.Plate{Centre: scene.Vec3{0, 0, depth}, Radius: 0.22, Colour: colour}
	switch {
	case b.Outline() == game.Hexagon:
		side := b.half[1] + 0.68
		tray.U, tray.V, tray.Hex, tray.Radius = scene.Vec3{0, side, 0}, scene.Vec3{side, 0, 0}, 1, 0.9
	case b.Hex() || slices.ContainsFunc(b.final, func(piece game.Piece) bool { return piece.Kind == game.Hole }):
		b.drawUnderCells(stage, depth, 0.61, 0.11, colour, true)
		return
	default:
		tray.U, tray.V = scene.Vec3{b.half[0] + 0.61, 0, 0}, scene.Vec3{0, b.half[1] + 0.61, 0}
	}
	stage.Plates = append(stage.Plates, tray)
}

func (b *Board) drawWells(stage *scene.Stage, colour scene.Colour) {
	b.drawUnderCells(stage, TrayDepth, 0.44, 0.15, colour, b.opened || b.Busy() || b.dealt < dealTime)
}

// drawUnderCells adds a plate in the shape of a cell for each one that is no hole.
func (b *Board) drawUnderCells(stage *scene.Stage, depth, half, radius float32, colour scene.Colour, evenUnderPieces bool) {
	plate := scene.Plate{U: scene.Vec3{half, 0, 0}, V: scene.Vec3{0, half, 0}, Radius: radius, Hex: widget.OneIf(b.Hex()), Colour: colour}
	if b.Outline() == game.HexColumns {
		plate.U, plate.V = plate.V, plate.U
	}
	for cell, piece := range b.final {
		if piece.Kind != game.Hole && (evenUnderPieces || !visible(piece)) {
			plate.Centre = b.Place(cell).Add(scene.Vec3{0, 0, depth})
			stage.Plates = append(stage.Plates, plate)
		}
	}
}

// Fix draws a picture with half a height at an offset from a cell.
func (b *Board) Fix(c *widget.Context, picture sprite.Picture, cell int, offset scene.Vec3, half float32) {
	fixture := tile(c, picture, b.Place(cell).Add(offset), half, 2*half*b.camera.Zoom)
	fixture.Tint = fixture.Tint.Fade(b.dealt / dealTime)
	b.stage.Overlays = append(b.stage.Overlays, fixture)
}

// drawFloor stands a deep board on a floor, which gives way to a backing for each slice as they spread.
func (b *Board) drawFloor(c *widget.Context, stage *scene.Stage) {
	floor := view.Shadow(c, stage.Camera, -b.half[1]-0.4, b.half[0]+0.1)
	if b.style.Wells {
		b.drawLattice(c, stage)
	} else {
		floor = scene.Plate{
			Centre: scene.Vec3{0, -b.half[1] - 0.5, 0}, U: scene.Vec3{b.half[0] + 0.72, 0, 0}, V: scene.Vec3{0, 0, b.half[2] + 0.72},
			Radius: 0.3, Colour: c.Theme.Shelf.Fade(0.6),
		}
	}
	if floor.Colour = floor.Colour.Fade(1 - b.apart); b.apart < 1 {
		stage.Plates = append(stage.Plates, floor)
	}
	for slice := 0; slice < b.Size().D && b.apart > 0; slice++ {
		stage.Plates = append(stage.Plates, scene.Plate{
			Centre: b.slicePlace(slice).Add(scene.Vec3{0, 0, TrayDepth}), U: scene.Vec3{b.half[0] + 0.65, 0, 0}, V: scene.Vec3{0, b.half[1] + 0.65, 0},
			Radius: 0.25, Colour: c.Theme.Tray.Fade(b.apart),
		})
	}
	if b.style.Wells && b.apart > 0 {
		b.drawWells(stage, c.Theme.Well.Fade(b.apart))
	}
}

// drawLattice hangs floating pieces in guides, with a dot at each empty cell.
func (b *Board) drawLattice(c *widget.Context, stage *scene.Stage) {
	if b.apart == 1 {
		return
	}
	for cell, piece := range b.pieces {
		for _, next := range b.Neighbours(cell) {
			if next > cell {
				stage.Guides = append(stage.Guides, scene.Stroke{From: b.Place(cell), To: b.Place(next), Width: 1.2, Colour: c.Theme.Guide.Fade(0.4 * (1 - b.apart))})
			}
		}
		if !visible(piece) || b.shifts[cell] != 0 {
			stage.Blocks = append(stage.Blocks, scene.Block{
				Centre: b.Place(cell), Half: scene.Vec3{0.04, 0.04, 0.04}, Bevel: 0.039, Wrap: 1, Colour: c.Theme.Guide.Fade(1 - b.apart),
			})
		}
	}
}
