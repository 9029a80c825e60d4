package challengefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// The limits of a challenge file.
const (
	MaxMiB        = 1
	maxChallenges = 1000
)

// orderPrefix is the number that puts a pack's file in playing order.
var orderPrefix = regexp.MustCompile(`^\d+-`)

// Read reads a challenge file. Errors begin with fileName and name the line at
// fault. Beside an error, the pack still holds the challenges that could be read. own may be nil.
func Read(fileName string, r io.Reader, own OwnLattices) (Pack, error) {
	text, err := textfile.Read(r, MaxMiB)
	if err != nil {
		return Pack{}, textfile.WithFileName(fileName, err)
	}
	f, err := decode(text)
	if err != nil {
		return Pack{}, textfile.WithFileName(fileName, err)
	}
	stem := strings.TrimSuffix(filepath.Base(fileName), filepath.Ext(fileName))
	stem = cleaned(fmt.Sprintf("%.50s", orderPrefix.ReplaceAllString(stem, "")))
	p := Pack{ID: stem, Game: strings.ToLower(cleaned(f.Game)), Name: cmp.Or(cleaned(f.Pack), stem), About: cleaned(f.About), Own: true}

	var faults []error
	boards, lines := newBoards(own), headerLines(text)
	for i, e := range f.Entries {
		c, err := e.challenge(p.Game, boards)
		if c.Place = textfile.Printable(fileName); i < len(lines) {
			c.Place += fmt.Sprintf(": line %d", lines[i])
		}
		if err != nil {
			faults = append(faults, usererr.New("%s: %w", c.Place, err))
			continue
		}
		if c.ID() == "" {
			if c.Record.Challenge.ID, c.Alias = c.Hash(), stem; len(f.Entries) > 1 {
				c.Alias = fmt.Sprintf("%s-%d", stem, i+1)
			}
		}
		p.Challenges = append(p.Challenges, c)
	}
	return p, errors.Join(faults...)
}

// decode returns a file with all its challenges in Entries.
func decode(text string) (file, error) {
	var f file
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&f); err != nil {
		return f, explain(err, text)
	}
	atTop := !reflect.ValueOf(f.entry).IsZero()
	switch {
	case f.Game == "":
		return f, usererr.New(`the key "game" is missing`)
	case atTop && len(f.Entries) > 0:
		return f, usererr.New(`only "game", "pack" and "about" may stand above the first [[challenge]]`)
	case atTop:
		f.Entries = []entry{f.entry}
	case len(f.Entries) == 0:
		return f, usererr.New("the file holds no challenge")
	case len(f.Entries) > maxChallenges:
		return f, usererr.New("there are too many challenges; the limit is 1,000")
	}
	return f, cmp.Or(checkLength("pack", f.Pack, game.MaxPlayerName), checkLength("about", f.About, maxText))
}

// headerLines returns the line of each [[challenge]] in a text that is valid TOML, or line 1 if there is none.
func headerLines(text string) []int {
	var (
		parser       unstable.Parser
		lines        []int
		line, offset = 1, 0
	)
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.ArrayTable {
			if key := node.Key(); key.Next() && key.IsLast() {
				at := int(key.Node().Raw.Offset)
				line, offset = line+strings.Count(text[offset:at], "\n"), at
				lines = append(lines, line)
			}
		}
	}
	if lines == nil {
		return []int{1}
	}
	return lines
}
