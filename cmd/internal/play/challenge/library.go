package challenge

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tetrad/assets"
	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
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
	builtin = shipped(assets.Challenges, "challenges/*/*.toml", challengefile.Read)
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

// Load returns the built-in packs followed by the player's own, and the faults of
// the player's files. A fault hides no other challenge.
func Load(files *store.Store) (Library, []error) {
	l, dir := slices.Clone(Builtin()), files.ChallengeDir()
	entries, err := fs.ReadDir(files.Challenges(), ".")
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
	refused := func(c challengefile.Challenge) bool {
		err := games.CheckChallenge(c)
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
	for _, f := range entries {
		if f.IsDir() || strings.HasPrefix(f.Name(), ".") || !strings.EqualFold(filepath.Ext(f.Name()), ".toml") {
			continue
		}
		p, err := readOwn(files, f.Name())
		if err != nil {
			faults = append(faults, err)
		}
		if p.Challenges = slices.DeleteFunc(p.Challenges, refused); len(p.Challenges) > 0 {
			l = l.withOwn(p)
		}
	}
	return l, faults
}

func readOwn(files *store.Store, name string) (challengefile.Pack, error) {
	path := filepath.Join(files.ChallengeDir(), name)
	f, err := files.Challenges().Open(name)
	if err != nil {
		return challengefile.Pack{}, textfile.WithFileName(path, err)
	}
	defer f.Close() //nolint:errcheck // It is only read.
	return challengefile.Read(path, f)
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

// Find returns the pack that holds the challenge with an ID, in any letter case, and its place there.
func (l Library) Find(id string) (p challengefile.Pack, index int, ok bool) {
	for _, p := range l {
		if i := slices.IndexFunc(p.Challenges, func(c challengefile.Challenge) bool { return strings.EqualFold(c.ID(), id) }); i >= 0 {
			return p, i, true
		}
	}
	return challengefile.Pack{}, 0, false
}
