package challengefile

import (
	"bytes"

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
