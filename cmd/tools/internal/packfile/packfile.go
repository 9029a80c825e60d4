// Package packfile writes the built-in packs, for the tools that make them.
package packfile

import (
	"os"
	"path/filepath"

	"tetrad/cmd/internal/format/challengefile"
)

// Write writes a pack under a one-line comment, which says what made it.
func Write(p challengefile.Pack, path, comment string) error {
	text, err := p.TOML()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, append([]byte("# "+comment+"\n"), text...), 0o644)
}
