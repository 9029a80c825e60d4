package lattice

import (
	"cmp"
	"fmt"
	"strings"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const defaultAlign = 4

var fileKeys = []string{"name", "mesh", "align", "diagonals", "shape", "size", "radius", "height", "layers", "add", "remove"}

// document is the keys of a lattice file. It gives TOML and JSON one meaning.
type document map[string]value

func (d document) set(key string, v value) error {
	i, err := textfile.Choose("key", key, fileKeys)
	if err != nil {
		return err
	}
	if _, twice := d[fileKeys[i]]; twice {
		return usererr.New("the key %q is given twice", fileKeys[i])
	}
	d[fileKeys[i]] = v
	return nil
}

func (d document) build(defaultName string) (*Lattice, error) {
	design := Design{Align: defaultAlign, Diagonals: true}
	for _, read := range []func(*Design) error{d.readName, d.readMesh, d.readAlign, d.readDiagonals, d.readCells} {
		if err := read(&design); err != nil {
			return nil, err
		}
	}
	design.Name = cmp.Or(design.Name, fmt.Sprintf("%.*s", MaxName, defaultName))
	return New(design)
}

func (d document) readName(design *Design) error {
	v, ok := d["name"]
	if !ok {
		return nil
	}
	design.Name = strings.TrimSpace(v.text)
	return cmp.Or(v.expect(textKind, "name", "text in quotes"), v.at(checkName(design.Name)))
}

func (d document) readMesh(design *Design) error {
	v, ok := d["mesh"]
	if !ok {
		return usererr.New(`the key "mesh" is missing (choices: cubic, hex, kepler)`)
	}
	return cmp.Or(v.expect(textKind, "mesh", "a name in quotes"), v.at(design.Mesh.UnmarshalText([]byte(v.text))))
}

func (d document) readAlign(design *Design) (err error) {
	v, ok := d["align"]
	if !ok {
		return nil
	}
	if design.Align, err = v.whole("align"); err != nil || checkAlign(design.Align) != nil {
		return v.at(usererr.New("align must be a whole number from %d to %d, not %v", MinAlign, MaxAlign, v.describe()))
	}
	return nil
}

func (d document) readDiagonals(design *Design) error {
	v, ok := d["diagonals"]
	if !ok {
		return nil
	}
	design.Diagonals = v.text == "true"
	return v.expect(truthKind, "diagonals", "true or false")
}
