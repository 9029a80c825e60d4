package store

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/robustio"

	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

const (
	latticeExtension = ".toml"
	// editorMark begins the last line of a file from the editor; the digest of the other lines follows.
	editorMark = "# Saved by Tetrad's editor, which asks before it replaces a file changed by hand. "
	// maxStemRunes keeps a file name under 255 bytes.
	maxStemRunes = 48
)

// LatticeFile is one of the player's own lattices.
type LatticeFile struct {
	Path string
	// Name is the lattice's, or else the file's own without its extension.
	Name string
	// Lattice and Err are both nil until the file is loaded.
	Lattice *lattice.Lattice
	Err     error
}

// Load returns the file with its lattice, or with the reason why it is broken.
func (f LatticeFile) Load() LatticeFile {
	if f.Lattice != nil || f.Err != nil {
		return f
	}
	if err := checkOrdinary(f.Path); err != nil {
		f.Err = failure(f.Path, err)
	} else if f.Lattice, f.Err = lattice.Load(f.Path); f.Err == nil {
		f.Name = f.Lattice.Name()
	}
	return f
}

// ListLattices returns the player's own lattices by name, broken ones included, and loads none.
func (s *Store) ListLattices() []LatticeFile {
	entries, err := os.ReadDir(s.LatticeDir())
	if err != nil && !isMissing(err) {
		s.disk.tell(i18n.Msg("Tetrad cannot read your lattices: {cause}", causeArg(failure(s.LatticeDir(), err))))
	}
	var files []LatticeFile
	for _, entry := range entries {
		// Editors and macOS leave hidden companions beside a file.
		if name := entry.Name(); isLatticeFile(name) && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			files = append(files, nameLattice(filepath.Join(s.LatticeDir(), name)))
		}
	}
	slices.SortStableFunc(files, func(a, b LatticeFile) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return files
}

// nameLattice reads only a file's name key, which costs a small part of building its lines.
func nameLattice(path string) LatticeFile {
	f := LatticeFile{Path: path, Name: textfile.Printable(stemOf(path))}
	data, _ := readLimited(path) // Load says what is wrong with a file
	text, _ := textfile.Read(bytes.NewReader(data), maxFileMiB)
	for line := range strings.Lines(text) {
		if key, _, _ := strings.Cut(line, "="); strings.EqualFold(strings.Trim(key, " \t\"'"), "name") {
			named, err := lattice.Read(path, strings.NewReader(line+"\nmesh = 'cubic'\nadd = [[0, 0, 0]]"))
			if err != nil {
				return f.Load() // the name is broken, or goes on over several lines
			}
			f.Name = named.Name()
			break
		}
	}
	return f
}

// FindLattice returns the lattice in a file, or else the built-in or the
// player's own one of that name, in any letter case. A built-in has no path. A
// file that is found but broken has its path returned with the error.
func (s *Store) FindLattice(nameOrPath string) (l *lattice.Lattice, path string, err error) {
	if info, err := os.Stat(nameOrPath); err == nil && !info.IsDir() {
		l, err := lattice.Load(nameOrPath)
		return l, nameOrPath, err
	}
	name := strings.ToLower(strings.TrimSpace(nameOrPath))
	names := slices.Clone(lattice.BuiltinNames())
	if slices.Contains(names, name) {
		l, err := lattice.Builtin(name)
		return l, "", err
	}
	for _, f := range s.ListLattices() {
		if slices.ContainsFunc([]string{f.Name, stemOf(f.Path), filepath.Base(f.Path)},
			func(known string) bool { return strings.EqualFold(known, name) }) {
			f = f.Load()
			return f.Lattice, f.Path, f.Err
		}
		names = append(names, strings.ToLower(f.Name))
	}
	if isLatticeFile(name) || strings.ContainsAny(name, `/\`) {
		// This was meant as a file, so say why it does not open.
		l, err := lattice.Load(nameOrPath)
		return l, "", err
	}
	return nil, "", textfile.Unknown("lattice", nameOrPath, names)
}

// LatticePath returns the file among the player's lattices for a lattice of any
// name. The file may exist, but does not hold a lattice of another name.
func (s *Store) LatticePath(name string) string {
	return firstPath(filepath.Join(s.LatticeDir(), fileStem(name)), latticeExtension, func(path string) bool {
		f := nameLattice(path).Load()
		return f.Err != nil || strings.EqualFold(f.Name, strings.TrimSpace(name))
	})
}

// SaveLattice writes a lattice before it returns, replacing any file at the path.
func (s *Store) SaveLattice(path string, l *lattice.Lattice) error {
	text := append(l.TOML(), '\n')
	return s.disk.replace(path, fmt.Appendf(text, "%s%s\n", editorMark, digest(text)))
}

// ExportLattice writes a lattice to a new file among the exports, and returns its path.
func (s *Store) ExportLattice(l *lattice.Lattice) (string, error) {
	path := freePath(s.disk.path("exports", fileStem(l.Name())), latticeExtension)
	return path, s.disk.replace(path, l.TOML())
}

// DeleteLattice moves one of the player's lattices to the folder "deleted" beside it, and returns the way to bring it back.
// Undoing returns the file's path, which is a new one if the old has been taken since.
func (s *Store) DeleteLattice(path string) (undo func() (string, error), err error) {
	deleted, err := moveInto(filepath.Join(s.LatticeDir(), "deleted"), path, stemOf(path))
	if err != nil {
		return nil, err
	}
	return func() (string, error) { return moveInto(filepath.Dir(path), deleted, stemOf(path)) }, nil
}

// moveInto moves a file to a folder, and numbers its name rather than replace another.
func moveInto(dir, path, stem string) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", failure(dir, err)
	}
	moved := freePath(filepath.Join(dir, stem), filepath.Ext(path))
	if err := robustio.Rename(path, moved); err != nil {
		return "", failure(path, err)
	}
	return moved, nil
}

// HandWritten reports whether there is a file at the path that is not as SaveLattice left it.
func HandWritten(path string) bool {
	data, err := readLimited(path)
	if err != nil {
		return !isMissing(err)
	}
	text, err := textfile.Read(bytes.NewReader(data), maxFileMiB)
	body, mark, _ := strings.Cut(text, "\n"+editorMark)
	return err != nil || strings.TrimSpace(mark) != digest([]byte(body+"\n"))
}

func isLatticeFile(name string) bool { return strings.EqualFold(filepath.Ext(name), latticeExtension) }

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// fileStem turns any text into a file name that every platform allows.
func fileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	stem := strings.TrimRight(fmt.Sprintf("%.*s", maxStemRunes, strings.Join(words, "-")), "-")
	if isDeviceName(stem) {
		stem += "-1"
	}
	return cmp.Or(stem, "untitled")
}

// isDeviceName reports whether Windows reserves a lower-case name, whatever its extension.
var isDeviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`).MatchString
