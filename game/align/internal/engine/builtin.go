package engine

import (
	"slices"
	"sync"

	"tetrad/lattice"
)

var builtinDesigns = sync.OnceValue(func() map[string]lattice.Design {
	designs := map[string]lattice.Design{}
	for _, name := range lattice.BuiltinNames() {
		if board, err := lattice.Builtin(name); err == nil {
			designs[name] = board.Design()
		}
	}
	return designs
})

// BuiltinName returns the name of the built-in board from which a board differs in name at most, or "" if there is none.
func BuiltinName(board *lattice.Lattice) string {
	for name, known := range builtinDesigns() {
		if len(known.Cells) != board.Len() {
			continue
		}
		if d := board.Design(); d.Mesh == known.Mesh && d.Align == known.Align && d.Diagonals == known.Diagonals && slices.Equal(d.Cells, known.Cells) {
			return name
		}
	}
	return ""
}
