package challenge

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"tetrad/assets"
	"tetrad/cmd/internal/format/challengefile"
)

// Library is packs in playing order. Its packs are shared: callers must not change them.
type Library []challengefile.Pack

// Builtin returns the packs that come with the program.
func Builtin() Library {
	library, _ := builtin() // A test reads them all, so a release has no fault here.
	return library
}

// Lessons returns one pack for each game, whose challenges have Steps.
func Lessons() Library {
	library, _ := lessons() // as in Builtin
	return library
}

var (
	builtin = shipped(assets.Challenges, "challenges/*/*.toml", func(name string, r io.Reader) (challengefile.Pack, error) {
		return challengefile.Read(name, r, nil)
	})
	lessons = shipped(assets.Lessons, "lessons/*.toml", challengefile.ReadLessons)
)

func shipped(files fs.FS, pattern string, read func(string, io.Reader) (challengefile.Pack, error)) func() (Library, error) {
	return sync.OnceValues(func() (Library, error) {
		paths, err := fs.Glob(files, pattern)
		var library Library
		for _, path := range paths {
			text, openErr := fs.ReadFile(files, path)
			p, readErr := read(path, bytes.NewReader(text))
			p.Own = false
			library, err = append(library, p), errors.Join(err, openErr, readErr)
		}
		return library, err
	})
}

// withOwn adds a player's pack. Files that name the same pack make one.
func (l Library) withOwn(p challengefile.Pack) Library {
	i := slices.IndexFunc(l, func(other challengefile.Pack) bool { return other.Own && other.Game == p.Game && other.Name == p.Name })
	if i < 0 {
		return append(l, p)
	}
	l[i].Challenges = append(l[i].Challenges, p.Challenges...)
	return l
}

// Of returns the packs of one game.
func (l Library) Of(gameName string) Library {
	return slices.DeleteFunc(slices.Clone(l), func(p challengefile.Pack) bool { return p.Game != gameName })
}

// Find returns the pack that holds the challenge with an ID or an alias, in any letter case, and its place there.
func (l Library) Find(id string) (p challengefile.Pack, index int, ok bool) {
	for _, p := range l {
		if i := slices.IndexFunc(p.Challenges, func(c challengefile.Challenge) bool {
			return strings.EqualFold(c.ID(), id) || strings.EqualFold(c.Handle(), id)
		}); i >= 0 {
			return p, i, true
		}
	}
	return challengefile.Pack{}, 0, false
}
