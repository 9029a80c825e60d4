package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tetrad/cmd/internal/store/storage"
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

// LatticeFile is a file that holds, or is to hold, a lattice.
type LatticeFile struct {
	Path string
	// Name is the lattice's, or else the file's own without its extension.
	Name string
	// Lattice and Err are both nil until the file is loaded.
	Lattice *lattice.Lattice
	Err     error

	folder storage.Files
	file   string
}

// LatticeAt returns the file at a path, which need not exist or be among the player's own, with its path made absolute.
func (s *Store) LatticeAt(path string) LatticeFile { return latticeIn(s.home.Resolve(path)) }

func latticeIn(folder storage.Files, file string) LatticeFile {
	return LatticeFile{Path: folder.Path(file), Name: textfile.Printable(stemOf(file)), folder: folder, file: file}
}

// IsOwn reports whether a file is among the player's own lattices.
func (s *Store) IsOwn(f LatticeFile) bool {
	return f.folder == s.home.Files && path.Dir(f.file) == latticeFolder
}

// Load returns the file with its lattice, or with the reason why it is broken.
func (f LatticeFile) Load() LatticeFile {
	if f.Lattice != nil || f.Err != nil {
		return f
	}
	if f.Lattice, f.Err = f.Read(f.Path); f.Err == nil {
		f.Name = f.Lattice.Name()
	}
	return f
}

// Read reads the file as it is now. Errors call it by the given name.
func (f LatticeFile) Read(name string) (*lattice.Lattice, error) {
	data, err := readLimited(f.folder, f.file)
	if err != nil {
		return nil, textfile.WithFileName(name, err)
	}
	return lattice.Read(name, bytes.NewReader(data))
}

// FileName returns the last part of the path.
func (f LatticeFile) FileName() string { return path.Base(f.file) }

// Exists reports whether there is such a file.
func (f LatticeFile) Exists() bool { return exists(f.folder, f.file) }

// HandWritten reports whether the file exists, and is not as Save left it.
func (f LatticeFile) HandWritten() bool {
	text, err := f.text()
	body, mark, _ := strings.Cut(text, "\n"+editorMark)
	return !errors.Is(err, fs.ErrNotExist) && strings.TrimSpace(mark) != digest([]byte(body+"\n"))
}

func (f LatticeFile) text() (string, error) {
	data, err := readLimited(f.folder, f.file)
	if err != nil {
		return "", err
	}
	return textfile.Read(bytes.NewReader(data), maxFileMiB)
}

// Watch follows the file, as storage.Files.Watch does.
func (f LatticeFile) Watch(changed func()) (stop func(), err error) {
	return f.folder.Watch(f.file, changed)
}

// Save replaces the file before it returns.
func (f LatticeFile) Save(l *lattice.Lattice) error {
	return storage.Write(f.folder, f.file, editorText(l))
}

func editorText(l *lattice.Lattice) []byte {
	text := append(l.TOML(), '\n')
	return fmt.Appendf(text, "%s%s\n", editorMark, digest(text))
}

// Delete moves the file to the folder "deleted" beside it before it returns, and returns the way to bring it back.
// Undoing returns the file's path, which is a new one if the old has been taken since.
func (f LatticeFile) Delete() (undo func() (string, error), err error) {
	move := func(from, folder string) (to string, err error) {
		err = f.folder.Update(func(tx storage.Tx) error {
			to = freeName(tx, path.Join(folder, stemOf(f.file)), path.Ext(f.file))
			return tx.Rename(from, to)
		})
		return to, err
	}
	deleted, err := move(f.file, path.Join(path.Dir(f.file), "deleted"))
	return func() (string, error) {
		restored, err := move(deleted, path.Dir(f.file))
		return f.folder.Path(restored), err
	}, err
}

// ListLattices returns the player's own lattices by name, broken ones included, and loads none.
func (s *Store) ListLattices() []LatticeFile {
	entries, err := fs.ReadDir(s.home.Files, latticeFolder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.home.tell(Notice{Kind: CannotListLattices, Cause: s.home.failure(latticeFolder, err)})
	}
	var files []LatticeFile
	for _, entry := range entries {
		// Editors and macOS leave hidden companions beside a file.
		if name := entry.Name(); strings.EqualFold(path.Ext(name), latticeExtension) && !entry.IsDir() && !strings.HasPrefix(name, ".") {
			files = append(files, latticeIn(s.home.Files, latticeFolder+"/"+name).named())
		}
	}
	slices.SortStableFunc(files, func(a, b LatticeFile) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return files
}

// named reads only a file's name key, which costs a small part of building its lines.
func (f LatticeFile) named() LatticeFile {
	text, _ := f.text() // Load says what is wrong with a file
	for line := range strings.Lines(text) {
		if key, _, _ := strings.Cut(line, "="); strings.EqualFold(strings.Trim(key, " \t\"'"), "name") {
			named, err := lattice.Read(f.Path, strings.NewReader(line+"\nmesh = 'cubic'\nadd = [[0, 0, 0]]"))
			if err != nil {
				return f.Load() // the name is broken, or goes on over several lines
			}
			f.Name = named.Name()
			break
		}
	}
	return f
}

// FindLattice returns the built-in or the player's own lattice of a name, in any letter case.
// A built-in has no path. A file that is found but broken has its path returned with the error.
func (s *Store) FindLattice(wanted string) (*lattice.Lattice, string, error) {
	name := strings.ToLower(strings.TrimSpace(wanted))
	names := slices.Clone(lattice.BuiltinNames())
	if slices.Contains(names, name) {
		l, err := lattice.Builtin(name)
		return l, "", err
	}
	for _, f := range s.ListLattices() {
		if slices.ContainsFunc([]string{f.Name, stemOf(f.file), f.FileName()},
			func(known string) bool { return strings.EqualFold(known, name) }) {
			f = f.Load()
			return f.Lattice, f.Path, f.Err
		}
		names = append(names, strings.ToLower(f.Name))
	}
	return nil, "", textfile.Unknown("lattice", wanted, names)
}

// LatticeFor returns the file among the player's lattices for a lattice of any
// name. The file may exist, but does not hold a lattice of another name.
func (s *Store) LatticeFor(name string) LatticeFile {
	return latticeIn(s.home.Files, firstName(latticeFolder+"/"+fileStem(name), latticeExtension, func(file string) bool {
		f := latticeIn(s.home.Files, file).Load()
		return f.Err != nil || strings.EqualFold(f.Name, strings.TrimSpace(name))
	}))
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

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
