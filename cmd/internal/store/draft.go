package store

import (
	"slices"

	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

// Draft is the editor's unsaved work.
type Draft struct {
	Design lattice.Design // it may have no cells
	Path   string         // of the file that it came from, if any
}

// SaveDraft keeps a copy of the editor's work.
func (s *Store) SaveDraft(draft Draft) {
	draft.Design.Cells = slices.Clone(draft.Design.Cells)
	s.draft.set(&draft)
}

// Draft returns a copy of the editor's unsaved work, if there is any.
func (s *Store) Draft() (Draft, bool) {
	draft, ok := s.draft.get()
	draft.Design.Cells = slices.Clone(draft.Design.Cells)
	return draft, ok
}

// ClearDraft forgets the editor's unsaved work, but not that of another copy of the program.
func (s *Store) ClearDraft() { s.draft.set(nil) }

// rescueDraft keeps another copy's unsaved work among the player's lattices.
func (s *Store) rescueDraft(tx storage.Tx, draft Draft) error {
	l, err := lattice.New(draft.Design)
	if err != nil {
		return nil //nolint:nilerr // Only an empty draft is no lattice.
	}
	name := freeName(tx, latticeFolder+"/"+fileStem(l.Name()+" draft"), latticeExtension)
	if err = tx.Write(name, editorText(l)); err == nil {
		s.home.tell(Notice{Kind: DraftRescued, File: s.home.Path(name)})
	}
	return err
}

type draftFile struct {
	Path      string       `json:"path,omitzero"`
	Name      string       `json:"name"`
	Mesh      lattice.Mesh `json:"mesh"`
	Align     int          `json:"align"`
	Diagonals bool         `json:"diagonals"`
	Cells     [][3]int     `json:"cells"`
}

func encodeDraft(draft Draft) []byte {
	d := draft.Design
	cells := make([][3]int, len(d.Cells))
	for i, c := range d.Cells {
		cells[i] = [3]int{c.X, c.Y, c.Z}
	}
	return marshal(draftFile{draft.Path, d.Name, d.Mesh, d.Align, d.Diagonals, cells})
}

func decodeDraft(name string, data []byte) (Draft, error) {
	f, err := decodeJSON[draftFile](name, data)
	if err != nil {
		return Draft{}, err
	}
	design := lattice.Design{Name: f.Name, Mesh: f.Mesh, Align: f.Align, Diagonals: f.Diagonals}
	for _, c := range f.Cells {
		design.Cells = append(design.Cells, lattice.Cell{X: c[0], Y: c[1], Z: c[2]})
	}
	// A draft obeys a lattice's limits, except that it may be empty.
	checked := design
	if len(checked.Cells) == 0 {
		checked.Cells = []lattice.Cell{{}}
	}
	if _, err := lattice.New(checked); err != nil {
		return Draft{}, textfile.WithFileName(name, err)
	}
	return Draft{design, f.Path}, nil
}
