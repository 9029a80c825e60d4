package challengefile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tetrad/assets"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// Library is packs in playing order. Its packs are shared: callers must not change them.
type Library []Pack

// Builtin returns the packs that come with the program.
func Builtin() Library {
	library, _ := builtin() // A test reads them all, so a release has no fault here.
	return library
}

var builtin = sync.OnceValues(func() (Library, error) {
	paths, err := fs.Glob(assets.Challenges, "challenges/*/*.toml")
	var library Library
	for _, path := range paths {
		text, openErr := assets.Challenges.ReadFile(path)
		p, readErr := Read(path, bytes.NewReader(text))
		p.Own = false
		library, err = append(library, p), errors.Join(err, openErr, readErr)
	}
	return library, err
})

// WithFolder returns the library followed by the packs in a folder, and the
// faults of its files. check may refuse a challenge. A fault hides no other challenge.
func (l Library) WithFolder(dir string, check func(Challenge) error) (Library, []error) {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err != nil {
		return l, []error{textfile.WithFileName(dir, err)}
	}
	var faults []error
	taken := map[string]bool{}
	for _, p := range l {
		for _, c := range p.Challenges {
			taken[strings.ToLower(c.ID())] = true
		}
	}
	refused := func(c Challenge) bool {
		err := check(c)
		if err == nil && taken[strings.ToLower(c.ID())] {
			err = usererr.New("%s: another challenge has the id %q", c.Place, c.ID())
		}
		if err != nil {
			faults = append(faults, err)
			return true
		}
		taken[strings.ToLower(c.ID())] = true
		return false
	}
	l = slices.Clone(l)
	for _, f := range files {
		if f.IsDir() || strings.HasPrefix(f.Name(), ".") || !strings.EqualFold(filepath.Ext(f.Name()), ".toml") {
			continue
		}
		p, err := Load(filepath.Join(dir, f.Name()))
		if err != nil {
			faults = append(faults, err)
		}
		if p.Challenges = slices.DeleteFunc(p.Challenges, refused); len(p.Challenges) > 0 {
			l = l.withOwn(p)
		}
	}
	return l, faults
}

// withOwn adds a player's pack. Files that name the same pack make one.
func (l Library) withOwn(p Pack) Library {
	i := slices.IndexFunc(l, func(other Pack) bool { return other.Own && other.Game == p.Game && other.Name == p.Name })
	if i < 0 {
		return append(l, p)
	}
	l[i].Challenges = append(l[i].Challenges, p.Challenges...)
	return l
}

// Of returns the packs of one game.
func (l Library) Of(gameName string) Library {
	return slices.DeleteFunc(slices.Clone(l), func(p Pack) bool { return p.Game != gameName })
}

// Find returns the pack that holds the challenge with an ID, in any letter case, and its place there.
func (l Library) Find(id string) (p Pack, index int, ok bool) {
	for _, p := range l {
		if i := slices.IndexFunc(p.Challenges, func(c Challenge) bool { return strings.EqualFold(c.ID(), id) }); i >= 0 {
			return p, i, true
		}
	}
	return Pack{}, 0, false
}
