package cascade

import (
	"iter"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
)

// Field is a board in play. It reuses its memory from move to move.
type Field struct {
	*Rules
	// Cubes are indexed by cell.
	Cubes  []game.Piece
	Source chance.Source
	// Waves counts the cubes that each wave of the last move cleared.
	Waves []int
	// Steps tell the last move, if Narrate is set.
	Steps   []game.Step
	Narrate bool

	points, beat, wave int
	// The rest is the work of one wave.
	runs   []run
	going  []bool // by cell
	fuses  []int  // cells of the special cubes that have been hit, in order
	reach  []int  // cells of the latest blast
	prizes []prize
}

// NewField returns a field with a copy of the cubes.
func (r *Rules) NewField(cubes []game.Piece, source chance.Source) *Field {
	return &Field{Rules: r, Cubes: slices.Clone(cubes), Source: source}
}

// Legal reports whether two neighbouring cubes may be swapped.
func (r *Rules) Legal(cubes []game.Piece, s Swap) bool {
	a, b := cubes[s.A], cubes[s.B]
	switch {
	case a.Value == 0 || b.Value == 0:
		return false
	case isCombo(a, b):
		return true
	}
	return a.Value != b.Value && (r.makesRun(cubes, a.Value, s.B, s.A) || r.makesRun(cubes, b.Value, s.A, s.B))
}

// Swaps yields the legal swaps, each pair once.
func (r *Rules) Swaps(cubes []game.Piece) iter.Seq[Swap] {
	return func(yield func(Swap) bool) {
		for _, s := range r.swaps {
			if r.Legal(cubes, s) && !yield(s) {
				return
			}
		}
	}
}

// HasSwap reports whether any swap is legal.
func (r *Rules) HasSwap(cubes []game.Piece) bool {
	return slices.ContainsFunc(r.swaps, func(s Swap) bool { return r.Legal(cubes, s) })
}

// makesRun reports whether a colour, brought to a cell from another, would
// stand in a run that does not count on the cell it left.
func (r *Rules) makesRun(cubes []game.Piece, colour, to, from int) bool {
	for _, pair := range r.partners[to] {
		a, b := &cubes[pair[0]], &cubes[pair[1]]
		if alike(a.Value, b.Value, colour) && a.Power != game.Rainbow && b.Power != game.Rainbow && pair[0] != from && pair[1] != from {
			return true
		}
	}
	return false
}

// joinsRun reports whether a cube would stand in a run on a cell.
func (r *Rules) joinsRun(cubes []game.Piece, cube game.Piece, cell int) bool {
	return runColour(cube) != 0 && r.makesRun(cubes, cube.Value, cell, cell)
}

// runColour returns 0 for what stands in no run: a gap or a rainbow.
func runColour(cube game.Piece) int {
	if cube.Power == game.Rainbow {
		return 0
	}
	return cube.Value
}

func (f *Field) tell(kind game.StepKind, from, to int, cube game.Piece) {
	if f.Narrate {
		f.Steps = append(f.Steps, game.Step{Kind: kind, Beat: f.beat, From: from, To: to, Piece: cube, Wave: f.wave})
	}
}

func (f *Field) score(cell, points int) {
	if points == 0 {
		return
	}
	f.points += points
	if f.Narrate {
		f.tell(game.Scored, cell, cell, f.Cubes[cell])
		f.Steps[len(f.Steps)-1].Points = points
	}
}

// put places a cube that comes from nowhere.
func (f *Field) put(kind game.StepKind, cell int, cube game.Piece) {
	f.Cubes[cell] = cube
	f.tell(kind, cell, cell, cube)
}

// endBeat moves on to the next beat, unless nothing has happened in this one.
func (f *Field) endBeat() {
	if n := len(f.Steps); n > 0 {
		f.beat = f.Steps[n-1].Beat + 1
	}
}
