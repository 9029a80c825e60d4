package cascade

import (
	"slices"

	"tetrad/game"
)

// How many steps from side to side a blast travels.
const (
	bombReach       = 2
	doubleBombReach = 3
)

// isCombo reports whether two cubes go off when swapped, run or no run.
func isCombo(a, b game.Piece) bool {
	rainbow := max(a.Power, b.Power) == game.Rainbow && a.Kind == game.Cube && b.Kind == game.Cube
	return rainbow || a.Power != game.Plain && b.Power != game.Plain
}

// fireTriggered sets off every special cube that has been hit, and those that they hit in turn.
func (f *Field) fireTriggered() {
	for i := 0; i < len(f.triggered); i++ { //nolint:intrange // firing triggers more
		cell := f.triggered[i]
		switch cube := f.Cubes[cell]; cube.Power {
		case game.Line:
			f.fire(cell, f.rowThrough[cube.Axis][cell])
		case game.Bomb:
			f.fire(cell, f.around(cell, bombReach))
		case game.Rainbow:
			f.fire(cell, f.coloured(cube.Value))
		case game.Plain:
		}
	}
	f.triggered = f.triggered[:0]
}

// fire hits what the special cube on a cell reaches. The cubes that a rainbow takes also hit beside them, as a run does.
func (f *Field) fire(from int, reach []int) {
	points := 0
	for _, cell := range reach {
		if cell == from || f.Cubes[cell].Value == 0 && !breakable(f.Cubes[cell]) {
			continue
		}
		f.tell(game.Fired, from, cell, f.Cubes[from])
		points += f.hit(cell)
		if f.Cubes[from].Power == game.Rainbow {
			points += f.hitBeside(cell)
		}
	}
	f.score(from, points)
}

// fireCombo sets off two cubes that have just been swapped, in place of what each does alone.
func (f *Field) fireCombo(s Swap) {
	strong, weak := s.A, s.B
	if f.Cubes[weak].Power > f.Cubes[strong].Power {
		strong, weak = weak, strong
	}
	partner := f.Cubes[weak]
	if f.Cubes[strong].Power == game.Rainbow && (partner.Power == game.Line || partner.Power == game.Bomb) {
		f.passOnPower(partner)
	}
	// Both are used up here, without going off singly, as a hit would make them.
	f.struck[strong], f.struck[weak] = true, true
	f.score(strong, f.cubePoints(strong)+f.cubePoints(weak))
	switch power := f.Cubes[strong].Power; {
	case partner.Power == game.Rainbow:
		f.fire(strong, f.around(strong, len(f.Cubes)))
	case power == game.Rainbow:
		f.triggered = append(f.triggered, weak) // it goes off like the rest of its colour
		f.fire(strong, f.coloured(partner.Value))
	case partner.Power == game.Bomb:
		f.fire(strong, f.around(strong, doubleBombReach))
		f.fire(weak, f.around(weak, doubleBombReach))
	case power == game.Bomb:
		f.fire(strong, f.star(f.around(strong, 1)...))
	default:
		f.fire(strong, f.star(strong))
		f.fire(weak, f.star(weak))
	}
}

// passOnPower gives a cube's power to every plain cube of its colour. Lines take the axes in turn.
func (f *Field) passOnPower(cube game.Piece) {
	for _, cell := range f.coloured(cube.Value) {
		if !plainCube(f.Cubes[cell]) {
			continue
		}
		if cube.Power == game.Line {
			cube.Axis = (cube.Axis + 1) % uint8(len(f.rows))
		}
		f.put(game.Appeared, cell, cube)
	}
	f.endBeat()
}

// around returns the cells within some steps of a cell, nearest first.
func (f *Field) around(cell, steps int) []int {
	f.reach = append(f.reach[:0], cell)
	for done := 0; steps > 0 && done < len(f.reach); steps-- {
		ring := f.reach[done:]
		done = len(f.reach)
		for _, c := range ring {
			f.reach = appendNew(f.reach, f.Board.Neighbours(c))
		}
	}
	return f.reach
}

// star returns the cells of the rows through some cells, along every axis.
func (f *Field) star(centres ...int) []int {
	var cells []int
	for _, centre := range centres {
		for _, through := range f.rowThrough {
			cells = appendNew(cells, through[centre])
		}
	}
	return cells
}

// coloured returns the cells of a colour's cubes. A rainbow is of no colour.
func (f *Field) coloured(colour int) []int {
	f.reach = f.reach[:0]
	for cell, cube := range f.Cubes {
		if runColour(cube) == colour {
			f.reach = append(f.reach, cell)
		}
	}
	return f.reach
}

func appendNew(cells, more []int) []int {
	for _, cell := range more {
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}
