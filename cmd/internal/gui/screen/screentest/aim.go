package screentest

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// SphereAt returns where on the screen a cell of the Align board on show is.
func (d *Driver) SphereAt(cell int) scene.Vec2 {
	stage := d.UI.Scene.Stages[0]
	at, _ := stage.Camera.Project(stage.Spheres[cell].Centre)
	return at
}

// PieceAt returns where on the screen the named cell of the flat puzzle on show is.
func (d *Driver) PieceAt(board *game.Board, name string) scene.Vec2 {
	cell, err := board.FindCell(name)
	if err != nil {
		d.t.Fatal(err)
	}
	place := func(cell int) scene.Vec3 {
		p := board.Place(board.Cell(cell))
		return scene.Vec3{float32(p[0]), float32(p[1]), 0}
	}
	places := make([]scene.Vec3, board.Len())
	for i := range places {
		places[i] = place(i)
	}
	view.Centre(places)
	at, _ := d.UI.Scene.Stages[0].Camera.Project(places[cell].Add(scene.Vec3{0, 0, 0.3}))
	return at
}
