// Package assets holds the data that is built into the program.
package assets

import "embed"

// Lattices holds the built-in boards as lattices/NAME.toml.
//
//go:embed lattices/*.toml
var Lattices embed.FS
