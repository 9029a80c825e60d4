package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// The limits of a backup.
const (
	MaxBackupMiB   = 128
	maxUnpackedMiB = 512
	maxBackupFiles = 100_000
	maxBackupDepth = 12
)

var (
	// homeFolder matches the store's own folders, and homeFile its files beside them.
	homeFolder = regexp.MustCompile(`^(saves|summaries|setups|history|live|reviews|lattices|challenges|languages|exports)(/|$)`)
	homeFile   = regexp.MustCompile(`^(settings\.toml|draft\.json|[a-z]+\.jsonl)$`)
	// clutter is what systems and editors leave in a folder, the home's lock among it.
	clutter = regexp.MustCompile(`(?i)(^|/)(\.|__MACOSX/|thumbs\.db$|desktop\.ini$)`)
	// unfitName matches a drive, a name that no disk allows, and a folder in the place of one of the store's files.
	unfitName = regexp.MustCompile(`(?i)^[a-z]:|\pC|\.(jsonl?|toml|ticket)/`)
)

// Backup returns all of the player's files as a zip archive, but for other archives. It waits for the writes so far.
func (s *Store) Backup() ([]byte, error) {
	s.Flush()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	var count, size int
	// The settings may lie apart from the folder.
	names := []string{settingsName, olderName(settingsName)}
	if entries, err := fs.ReadDir(s.home.Files, "."); err == nil {
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, s.home.failure(".", err)
	}
	slices.Sort(names)
	err := s.home.walk(slices.Compact(names), func(name string, info fs.FileInfo, data []byte) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: info.ModTime()}
		header.SetMode(0o600)
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(data)
		}
		count, size = count+1, size+len(data)
		return errors.Join(err, checkLimits(packed.Len(), uint64(size), count))
	})
	if err == nil {
		err = archive.Close()
	}
	if err == nil {
		err = checkLimits(packed.Len(), 0, 0)
	}
	return packed.Bytes(), err
}

// walk reads files and folders, through links too. It goes backwards, and so reads the saves
// before the history, where a game that another copy replaces meanwhile is put first.
func (h *home) walk(names []string, visit func(name string, info fs.FileInfo, data []byte) error) error {
	for _, name := range slices.Backward(names) {
		if clutter.MatchString(name) || strings.EqualFold(path.Ext(name), storage.Archive) {
			continue
		}
		var data []byte
		var entries []fs.DirEntry
		info, err := fs.Stat(h.Files, name)
		switch {
		case err != nil:
		case strings.Count(name, "/") >= maxBackupDepth:
			err = usererr.New("it lies too many folders deep")
		case info.IsDir():
			entries, err = fs.ReadDir(h.Files, name)
		default:
			data, err = readLimited(h.Files, name)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return h.failure(name, err)
		case info.IsDir():
			inside := make([]string, len(entries))
			for i, entry := range entries {
				inside[i] = name + "/" + entry.Name()
			}
			err = h.walk(inside, visit)
		default:
			err = visit(name, info, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkLimits(packed int, unpacked uint64, files int) error {
	switch {
	case packed > MaxBackupMiB<<20:
		return usererr.New("the archive is too large; the limit is %d MiB", MaxBackupMiB)
	case unpacked > maxUnpackedMiB<<20:
		return usererr.New("the archive is too large once unpacked; the limit is %d MiB", maxUnpackedMiB)
	case files > maxBackupFiles:
		return usererr.New("the archive has too many files; the limit is %d", maxBackupFiles)
	}
	return nil
}

// ReadBackup reads an archive no further than shows it to be too large.
func ReadBackup(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, MaxBackupMiB<<20+1))
}

// unpack checks a whole archive, and returns the home in it.
func unpack(data []byte) (*storage.Memory, error) {
	files, err := listArchive(data)
	if err != nil {
		return nil, err
	}
	home, top, isHome := storage.NewMemory(), topFolder(files), len(files) == 0
	for _, file := range files {
		name := strings.TrimPrefix(file.Name, top)
		if clutter.MatchString(name) {
			continue
		}
		if unfitName.MatchString(name) || homeFolder.MatchString(name) && !strings.Contains(name, "/") || isTaken(home, name) {
			return nil, usererr.New("the archive has a file that cannot be called %.80q", name)
		}
		contents, err := unpackFile(file)
		if err != nil {
			return nil, textfile.WithFileName(name, errDamagedArchive)
		}
		home.Load(name, 0, contents, file.Modified)
		isHome = isHome || homeFolder.MatchString(name) || homeFile.MatchString(name)
	}
	if !isHome {
		return nil, usererr.New("the archive holds none of Tetrad’s files")
	}
	return home, nil
}

var errDamagedArchive = usererr.New("the archive is damaged, or is no plain zip file")

// listArchive returns an archive's files under clean names, if they are within the limits and the home.
func listArchive(data []byte) (files []*zip.File, err error) {
	const longestName = 240 // in bytes, with room for a number
	if err := checkLimits(len(data), 0, 0); err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errDamagedArchive
	}
	var size uint64
	for _, file := range archive.File {
		name := path.Clean(strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_"))
		_, err := filepath.Localize(name)
		switch size += file.UncompressedSize64; {
		case err != nil || len(name) > 1 && name[1] == ':' && strings.Contains(name, "/") || file.Mode()&fs.ModeSymlink != 0:
			return nil, usererr.New("the archive names %.80q, which leads out of Tetrad’s folder", file.Name)
		case slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return len(part) > longestName }), strings.Count(name, "/") > 2*maxBackupDepth:
			return nil, usererr.New("the archive has a file that cannot be called %.80q", name)
		case file.UncompressedSize64 > maxFileMiB<<20:
			return nil, textfile.WithFileName(name, errTooLarge)
		case !file.Mode().IsDir() && !strings.HasSuffix(file.Name, `\`) && !clutter.MatchString(path.Base(name)):
			file.Name = name
			files = append(files, file)
		}
	}
	return files, checkLimits(0, size, len(archive.File))
}

// topFolder returns the folders around a home that was zipped by hand, with a slash at the end.
func topFolder(files []*zip.File) (top string) {
	for len(files) > 0 {
		folder, _, ok := strings.Cut(strings.TrimPrefix(files[0].Name, top), "/")
		if !ok || homeFolder.MatchString(folder) || slices.ContainsFunc(files, func(f *zip.File) bool { return !strings.HasPrefix(f.Name, top+folder+"/") }) {
			break
		}
		top += folder + "/"
	}
	return top
}

// isTaken reports whether there is something of this name, or a file in the place of one of its folders.
func isTaken(home *storage.Memory, name string) bool {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if home.IsFile(folder) {
			return true
		}
	}
	return exists(home, name)
}

// unpackFile relies on package zip to check the size and the checksum.
func unpackFile(file *zip.File) ([]byte, error) {
	r, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close() //nolint:errcheck // It is only read.
	return io.ReadAll(r)
}
