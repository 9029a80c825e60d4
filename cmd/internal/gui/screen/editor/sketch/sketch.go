// Package sketch is a lattice being edited: its cells, the sites around them,
// its symmetry and its undo history. It needs no window.
package sketch

import (
	"slices"

	"tetrad/lattice"
)

// The history forgets its oldest steps past either limit.
const (
	mostSteps       = 1000
	mostStoredCells = 32 * lattice.MaxCells
)

// Sketch is a design that can change. Unlike a lattice, it may have no cells.
type Sketch struct {
	design lattice.Design
	// outline is the board, or while there is none the one site on which it can begin again.
	outline *lattice.Lattice
	figures lattice.Figures
	ghosts  []lattice.Cell

	symmetry lattice.Symmetry
	orbits   lattice.Orbits

	past, future []lattice.Design
	renaming     bool
}

// New starts a sketch from a design.
func New(design lattice.Design) (*Sketch, error) {
	s := new(Sketch)
	return s, s.show(design)
}

// Equal reports whether two designs, with their cells in a lattice's order, are the same.
func Equal(a, b lattice.Design) bool { return a.Name == b.Name && sameBoard(a, b) }

func sameBoard(a, b lattice.Design) bool {
	return a.Mesh == b.Mesh && a.Align == b.Align && a.Diagonals == b.Diagonals && slices.Equal(a.Cells, b.Cells)
}

// Design returns the design as it stands. Its cells must not be changed.
func (s *Sketch) Design() lattice.Design { return s.design }

// Len returns the number of spheres.
func (s *Sketch) Len() int { return len(s.design.Cells) }

// Outline returns a lattice whose first Len cells are the spheres; an empty sketch has one
// spare site there. It is the same lattice until something other than the name changes.
func (s *Sketch) Outline() *lattice.Lattice { return s.outline }

// Figures returns the board's figures, which are zero if it is empty.
func (s *Sketch) Figures() lattice.Figures { return s.figures }

// Ghosts returns the empty sites that touch a sphere.
func (s *Sketch) Ghosts() []lattice.Cell { return s.ghosts }

// Has reports whether there is a sphere on a site.
func (s *Sketch) Has(site lattice.Cell) bool {
	_, ok := s.outline.Index(site)
	return ok && s.Len() > 0
}

// Symmetry returns the symmetry that edits keep.
func (s *Sketch) Symmetry() lattice.Symmetry { return s.symmetry }

// SetSymmetry ties sites together about the centre that the board has now.
func (s *Sketch) SetSymmetry(symmetry lattice.Symmetry) {
	s.symmetry, s.orbits = symmetry, lattice.Orbits{}
	if symmetry != lattice.NoSymmetry {
		s.orbits = s.outline.Orbits(symmetry)
	}
}

// Centre returns the centre of the symmetry.
func (s *Sketch) Centre() [3]float64 { return s.orbits.Centre() }

// Change goes to another design as one step. One past the limits of a board changes nothing.
func (s *Sketch) Change(design lattice.Design) error {
	before := s.design
	if err := s.show(design); err != nil || Equal(before, s.design) {
		return err
	}
	s.past, s.future, s.renaming = append(s.past, before), nil, false
	stored := 0
	for i, step := range slices.Backward(s.past) {
		if stored += len(step.Cells); stored > mostStoredCells || len(s.past)-i > mostSteps {
			s.past = slices.Delete(s.past, 0, i+1)
			break
		}
	}
	return nil
}

// Rename sets the name. A run of renamings, as in typing, is one step.
func (s *Sketch) Rename(name string) {
	if name == s.design.Name {
		return
	}
	if !s.renaming {
		s.past = append(s.past, s.design)
	}
	s.design.Name, s.future, s.renaming = name, nil, true
}

// CanUndo reports whether there is a step to take back.
func (s *Sketch) CanUndo() bool { return len(s.past) > 0 }

// CanRedo reports whether a step has been taken back.
func (s *Sketch) CanRedo() bool { return len(s.future) > 0 }

// Undo takes the last step back, if there is one.
func (s *Sketch) Undo() { s.travel(&s.past, &s.future) }

// Redo takes again the last step that was taken back, if there is one.
func (s *Sketch) Redo() { s.travel(&s.future, &s.past) }

func (s *Sketch) travel(from, to *[]lattice.Design) {
	last, now := len(*from)-1, s.design
	if last >= 0 && s.show((*from)[last]) == nil {
		*from, *to, s.renaming = (*from)[:last], append(*to, now), false
	}
}

func (s *Sketch) show(design lattice.Design) error {
	if s.outline != nil && sameBoard(design, s.design) {
		s.design.Name = design.Name
		return nil
	}
	built, empty := design, len(design.Cells) == 0
	if empty {
		built.Cells = []lattice.Cell{{}}
		if s.outline != nil {
			built.Cells[0] = s.outline.Cell(s.outline.Len() / 2)
		}
	}
	outline, err := lattice.New(built)
	if err != nil {
		return err
	}
	remeshed := design.Mesh != s.design.Mesh
	s.design, s.outline, s.figures, s.ghosts = design, outline, lattice.Figures{}, built.Cells
	if !empty {
		s.design.Cells, s.figures, s.ghosts = outline.Design().Cells, outline.Figures(), neighbours(outline)
	}
	if remeshed {
		s.SetSymmetry(s.symmetry)
	}
	return nil
}
