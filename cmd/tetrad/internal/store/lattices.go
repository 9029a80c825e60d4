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
	// Name is the lattice's, or a broken file's own without its extension.
	Name    string
	Lattice *lattice.Lattice // nil if the file is broken
	Err     error
}

// Lattices reads the player's own lattices, broken ones included, and returns them by name.
func (s *Store) Lattices() []LatticeFile {
	entries, err := os.ReadDir(s.LatticeDir())
	if err != nil && !isMissing(err) {
		s.disk.tell("Tetrad cannot read your lattices: %v", failure(s.LatticeDir(), err))
	}
	var files []LatticeFile
	for _, entry := range entries {
		// Editors and macOS leave hidden companions beside a file.
		if name := entry.Name(); isLatticeFile(name) && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			files = append(files, readLattice(filepath.Join(s.LatticeDir(), name)))
		}
	}
	slices.SortStableFunc(files, func(a, b LatticeFile) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return files
}

func readLattice(path string) LatticeFile {
	f := LatticeFile{Path: path, Name: textfile.Printable(stemOf(path))}
	if err := checkOrdinary(path); err != nil {
		f.Err = failure(path, err)
	} else if f.Lattice, f.Err = lattice.Load(path); f.Err == nil {
		f.Name = f.Lattice.Name()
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
	for _, f := range s.Lattices() {
		if slices.ContainsFunc([]string{f.Name, stemOf(f.Path), filepath.Base(f.Path)},
			func(known string) bool { return strings.EqualFold(known, name) }) {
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
		f := readLattice(path)
		return f.Err != nil || strings.EqualFold(f.Name, strings.TrimSpace(name))
	})
}

// SaveLattice writes a lattice before it returns, replacing any file at the path.
func (s *Store) SaveLattice(path string, l *lattice.Lattice) error {
	text := append(l.TOML(), '\n')
	return s.disk.replace(path, fmt.Appendf(text, "%s%s\n", editorMark, digest(text)))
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
