package cascade

import "tetrad/game"

const (
	// pointsPerLayer is for a chain, and for a layer of frost, crate or moss.
	pointsPerLayer = 30
	pointsPerKey   = 300
)

// breakable reports whether a piece is an obstacle that hits wear down.
func breakable(p game.Piece) bool { return p.Kind == game.Crate || p.Kind == game.Moss }

// plainCube reports whether a piece is a cube with neither a power nor a chain.
func plainCube(p game.Piece) bool { return p.Value != 0 && p.Power == game.Plain && !p.Chained }

// hitBeside hits the crates and moss next to a cell, and returns what that earns.
func (f *Field) hitBeside(cell int) (points int) {
	if f.Left[Crates]+f.Left[Moss] == 0 {
		return 0
	}
	for _, beside := range f.Board.Neighbours(cell) {
		if breakable(f.Cubes[beside]) {
			points += f.hit(beside)
		}
	}
	return points
}

// wear takes the chain or a layer off a piece that was hit.
func (f *Field) wear(cell int) {
	switch piece := f.Cubes[cell]; {
	case piece.Chained:
		piece.Chained = false
		f.Left[Chains]--
		f.put(game.Unchained, cell, piece)
	case piece.Layers > 1:
		piece.Layers--
		f.put(game.Cracked, cell, piece)
	default:
		f.mossCut = f.mossCut || piece.Kind == game.Moss
		f.remove(game.Went, cell)
	}
}

func (f *Field) frosted(cell int) bool { return f.Left[Frost] > 0 && f.Frost[cell] > 0 }

func (f *Field) thaw(cell int) {
	if f.frosted(cell) {
		f.Frost[cell]--
		f.Left[Frost]--
		f.tell(game.Thawed, cell, cell, game.Piece{})
	}
}

// releaseKeys takes the keys off the exits, and reports whether there were any.
func (f *Field) releaseKeys() (released bool) {
	if f.Left[Keys] == 0 {
		return false
	}
	for _, cell := range f.level.exits {
		if f.Cubes[cell].Kind == game.Key {
			f.score(cell, pointsPerKey)
			f.remove(game.Exited, cell)
			released = true
		}
	}
	f.endBeat()
	return released
}

// growMoss turns one plain cube beside moss into moss, unless this move cleared some.
func (f *Field) growMoss() {
	if f.Left[Moss] == 0 || f.mossCut {
		return
	}
	from, to, choices := none, none, 0
	for cell, piece := range f.Cubes {
		if piece.Kind != game.Moss {
			continue
		}
		for _, beside := range f.Board.Neighbours(cell) {
			if !plainCube(f.Cubes[beside]) {
				continue
			}
			// Reservoir sampling gives each choice the same chance without a list of them.
			if choices++; f.Source.IntN(choices) == 0 {
				from, to = cell, beside
			}
		}
	}
	if choices > 0 {
		f.Cubes[to] = f.Cubes[from]
		f.Left[Moss]++
		f.tell(game.Grew, from, to, f.Cubes[to])
		f.endBeat()
	}
}
