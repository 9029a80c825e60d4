package lattice

import (
	"bytes"
	"io/fs"
	"slices"

	"tetrad/assets"
	"tetrad/lattice/textfile"
)

// BuiltinNames returns the names of the built-in boards in alphabetical order.
func BuiltinNames() []string {
	// Glob fails only on a malformed pattern.
	names, _ := fs.Glob(assets.Lattices, "lattices/*.toml")
	for i, path := range names {
		names[i] = stem(path)
	}
	slices.Sort(names)
	return names
}

// BuiltinFile returns the commented file of a built-in board, named in any letter case.
func BuiltinFile(name string) ([]byte, error) {
	names := BuiltinNames()
	i, err := textfile.Choose("lattice", name, names)
	if err != nil {
		return nil, err
	}
	return assets.Lattices.ReadFile("lattices/" + names[i] + ".toml")
}

// Builtin returns a built-in board, named in any letter case.
func Builtin(name string) (*Lattice, error) {
	file, err := BuiltinFile(name)
	if err != nil {
		return nil, err
	}
	return Read(name, bytes.NewReader(file))
}
