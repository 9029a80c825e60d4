package cascade

import (
	"tetrad/game"
	"tetrad/game/internal/chance"
)

const (
	pointsPerSpareMove = 200
	// finaleRounds bounds a finale, whose cascades keep making more special cubes.
	finaleRounds = 4
)

// Finale follows the move that won a level, and returns its points. Each spare
// move turns a plain cube into a line, and then the special cubes go off.
func (f *Field) Finale(spareMoves int) int {
	waves := len(f.Waves)
	f.points = 0
	f.tell(game.Finale, 0, 0, game.Piece{})
	f.endBeat()
	f.spend(spareMoves)
	for round := 0; round < finaleRounds && f.hitSpecials(); round++ {
		f.cascade(Swap{none, none})
	}
	f.Waves = f.Waves[:waves]
	return f.points
}

func (f *Field) spend(moves int) {
	var cells []int
	for cell, piece := range f.Cubes {
		if plainCube(piece) {
			cells = append(cells, cell)
		}
	}
	chance.Shuffle(&f.Source, cells)
	for move := range moves {
		// When the plain cubes run out, a move still earns its points.
		cell := f.level.upward[0]
		if len(cells) > 0 {
			cell = cells[move%len(cells)]
			f.Cubes[cell].Power, f.Cubes[cell].Axis = game.Line, uint8(move%len(f.rows))
		}
		f.tell(game.Spent, cell, cell, f.Cubes[cell])
		f.score(cell, pointsPerSpareMove)
		f.endBeat()
	}
}

// hitSpecials begins a wave that hits every special cube, and reports whether there is one.
func (f *Field) hitSpecials() (found bool) {
	f.wave = 1
	for cell, piece := range f.Cubes {
		if piece.Power != game.Plain {
			f.score(cell, f.hit(cell))
			found = true
		}
	}
	return found
}
