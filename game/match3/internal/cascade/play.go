package cascade

import "tetrad/game"

const (
	pointsPerCube = 10
	// With few colours on a large board a cascade can feed itself. After
	// avoidRunsAfter waves new cubes avoid making runs, and after maxWaves the board is reshuffled.
	avoidRunsAfter = 20
	maxWaves       = 200
)

// Play makes a legal swap and returns its points. It leaves no cell empty that a
// cube can reach, and, unless a level is Won or Stuck, no run and at least one legal swap.
func (f *Field) Play(s Swap) int {
	f.Waves, f.Steps, f.points, f.beat, f.wave, f.mossCut = f.Waves[:0], f.Steps[:0], 0, 0, 0, false
	// The order in which a move names its cells changes nothing.
	s = Swap{min(s.A, s.B), max(s.A, s.B)}
	a, b := f.Cubes[s.A], f.Cubes[s.B]
	f.Cubes[s.A], f.Cubes[s.B] = b, a
	f.tell(game.Moved, s.A, s.B, a)
	f.tell(game.Moved, s.B, s.A, b)
	f.endBeat()

	f.findRuns()
	f.wave = 1
	if isCombo(a, b) {
		f.fireCombo(s)
	}
	f.cascade(s)
	if f.Won() {
		return f.points
	}
	f.growMoss()
	if len(f.runs) > 0 || !f.HasSwap(f.Cubes) {
		f.Reshuffle()
	}
	return f.points
}

// cascade plays the wave that has begun, and those that follow from it.
func (f *Field) cascade(s Swap) {
	for more := true; more; f.wave++ {
		f.hitRuns(s)
		f.fireTriggered()
		f.clear()
		f.fall()
		for f.releaseKeys() {
			f.fall()
		}
		f.findRuns()
		more = len(f.runs) > 0 && f.wave < f.lastWave
	}
	f.wave = 0
}

// hit marks a cube or a breakable obstacle as struck in this wave, and returns what that earns.
func (f *Field) hit(cell int) int {
	if f.struck[cell] {
		return 0
	}
	f.struck[cell] = true
	switch piece := f.Cubes[cell]; {
	case piece.Chained || piece.Kind != game.Cube:
		return pointsPerLayer
	case piece.Power != game.Plain:
		f.triggered = append(f.triggered, cell)
	}
	return f.cubePoints(cell)
}

// cubePoints returns what the cube on a cell earns by going, with the frost that it thaws.
func (f *Field) cubePoints(cell int) int {
	if f.frosted(cell) {
		return pointsPerCube*f.wave + pointsPerLayer
	}
	return pointsPerCube * f.wave
}

// clear takes away the cubes that were hit, wears down the obstacles, and
// leaves the special cubes that the runs earned.
func (f *Field) clear() {
	cleared := 0
	for cell, struck := range f.struck {
		if !struck {
			continue
		}
		f.struck[cell] = false
		if piece := f.Cubes[cell]; piece.Chained || piece.Kind != game.Cube {
			f.wear(cell)
			continue
		}
		f.remove(game.Went, cell)
		f.thaw(cell)
		cleared++
	}
	f.Waves = append(f.Waves, cleared)
	f.endBeat()
	for _, p := range f.prizes {
		f.put(game.Appeared, p.cell, p.cube)
	}
	f.prizes = f.prizes[:0]
	f.endBeat()
}

// remove takes a piece off the board, and counts it toward the goals.
func (f *Field) remove(kind game.StepKind, cell int) {
	f.tell(kind, cell, cell, f.Cubes[cell])
	f.Left.remove(f.Cubes[cell])
	f.Cubes[cell] = game.Piece{}
}
