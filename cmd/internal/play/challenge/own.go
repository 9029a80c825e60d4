package challenge

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

// largestListedDeal is in cells. Dealing the largest boards of a full file would take a quarter of a minute.
const largestListedDeal = 256

// File is the name and the text of a challenge file in the player's folder.
type File struct{ Name, Text string }

// ownFile is a File with those of its challenges that can be played.
type ownFile struct {
	File
	pack challengefile.Pack
}

// Load returns the built-in packs followed by the player's own, and the faults of the player's
// files. A fault hides no other challenge. unsaved are taken to be in the folder too.
func Load(files *store.Store, unsaved ...File) (Library, []error) {
	own, faults := newReader(files).folder(unsaved)
	faults = append(faults, assignIDs(own)...)
	adoptProgress(files, own)
	dropTakenAliases(own)
	l := slices.Clone(Builtin())
	for _, f := range own {
		if len(f.pack.Challenges) > 0 {
			l = l.withOwn(f.pack)
		}
	}
	return l, faults
}

// Read reads a challenge file from outside the player's folder. It may name their lattices.
func Read(files *store.Store, fileName string, r io.Reader) (challengefile.Pack, error) {
	p, err := newReader(files).read(fileName, r)
	for _, c := range p.Challenges {
		if builtin, i, ok := Builtin().Find(c.ID()); ok && builtin.Challenges[i].Hash() != c.Hash() {
			c.Record.Challenge.ID = c.Hash() // An edited copy earns the original no stars.
		}
	}
	return p, err
}

// reader reads challenge files, and each lattice that they name once.
type reader struct {
	files    *store.Store
	lattices func() []store.LatticeFile
	texts    map[string]string
}

func newReader(files *store.Store) reader {
	return reader{files, sync.OnceValue(files.ListLattices), map[string]string{}}
}

func (r reader) folder(unsaved []File) (own []ownFile, faults []error) {
	entries, err := fs.ReadDir(r.files.Challenges(), ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		faults = append(faults, textfile.WithFileName(r.path("."), err))
	}
	var found []File
	for _, entry := range entries {
		name := entry.Name()
		outdated := slices.ContainsFunc(unsaved, func(f File) bool { return f.Name == name })
		if outdated || entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(filepath.Ext(name), ".toml") {
			continue
		}
		if text, err := readText(r.files.Challenges(), name, challengefile.MaxMiB); err != nil {
			faults = append(faults, textfile.WithFileName(r.path(name), err))
		} else {
			found = append(found, File{name, text})
		}
	}
	for _, f := range append(found, unsaved...) {
		p, packFaults := r.playable(r.path(f.Name), f.Text)
		own, faults = append(own, ownFile{f, p}), append(faults, packFaults...)
	}
	return own, faults
}

func (r reader) path(name string) string { return r.files.ChallengePath(name) }

// playable returns the challenges of a text that the rules accept. One whose board is slow to make is checked when it is opened.
func (r reader) playable(fileName, text string) (p challengefile.Pack, faults []error) {
	p, err := r.read(fileName, strings.NewReader(text))
	if err != nil {
		faults = append(faults, err)
	}
	g, _ := games.Find(p.Game) // CheckChallenge tells of an unknown one.
	p.Game, p.Challenges = g.Name, slices.DeleteFunc(p.Challenges, func(c challengefile.Challenge) bool {
		if size := c.Record.Size; c.Unbuilt() && g.OnLattice || g.Name != "" && size.W*size.H*size.D > largestListedDeal {
			return false
		}
		err := games.CheckChallenge(c)
		if err != nil {
			faults = append(faults, err)
		}
		return err != nil
	})
	return p, faults
}

func (r reader) read(fileName string, text io.Reader) (challengefile.Pack, error) {
	p, err := challengefile.Read(fileName, text, r.lattice)
	if p.Name == p.ID && strings.HasPrefix(p.ID, pastedPrefix) {
		p.Name = PastedPack
	}
	for _, c := range p.Challenges {
		if isLessonOrDaily(c.ID()) {
			c.Record.Challenge.ID = c.Hash()
		}
	}
	return p, err
}

// lattice is a challengefile.OwnLattices. A name is never taken for a path.
func (r reader) lattice(name string) (fileName, text string, err error) {
	names := lattice.BuiltinNames()
	for _, f := range r.lattices() {
		base := filepath.Base(f.Path)
		if !slices.ContainsFunc([]string{f.Name, base, strings.TrimSuffix(base, filepath.Ext(base))}, func(known string) bool { return strings.EqualFold(known, name) }) {
			names = append(names, strings.ToLower(f.Name))
			continue
		}
		if r.texts[base] == "" {
			r.texts[base], err = readText(r.files.Lattices(), base, textfile.MaxMiB)
		}
		return f.Path, r.texts[base], textfile.WithFileName(f.Path, err)
	}
	return "", "", textfile.Unknown("lattice", name, names)
}

func readText(folder fs.FS, name string, limitMiB int) (string, error) {
	f, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close() //nolint:errcheck // It is only read.
	return textfile.Read(f, limitMiB)
}
