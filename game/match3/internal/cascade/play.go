package cascade

import "tetrad/game"

const (
	pointsPerCube = 10
	// With few colours on a large board a cascade can feed itself. After
	// calmAfter waves new cubes avoid making runs, and after maxWaves the board is reshuffled.
	calmAfter = 20
	maxWaves  = 200
)

// Play makes a legal swap and returns its points. It leaves the board full,
// with no run and at least one legal swap.
func (f *Field) Play(s Swap) int {
	if f.going == nil {
		f.going = make([]bool, len(f.Cubes))
	}
	f.Waves, f.Steps, f.points, f.beat, f.wave = f.Waves[:0], f.Steps[:0], 0, 0, 0
	// The order in which a move names its cells changes nothing.
	s = Swap{min(s.A, s.B), max(s.A, s.B)}
	a, b := f.Cubes[s.A], f.Cubes[s.B]
	f.Cubes[s.A], f.Cubes[s.B] = b, a
	f.tell(game.Moved, s.A, s.B, a)
	f.tell(game.Moved, s.B, s.A, b)
	f.endBeat()

	f.findRuns()
	combo := isCombo(a, b)
	for f.wave = 1; (combo || len(f.runs) > 0) && f.wave <= f.lastWave; f.wave++ {
		if combo {
			f.fireCombo(s)
			combo = false
		}
		f.hitRuns(s)
		f.burnFuses()
		f.clear()
		f.fall()
		f.findRuns()
	}
	f.wave = 0
	if len(f.runs) > 0 || !f.HasSwap(f.Cubes) {
		f.Reshuffle()
	}
	return f.points
}

// hit marks a cube to go in this wave and returns what that earns.
func (f *Field) hit(cell int) int {
	if f.going[cell] || f.Cubes[cell].Value == 0 {
		return 0
	}
	f.going[cell] = true
	if f.Cubes[cell].Power != game.Plain {
		f.fuses = append(f.fuses, cell)
	}
	return pointsPerCube * f.wave
}

// clear takes away the cubes that were hit, and leaves the special ones that their runs earned.
func (f *Field) clear() {
	cleared := 0
	for cell, going := range f.going {
		if going {
			f.tell(game.Went, cell, cell, f.Cubes[cell])
			f.Cubes[cell], f.going[cell] = game.Piece{}, false
			cleared++
		}
	}
	f.Waves = append(f.Waves, cleared)
	f.endBeat()
	for _, p := range f.prizes {
		f.put(game.Appeared, p.cell, p.cube)
	}
	f.prizes = f.prizes[:0]
	f.endBeat()
}

// fall closes the gaps in every column, and only then fills them up from above.
func (f *Field) fall() {
	for _, column := range f.columns {
		height := 0
		for _, from := range column {
			cube := f.Cubes[from]
			if cube.Value == 0 {
				continue
			}
			if to := column[height]; to != from {
				f.Cubes[from], f.Cubes[to] = game.Piece{}, cube
				f.tell(game.Fell, from, to, cube)
			}
			height++
		}
	}
	for cell, cube := range f.Cubes {
		if cube.Value == 0 {
			f.put(game.Dropped, cell, f.newCube(cell))
		}
	}
	f.endBeat()
}

func (f *Field) newCube(cell int) game.Piece {
	if f.wave >= calmAfter {
		return game.Piece{Value: f.quietColour(cell)}
	}
	return game.Piece{Value: 1 + f.Source.IntN(f.Colours)}
}
