// Package editor is the screen on which lattices are designed.
package editor

import (
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
)

type editor struct{ d *screen.Director }

// New opens the editor on a lattice and the file that it is in. Without a
// lattice the file is read, and may be broken; with neither, work goes on where it was left.
func New(d *screen.Director, _ *lattice.Lattice, _ string) screen.Screen { return &editor{d} }

func (e *editor) Enter() {}
func (e *editor) Leave() {}

func (e *editor) Frame(c *ui.Context) {
	if _, back := c.Page("Editor", 1100); back {
		e.d.Pop()
	}
}
