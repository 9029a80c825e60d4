package cascade

import (
	"iter"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
)

// Position is all that a player can see.
type Position struct {
	// Cubes are indexed by cell, and so are the layers of Frost, which only a level has.
	Cubes []game.Piece
	Frost []uint8
	// Left counts the obstacles that stand, and what else the goals still ask for.
	Left Tally
	// Stuck is true once no reshuffle can give a level a swap.
	Stuck bool
}

// Field is a board in play. It reuses its memory from move to move.
type Field struct {
	*Rules
	Position
	Source chance.Source
	// Waves counts the cubes that each wave of the last move cleared.
	Waves []int
	// Steps tell the last move, if Narrate is set.
	Steps   []game.Step
	Narrate bool

	points, beat, wave int
	mossCut            bool // in this move
	// The rest is the work of one wave.
	runs      []run
	struck    []bool // by cell
	triggered []int  // cells of the special cubes that have been hit, in order
	reach     []int  // cells of the latest blast
	prizes    []prize
}

// NewField returns a field with a copy of a position.
func (r *Rules) NewField(p *Position, source chance.Source) *Field {
	f := &Field{Rules: r, struck: make([]bool, len(p.Cubes))}
	f.Reset(p, source)
	return f
}

// Reset copies another position of the same game onto the field.
func (f *Field) Reset(p *Position, source chance.Source) {
	f.Cubes, f.Frost = append(f.Cubes[:0], p.Cubes...), append(f.Frost[:0], p.Frost...)
	f.Left, f.Stuck, f.Source = p.Left, p.Stuck, source
}

// Loose reports whether a piece can move: a key, or a cube without a chain.
func Loose(p game.Piece) bool { return p.Value != 0 && !p.Chained || p.Kind == game.Key }

// Legal reports whether two neighbouring pieces may be swapped.
func (r *Rules) Legal(cubes []game.Piece, s Swap) bool {
	a, b := cubes[s.A], cubes[s.B]
	switch {
	case !Loose(a) || !Loose(b):
		return false
	case isCombo(a, b):
		return true
	}
	return a.Value != b.Value && (r.makesRun(cubes, runColour(a), s.B, s.A) || r.makesRun(cubes, runColour(b), s.A, s.B))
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
	if colour == 0 {
		return false
	}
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
	return r.makesRun(cubes, runColour(cube), cell, cell)
}

// runColour returns 0 for what stands in no run: a gap, an obstacle or a rainbow.
func runColour(cube game.Piece) int {
	if cube.Power == game.Rainbow {
		return 0
	}
	return cube.Value
}

// tell adds a step, if the move is being narrated.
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
	f.Left[Points] -= points
	if f.Narrate {
		f.tell(game.Scored, cell, cell, f.Cubes[cell])
		f.Steps[len(f.Steps)-1].Points = points
	}
}

// move carries a piece to an empty cell.
func (f *Field) move(kind game.StepKind, from, to int) {
	f.Cubes[from], f.Cubes[to] = game.Piece{}, f.Cubes[from]
	f.tell(kind, from, to, f.Cubes[to])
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
