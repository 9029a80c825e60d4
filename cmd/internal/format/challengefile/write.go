package challengefile

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"
)

// TOML returns the pack as a challenge file.
func (p Pack) TOML() ([]byte, error) {
	f := file{Game: p.Game, Pack: p.Name, About: p.About}
	for _, c := range p.Challenges {
		e, err := entryOf(c)
		if err != nil {
			return nil, err
		}
		f.Entries = append(f.Entries, e)
	}
	var text bytes.Buffer
	err := toml.NewEncoder(&text).SetMarshalJSONNumbers(true).Encode(f)
	return text.Bytes(), err
}

// WriteFile is for the tools that make the built-in packs. The comment, one line, says which tool did.
func (p Pack) WriteFile(path, comment string) error {
	text, err := p.TOML()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, append([]byte("# "+comment+"\n"), text...), 0o644)
}
