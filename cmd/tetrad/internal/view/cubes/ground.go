package cubes

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// TrayDepth is the z of the tray that a flat board's pieces lie on.
const TrayDepth = -0.5

// drawGround adds what the pieces stand on: a tray with wells, a shelf, or for a deep board a floor.
func (b *Board) drawGround(c *ui.Context, stage *scene.Stage) {
	switch {
	case b.Deep():
		b.drawFloor(c, stage)
	case b.style.Wells:
		b.drawTray(c, stage)
	default:
		b.drawShelf(c, stage)
	}
}

func (b *Board) drawShelf(c *ui.Context, stage *scene.Stage) {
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

func (b *Board) drawTray(c *ui.Context, stage *scene.Stage) {
	tray := scene.Plate{
		Centre: scene.Vec3{0, 0, TrayDepth}, U: scene.Vec3{b.half[0] + 0.62, 0, 0}, V: scene.Vec3{0, b.half[1] + 0.62, 0},
		Radius: 0.22, Colour: c.Theme.Tray,
	}
	well := scene.Plate{U: scene.Vec3{0.44, 0, 0}, V: scene.Vec3{0, 0.44, 0}, Radius: 0.15, Hex: ui.OneIf(b.hex()), Colour: c.Theme.Well}
	switch b.Outline() {
	case game.Hexagon:
		side := b.half[1] + 0.68
		tray.U, tray.V, tray.Hex, tray.Radius = scene.Vec3{0, side, 0}, scene.Vec3{side, 0, 0}, 1, 0.9
	case game.HexColumns:
		tray.U[0] += 0.06
		well.U, well.V = well.V, well.U
	case game.Box:
	}
	if stage.Camera.Convergence > 0 { // the tray's thickness shows
		back := tray
		back.Centre[2], back.Colour = TrayDepth-0.22, tray.Colour.Mix(ui.Black, 0.45)
		stage.Plates = append(stage.Plates, back)
	}
	stage.Plates = append(stage.Plates, tray)
	for cell := range b.pieces {
		well.Centre = b.Place(cell).Add(scene.Vec3{0, 0, TrayDepth})
		stage.Plates = append(stage.Plates, well)
	}
}

// drawFloor stands a deep board on a floor, which gives way to a backing for each slice as they spread.
func (b *Board) drawFloor(c *ui.Context, stage *scene.Stage) {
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
			Radius: 0.25, Colour: c.Theme.Tray.Fade(0.7 * b.apart),
		})
	}
}

// drawLattice hangs floating pieces in guides, with a dot at each empty cell.
func (b *Board) drawLattice(c *ui.Context, stage *scene.Stage) {
	for cell, piece := range b.pieces {
		for _, next := range b.Neighbours(cell) {
			strength := 0.4 * (1 - b.apart*ui.OneIf(b.Cell(next).Z != b.Cell(cell).Z))
			if next > cell && strength > 0 {
				stage.Guides = append(stage.Guides, scene.Stroke{From: b.Place(cell), To: b.Place(next), Width: 1.2, Colour: c.Theme.Guide.Fade(strength)})
			}
		}
		if piece.Value == 0 || b.moving[cell] {
			stage.Blocks = append(stage.Blocks, scene.Block{
				Centre: b.Place(cell), Half: scene.Vec3{0.04, 0.04, 0.04}, Bevel: 0.039, Wrap: 1, Colour: c.Theme.Guide,
			})
		}
	}
}
